"""Words as customers type them, and phrases found among them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r"(?P<word>[^\W_]+(?:['’`][^\W\d_]+)*\*?)|[,;!?\n]|\.(?!\d)|\s[-–—]+\s")
_FOLDED = str.maketrans("ё", "е", "'’`")
_NEGATION_REACH = 4


class Word(NamedTuple):
    text: str  # folded
    start: int
    end: int
    clause: int


def fold(text: str) -> str:
    """The form in which words are compared: `Don’t` and `dont` are one."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_FOLDED)


@lru_cache(maxsize=256)
def split(text: str) -> tuple[Word, ...]:
    words, clause = [], 0
    for token in _TOKEN.finditer(text):
        if token["word"]:
            words.append(Word(fold(token[0].rstrip("*")), token.start(), token.end(), clause))
        else:
            clause += 1
    return tuple(words)


def find(phrases: Iterable[str], words: Sequence[Word]) -> Iterator[range]:
    """Where any of the phrases stands. A phrase's word that ends in `*` takes any ending."""
    present = {word.text for word in words}
    for parts in map(_parts, phrases):
        may_be_there = parts and (parts[0] in present or parts[0].endswith("*"))
        for start in range(len(words) - len(parts) + 1) if may_be_there else ():
            if all(_fits(part, words[start + offset].text) for offset, part in enumerate(parts)):
                yield range(start, start + len(parts))


def mentions(phrases: Iterable[str], text: str) -> bool:
    return any(find(phrases, split(text)))


def is_negated(place: range, words: Sequence[Word], negations: Collection[str]) -> bool:
    """Whether a negation comes shortly before, in the same clause."""
    before = words[max(place.start - _NEGATION_REACH, 0) : place.start]
    return any(
        word.text in negations and word.clause == words[place.start].clause for word in before
    )


@lru_cache(maxsize=8192)
def _parts(phrase: str) -> tuple[str, ...]:
    return tuple(fold(token[0]) for token in _TOKEN.finditer(phrase) if token["word"])


def _fits(part: str, word: str) -> bool:
    return word.startswith(part[:-1]) if part.endswith("*") else word == part
