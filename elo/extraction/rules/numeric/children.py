"""The `children` rule: how many of a party are children, and how old they are."""

from collections import Counter
from typing import Any

from pydantic import Field

from elo.domain.facts.entities import Found
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.numeric.ages import (
    ages_after_pronouns,
    ages_beside,
    are_twins,
    describes_the_counted,
    is_shared,
    marked_ages,
)
from elo.extraction.rules.numeric.joining import Change, change_in
from elo.extraction.rules.numeric.party import party_in
from elo.extraction.rules.numeric.sentence import Sentence
from elo.extraction.rules.numeric.whole import judged

Ages = dict[int, list[int]]  # by the place of each: twins have two in one

_MINORS = ("child", "teen", "baby")
_ADULT_AGE, _MOST = 18, 30


class ChildrenRule(Rule):
    count: str = Field("children", description="The field for their number.")
    ages: str = Field("child_ages", description="The field for the list of their ages, in years.")

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.count, self.ages)

    def read(self, reading: Reading) -> Findings:
        sentence = Sentence(reading)
        known, nouns = reading.current(self.count) or 0, _nouns(sentence)
        if not (known or nouns or sentence.places("old")):
            return {}
        there = [noun for noun in nouns if not _is_left_out(sentence, noun)]
        aged, earlier = _ages(sentence, there), reading.current(self.ages) or []
        change = change_in(sentence)
        if change and all(
            place in change.places for place in sentence.places("members", "offspring")
        ):
            return self._after(change, sentence, aged, known, earlier)
        is_party = isinstance(party_in(sentence, ()), Found)
        if known and not (aged or nouns or sentence.places("companion")):
            aged = _ages_of_the_known(sentence, known)
        every = [age for each in aged.values() for age in each]
        ages = [age for age in every if age < _ADULT_AGE]
        count = _count(sentence, there, aged, is_party)
        if count is None and len(every) == known > 1:  # all of their ages: "they are 17 and 19"
            count = known
        if count is None and not ages:
            is_grown_up = is_party and sentence.places("members", "alone") and not there
            are_gone = known and (is_grown_up or (nouns and not there))
            return {self.count: Found(value=0, words=sentence.text)} if are_gone else {}
        if count is not None:
            is_more = any("besides" in sentence[noun - back] for noun in there for back in (1, 2))
            count = max(count - (len(every) - len(ages)) * (count == len(every)), len(ages))
            count += known if is_more else 0
        else:
            count = len(ages) if is_party else max(known, len(ages))
        if ages and len(earlier) + len(ages) <= count and not is_party:  # "and my son is 5"
            ages = [*earlier, *ages]
        places = [*there, *aged]
        words = sentence.quote(min(places) - ("number" in sentence[min(places) - 1]), max(places))
        return self._findings(count, ages, words)

    def _after(
        self, change: Change, sentence: Sentence, aged: Ages, known: int, earlier: list[int]
    ) -> Findings:
        """A son or a daughter of no stated age joins as an adult, and leaves as a child."""
        ages = [age for each in aged.values() for age in each if age < _ADULT_AGE]
        minors = sum(
            size
            for noun, size in change.people.items()
            if sentence[noun].tags.get("members") in _MINORS
            or (change.sign < 0 and "offspring" in sentence[noun] and not aged)
        )
        moved = max(minors, len(ages))
        if not moved or (change.sign < 0 and not known):
            return {}
        count = max(known + change.sign * moved, 0)
        left = list((Counter(earlier) - Counter(ages)).elements())
        ages = (earlier + ages if change.sign > 0 else left) if ages else []
        words = sentence.quote(change.places[0], change.places[-1])
        return self._findings(count, ages, words, is_sure=change.is_sure)

    def _findings(
        self, count: int, ages: list[int], words: str, *, is_sure: bool = True
    ) -> Findings:
        found: dict[str, Any] = {self.count: count, **({self.ages: ages} if ages else {})}
        return {field: judged(value, words, is_sure) for field, value in found.items()}


def _nouns(sentence: Sentence) -> list[int]:
    return [
        place
        for place, token in enumerate(sentence.tokens)
        if (token.tags.get("members") in _MINORS or "offspring" in token)
        and not sentence.is_checking(place)
    ]


def _is_left_out(sentence: Sentence, noun: int) -> bool:
    first = noun - sentence[noun - 1].has("number", "my", "the")
    return sentence.is_denied(first) or "minus" in sentence[first - 1]


def _ages(sentence: Sentence, nouns: list[int]) -> Ages:
    """An age with no noun counts where it is somebody's: "with a 5 year old", not "I'm 16 yo"."""
    ages = {
        place: [age] * min(int(sentence[place - 1].tags.get("number", 1)), _MOST)
        for place, age in marked_ages(sentence).items()
        if sentence[place - 1].has("a", "my", "number") and "word" not in sentence[place + 2]
    }
    for noun in nouns:
        own = ages_beside(sentence, noun)
        for place, age in own.items():
            is_one_for_all = len(own) == 1 and (
                are_twins(sentence, noun) or is_shared(sentence, place)
            )
            ages[place] = [age] * (_how_many(sentence, noun) if is_one_for_all else 1)
    return dict(sorted(ages.items()))


def _how_many(sentence: Sentence, noun: int) -> int:
    """Of those who share an age."""
    size = sentence[noun - 1].tags.get("number") or sentence[noun].tags.get("companion", "some")
    return 2 if size == "some" else min(int(size), _MOST)


def _ages_of_the_known(sentence: Sentence, known: int) -> Ages:
    ages = ages_after_pronouns(sentence)
    times = known if len(ages) == 1 and is_shared(sentence, min(ages)) else 1
    return {place: [age] * times for place, age in ages.items()} if len(ages) <= known else {}


def _count(sentence: Sentence, nouns: list[int], aged: Ages, is_party: bool) -> int | None:
    """By each kind's last number. "My kid likes trains" counts nobody outside a party."""
    counted, single = dict[str, int](), 0
    others = {place for place in aged if not describes_the_counted(sentence, place)}
    for noun in nouns:
        if (kind := sentence[noun].tags.get("members")) is None:
            continue  # a son may be forty
        before = sentence[noun - 1 - sentence[noun - 1].has("my", "besides")]
        if "number" in before and before["number"] <= _MOST:
            counted[kind] = int(before["number"])
        elif is_party and kind not in counted and sentence[noun].tags.get("companion", "1") == "1":
            single += 1
        else:
            continue
        others -= ages_beside(sentence, noun).keys()
    if not (counted or single):
        return None
    # After "2 kids" a son is one of them, unless he is listed on: "2 kids and our 5 year old".
    listed_on = [place for place in others if not counted or _is_listed_on(sentence, place)]
    besides = sum(age < _ADULT_AGE for place in listed_on for age in aged[place])
    return sum(counted.values()) + single + besides


def _is_listed_on(sentence: Sentence, age: int) -> bool:
    return "age" in sentence[age] and sentence[age - 2].has("and", "plus", "comma")
