"""Reads the requests for which a business wrote phrases of its own.

A question about an act is not the act, and a polite order is.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from elo.domain.catalog.requests import ANSWERS, DESTRUCTIVE
from elo.domain.catalog.tenant import Tenant
from elo.domain.text import phrases
from elo.domain.text.phrases import Cue
from elo.domain.text.words import find, split

Stance = Literal["sure", "unsure", "denied"]

_ACTS = (*DESTRUCTIVE, "move", "cannot_come", "late", "complaint")  # which can be supposed
_MOST_PHRASES = 16  # the last of a message; weighing each takes a pass over all its words


class Request(NamedTuple):
    code: str
    words: str
    stance: Stance


def requests_in(tenant: Tenant, stage: str | None, text: str) -> list[Request]:
    """One for each code that the message speaks of, the weightiest first."""
    if not tenant.cues_at(stage):
        return []
    reader = _Reader(tenant, stage, text)
    found = list(reader.whole()) or list(reader.parts()) or list(reader.signs())
    codes = dict.fromkeys(cue.code for cue in tenant.cues_at(stage)) if found else ()
    by_code = ([each for each in found if each.code == code] for code in codes)
    return reader.without_rivals([reader.settled(each) for each in by_code if each])


class _Reader:
    def __init__(self, tenant: Tenant, stage: str | None, text: str) -> None:
        self.tenant, self.marks, self.text, self.words = tenant, tenant.marks, text, split(text)
        self.cues = tenant.cues_at(stage)
        self.stage = tenant.funnel.stage(stage)
        self.urgent = {
            call.code: call
            for call in tenant.funnel.calls_to_action
            if tenant.funnel.hands_over(call)
        }

    def whole(self) -> Iterator[Request]:
        telling = [word for word in self.words if word.text not in self.marks.fillers]
        for cue in self.cues:
            if cue.is_all_of(self.words) or (cue.code in ANSWERS and cue.is_all_of(telling)):
                is_asking = self.text.rstrip().endswith("?") and cue.code in ANSWERS
                yield Request(cue.code, self.text.strip(), "unsure" if is_asking else "sure")

    def parts(self) -> Iterator[Request]:
        words, places = self.words, self._places()
        # The "don't" of "I don't mind" is spent, and denies nothing else.
        spent = {index for cue, place in places if cue.code != "decline" for index in place}
        spent |= {index for place in find(self.marks.polite_orders, words) for index in place}
        stances = [self._stance(cue, place, spent) for cue, place in places]
        refused = {
            words[place.start].clause
            for (cue, place), stance in zip(places, stances, strict=True)
            if stance == "denied" and cue.code in _ACTS
        }
        for (cue, place), stance in zip(places, stances, strict=True):
            # "I don't want to cancel" declines nothing else.
            if cue.code == "decline" and words[place.start].clause in refused:
                continue
            yield Request(cue.code, self.text[words[place[0]].start : words[place[-1]].end], stance)
        for cue in self.cues:
            if cue.is_spread_over(words):
                is_supposed = "?" in self.text and any(find(self.marks.hypotheticals, words[:4]))
                yield Request(cue.code, self.text.strip(), "unsure" if is_supposed else "sure")

    def signs(self) -> Iterator[Request]:
        """Emoji and the like, which count where no word does."""
        bare = set(self.text) - set(" \n!.)")
        for cue in self.cues:
            signs = [sign for sign in _signs_among(cue.phrases) if sign in self.text]
            signs += [sign for sign in _signs_among(cue.alone) if set(sign) == bare]
            if signs:
                yield Request(cue.code, signs[0], "unsure" if "?" in self.text else "sure")

    def settled(self, mentions: Sequence[Request]) -> Request:
        """ "Book it. No, don't book it" asks for nothing, but a call for a person always stands."""
        order = ["sure", "denied", "unsure"]
        if mentions[0].code not in self.urgent:
            order = ["denied", "sure", "unsure"]
        return min(mentions, key=lambda each: (order.index(each.stance), -len(each.words)))

    def without_rivals(self, requests: list[Request]) -> list[Request]:
        """A message that means two answers to the stage's question means neither."""
        calls = self.stage.calls_to_action if self.stage else ()
        answers = {*ANSWERS, *(call.code for call in calls)}
        sure = [each for each in requests if each.code in answers and each.stance == "sure"]
        own = [each for each in sure if any(call.code == each.code for call in calls)]
        rivals = own or sure
        doubted = rivals if len(rivals) > 1 else []
        return [each._replace(stance="unsure") if each in doubted else each for each in requests]

    def _places(self) -> list[tuple[Cue, range]]:
        """Of two phrases that share a word, the later: "yeah no problem" holds no "yeah no"."""
        places = [(cue, place) for cue in self.cues for place in cue.places_in(self.words)]
        urgent = phrases.outermost(each for each in places if each[0].code in self.urgent)
        others = phrases.outermost(each for each in places if each[0].code not in self.urgent)
        overrun = {
            left
            for (cue, left), (other, right) in pairwise(others)
            if right.start < left.stop and {cue.code, other.code} == set(ANSWERS)
        }
        others = [each for each in others if each[1] not in overrun]
        return [*urgent[-_MOST_PHRASES:], *others[-_MOST_PHRASES:]]

    def _stance(self, cue: Cue, place: range, spent: set[int]) -> Stance:
        if self._is_denied(cue, place, spent):
            return "denied"
        words, marks, clause = self.words, self.marks, self.words[place.start].clause
        before = [word for word in words[: place.start] if word.clause == clause]
        after = [word for word in words[place.stop :] if word.clause == clause]
        supposing = (
            before if cue.code in ANSWERS else [*before, *after] if cue.code in _ACTS else []
        )
        if any(find(marks.hypotheticals, supposing)):
            return "unsure"
        if cue.in_questions or any(
            find(marks.polite_orders, [w for w in words if w.clause == clause])
        ):
            return "sure"
        opens_as_question = cue.code in (*DESTRUCTIVE, *ANSWERS) and any(
            found.start == 0 for found in find(marks.question_words, before)
        )
        is_asking = opens_as_question or phrases.is_in_question(words[place[-1]], self.text)
        return "unsure" if is_asking else "sure"

    def _is_denied(self, cue: Cue, place: range, spent: set[int]) -> bool:
        negations = self.tenant.negations
        if cue.code in self.urgent or cue.code == "complaint":
            call = self.urgent.get(cue.code)
            negations |= self.marks.absences if call and call.to else frozenset()
            return phrases.is_itself_denied(place, self.words, negations, self.marks.bridges)
        words = [
            word._replace(text="") if index in spent else word
            for index, word in enumerate(self.words)
        ]
        if cue.code == "decline" and place.stop < len(words):  # "no not today" is a firmer no
            words = words[: place.stop]
        return phrases.is_denied(place, words, negations)


@lru_cache(maxsize=1024)
def _signs_among(said: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(phrase for phrase in said if phrase and not any(map(str.isalnum, phrase)))
