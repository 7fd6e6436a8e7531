"""Calls to action and prepared answers, recognised by the customer's words."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain
from typing import Annotated, Literal, Protocol, Self, TypeVar

from pydantic import BeforeValidator, model_validator

from elo.domain.text.templates import Text
from elo.domain.text.words import Word, find, is_negated, split
from elo.domain.values import Code, Value

_CLOSE = 4  # words
_CLAUSE_END = re.compile(r"[,;!?.\n]|$")


def _of_all_languages(phrases: object) -> object:
    groups = phrases.values() if isinstance(phrases, Mapping) else [phrases]
    flat = chain(*(group if isinstance(group, list | tuple) else [group] for group in groups))
    return [str(phrase) if isinstance(phrase, int | float) else phrase for phrase in flat]


Phrases = Annotated[
    tuple[str, ...],
    BeforeValidator(_of_all_languages, json_schema_input_type=list[str] | dict[str, list[str]]),
]


class Cue(Value):
    """Words that mean one thing."""

    code: Code
    phrases: Phrases = ()
    alone: Phrases = ()
    """Count only as the whole message."""
    together: tuple[Phrases, Phrases] | None = None
    """Two lists. Count where one of each stands close to the other, in one clause."""
    in_questions: bool = False

    def places_in(self, words: Sequence[Word]) -> Iterator[range]:
        yield from find(self.phrases, words)
        firsts, seconds = self.together or ((), ())
        by_start = {place.start: place for place in find(seconds, words)}
        for first in find(firsts, words) if by_start else ():
            for start in range(first.start - _CLOSE, first.stop + _CLOSE):
                second = by_start.get(start)
                if second and words[start].clause == words[first.start].clause:
                    yield range(min(first.start, start), max(first.stop, second.stop))


class CallToAction(Cue):
    to: Code | None = None
    effect: Literal["escalate", "cancel", "restart"] | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.to is None) == (self.effect is None):
            raise ValueError("needs either `to` or `effect`")
        return self


class FaqEntry(Value):
    phrases: Phrases
    answer: Text


class _Phrased(Protocol):
    @property
    def phrases(self) -> tuple[str, ...]: ...


AnyCue = TypeVar("AnyCue", bound=Cue)
Entry = TypeVar("Entry", bound=_Phrased)


def meant(cues: Sequence[AnyCue], text: str, negations: Collection[str]) -> AnyCue | None:
    """The one cue that the message means. None if it means none, several, or the opposite."""
    words = split(text)
    if whole := next((cue for cue in cues if _is_all_of(cue, words)), None):
        return whole
    places = [(index, place) for index, cue in enumerate(cues) for place in _places_of(cue, text)]
    said, denied = set[int](), set[int]()
    for index, place in _outermost(places):
        (denied if _is_denied(place, words, negations) else said).add(index)
    return cues[min(said)] if len(said) == 1 and not said & denied else None


def is_raised(cue: Cue, text: str, negations: Collection[str], bridges: Collection[str]) -> bool:
    """For a cue that is worse missed than mistaken: only a negation of the phrase itself counts.

    So "I don't want to talk to anyone" is denied, and "I can't sleep for the pain" is not.
    """
    words = split(text)

    def is_denied(place: range) -> bool:
        clause = words[place.start].clause
        before = [
            word.text
            for word in words[max(place.start - 6, 0) : place.start]
            if word.clause == clause
        ]
        after = [word.text for word in words[place.stop : place.stop + 2] if word.clause == clause]
        nearest = next((word for word in reversed(before) if word not in bridges), None)
        return nearest in negations or (
            len(after) == 2 and after[0] in negations and after[1] in bridges
        )

    places = _outermost([(0, place) for place in _places_of(cue, text)])
    return _is_all_of(cue, words) or any(not is_denied(place) for _, place in places)


def best_answer(entries: Sequence[Entry], text: str) -> Entry | None:
    """The entry whose phrases cover most of the message; the earlier one in a tie."""
    words = split(text)

    def covered(entry: Entry) -> int:
        return len(set(chain(*find(entry.phrases, words))))

    best = max(entries, key=covered, default=None)
    return best if best and covered(best) else None


def _is_all_of(cue: Cue, words: Sequence[Word]) -> bool:
    return any(len(place) == len(words) for place in find(cue.alone, words))


def _places_of(cue: Cue, text: str) -> Iterator[range]:
    words = split(text)
    for place in cue.places_in(words):
        if cue.in_questions or not _is_in_question(words[place[-1]], text):
            yield place


def _outermost(places: list[tuple[int, range]]) -> list[tuple[int, range]]:
    """Drops phrases inside longer ones: "no problem" is not a "no"."""
    kept: list[tuple[int, range]] = []
    for index, place in sorted(places, key=lambda found: (found[1].start, -found[1].stop)):
        if not kept or place.stop > kept[-1][1].stop:
            kept.append((index, place))
    return kept


def _is_in_question(word: Word, text: str) -> bool:
    end = _CLAUSE_END.search(text, word.end)
    return end is not None and end[0] == "?"


def _is_denied(place: range, words: Sequence[Word], negations: Collection[str]) -> bool:
    # Russian also denies from behind: "записывать не надо".
    tail = [w for w in words[place.stop : place.stop + 3] if w.clause == words[place[-1]].clause]
    denied_after = 0 < len(tail) < 3 and tail[0].text in negations
    return denied_after or is_negated(place, words, negations)
