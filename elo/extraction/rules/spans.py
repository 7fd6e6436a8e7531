"""Which of several values in one message the customer means."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from elo.domain.text.words import Word, split
from elo.extraction.rules import lexicon

Held = TypeVar("Held")


class Span(NamedTuple, Generic[Held]):
    value: Held
    start: int  # in characters
    end: int


def word_at(words: Sequence[Word], offset: int) -> int:
    """The index of the word that holds a character, or of the first one after it."""
    return bisect_left(words, offset + 1, key=lambda word: word.end)


def is_denied(span: Span[Held], text: str) -> bool:
    words = split(text)
    index = word_at(words, span.start)
    return index < len(words) and lexicon.is_denied(words, index)


def meant(spans: Iterable[Span[Held]], text: str) -> Span[Held] | None:
    """The first that is not denied, unless a correction leads on to a later one."""
    words = split(text)
    chosen, reached = None, 0
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if span.start < reached or is_denied(span, text):
            continue
        between = words[word_at(words, reached) : word_at(words, span.start)]
        if chosen is None or lexicon.corrects(between):
            chosen = span
        reached = span.end
    return chosen
