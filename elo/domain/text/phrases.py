"""Calls to action and prepared answers, recognised by the customer's words."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Annotated, Protocol, TypeVar

from pydantic import BeforeValidator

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


class Words(Value):
    """Ways to say one thing."""

    phrases: Phrases = ()
    alone: Phrases = ()
    """Count only as the whole message."""
    together: tuple[Phrases, Phrases] | None = None
    """Two lists. Count where one of each stands close to the other, in one clause."""
    all_of: tuple[Phrases, ...] = ()
    """Lists. Count where one of each stands anywhere in the message."""
    unless: Phrases = ()
    """Any of these voids `all_of`."""

    @property
    def has_words(self) -> bool:
        return bool(self.phrases or self.alone or self.together or self.all_of)

    def is_all_of(self, words: Sequence[Word]) -> bool:
        return any(len(place) == len(words) for place in find(self.alone, words))

    def is_spread_over(self, words: Sequence[Word]) -> bool:
        has_each = bool(self.all_of) and all(any(find(each, words)) for each in self.all_of)
        return has_each and not any(find(self.unless, words))

    def places_in(self, words: Sequence[Word]) -> Iterator[range]:
        yield from find(self.phrases, words)
        firsts, seconds = self.together or ((), ())
        by_start = {place.start: place for place in find(seconds, words)}
        for first in find(firsts, words) if by_start else ():
            for start in range(first.start - _CLOSE, first.stop + _CLOSE):
                second = by_start.get(start)
                if second and words[start].clause == words[first.start].clause:
                    yield range(min(first.start, start), max(first.stop, second.stop))


class Cue(Words):
    code: Code
    in_questions: bool = False


class FaqEntry(Value):
    phrases: Phrases
    answer: Text
    title: Text | None = None
    """With one, the entry is also offered for a question that only resembles its phrases."""


class _Phrased(Protocol):
    @property
    def phrases(self) -> tuple[str, ...]: ...


AnyCue = TypeVar("AnyCue", bound=Cue)
Entry = TypeVar("Entry", bound=_Phrased)
Tag = TypeVar("Tag")


def meant(cues: Sequence[AnyCue], text: str, negations: Collection[str]) -> AnyCue | None:
    """The one cue that the message means. None if it means none, several, or the opposite."""
    words = split(text)
    if whole := next((cue for cue in cues if cue.is_all_of(words)), None):
        return whole
    places = [
        (index, place)
        for index, cue in enumerate(cues)
        for place in cue.places_in(words)
        if cue.in_questions or not is_in_question(words[place[-1]], text)
    ]
    said, denied = set[int](), set[int]()
    for index, place in outermost(places):
        (denied if is_denied(place, words, negations) else said).add(index)
    return cues[min(said)] if len(said) == 1 and not said & denied else None


def best_answer(entries: Sequence[Entry], text: str) -> Entry | None:
    """The entry whose phrases cover most of the message; the earlier one in a tie."""
    words = split(text)

    def covered(entry: Entry) -> int:
        return len(set(chain(*find(entry.phrases, words))))

    best = max(entries, key=covered, default=None)
    return best if best and covered(best) else None


def outermost(places: Iterable[tuple[Tag, range]]) -> list[tuple[Tag, range]]:
    """Drops phrases inside longer ones: "no problem" is not a "no"."""
    kept: list[tuple[Tag, range]] = []
    for tag, place in sorted(places, key=lambda found: (found[1].start, -found[1].stop)):
        if not kept or place.stop > kept[-1][1].stop:
            kept.append((tag, place))
    return kept


def is_in_question(word: Word, text: str) -> bool:
    end = _CLAUSE_END.search(text, word.end)
    return end is not None and end[0] == "?"


def is_denied(place: range, words: Sequence[Word], negations: Collection[str]) -> bool:
    # Russian also denies from behind: "записывать не надо".
    tail = [w for w in words[place.stop : place.stop + 3] if w.clause == words[place[-1]].clause]
    denied_after = 0 < len(tail) < 3 and tail[0].text in negations
    return denied_after or is_negated(place, words, negations)


def is_itself_denied(
    place: range, words: Sequence[Word], negations: Collection[str], bridges: Collection[str]
) -> bool:
    """For a phrase that is worse missed than mistaken, only a negation of the phrase counts.

    So "I don't want to talk to anyone" is denied, and "I can't sleep for the pain" is not.
    """
    clause = words[place.start].clause
    before = [w.text for w in words[max(place.start - 6, 0) : place.start] if w.clause == clause]
    after = [w.text for w in words[place.stop : place.stop + 2] if w.clause == clause]
    nearest = next((word for word in reversed(before) if word not in bridges), None)
    return nearest in negations or (
        len(after) == 2 and after[0] in negations and after[1] in bridges
    )
