"""The `children` rule: how many of a party are children, and how old they are."""

from typing import Any

from pydantic import Field

from elo.domain.facts.entities import Found
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.numeric.ages import ages_beside, marked_ages
from elo.extraction.rules.numeric.party import party_in
from elo.extraction.rules.numeric.sentence import Sentence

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
        is_party = isinstance(party_in(sentence, ()), Found)
        aged = _ages(sentence, there)
        ages = [age for age in aged.values() if age < _ADULT_AGE]
        count = _count(sentence, there, is_party)
        if count is None and not ages:
            is_grown_up = is_party and sentence.places("members", "alone") and not there
            are_gone = known and (is_grown_up or (nouns and not there))
            return {self.count: Found(value=0, words=sentence.text)} if are_gone else {}
        if count is not None:
            is_more = any("besides" in sentence[noun - back] for noun in there for back in (1, 2))
            count = max(count - (len(aged) - len(ages)) * (count == len(aged)), len(ages))
            count += known if is_more else 0
        else:
            count = len(ages) if is_party else max(known, len(ages))
        earlier = reading.current(self.ages) or []
        if ages and len(earlier) + len(ages) <= count and not is_party:  # "and my son is 5"
            ages = [*earlier, *ages]
        places = [*there, *aged]
        words = sentence.quote(min(places) - ("number" in sentence[min(places) - 1]), max(places))
        found: dict[str, Any] = {self.count: count, **({self.ages: ages} if ages else {})}
        return {field: Found(value=value, words=words) for field, value in found.items()}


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


def _ages(sentence: Sentence, nouns: list[int]) -> dict[int, int]:
    """An age with no noun counts where it is somebody's: "with a 5 year old", not "I'm 16 yo"."""
    ages = {
        place: age
        for place, age in marked_ages(sentence).items()
        if sentence[place - 1].has("a", "my") and "word" not in sentence[place + 2]
    }
    for noun in nouns:
        ages |= ages_beside(sentence, noun)
    return dict(sorted(ages.items()))


def _count(sentence: Sentence, nouns: list[int], is_party: bool) -> int | None:
    """By each kind's last number. "My kid likes trains" counts nobody outside a party."""
    counted, single = dict[str, int](), 0
    for noun in nouns:
        if (kind := sentence[noun].tags.get("members")) is None:
            continue  # a son may be forty
        before = sentence[noun - 1 - sentence[noun - 1].has("my", "besides")]
        if "number" in before and before["number"] <= _MOST:
            counted[kind] = int(before["number"])
        elif is_party and kind not in counted and sentence[noun].tags.get("companion", "1") == "1":
            single += 1
    return sum(counted.values()) + single if counted or single else None
