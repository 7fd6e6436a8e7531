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
    if not (phrases := tuple(phrases)):
        return
    by_first, by_stem = _indexed(phrases)
    texts = [word.text for word in words]
    spaced = f" {' '.join(texts)}"
    likely = [each for each in by_stem if f" {each[1][0][:-1]}" in spaced]
    likely += [each for text in set(texts) for each in by_first.get(text, ())]
    for _, parts in sorted(likely):
        for start in range(len(texts) - len(parts) + 1):
            if all(map(_fits, parts, texts[start : start + len(parts)])):
                yield range(start, start + len(parts))


def mentions(phrases: Iterable[str], text: str) -> bool:
    return any(find(phrases, split(text)))


def is_negated(place: range, words: Sequence[Word], negations: Collection[str]) -> bool:
    """Whether a negation comes shortly before, in the same clause."""
    before = words[max(place.start - _NEGATION_REACH, 0) : place.start]
    return any(
        word.text in negations and word.clause == words[place.start].clause for word in before
    )


_Numbered = tuple[int, tuple[str, ...]]


@lru_cache(maxsize=2048)
def _indexed(phrases: tuple[str, ...]) -> tuple[dict[str, list[_Numbered]], list[_Numbered]]:
    """The phrases by their first word, and those whose first word takes any ending."""
    by_first: dict[str, list[_Numbered]] = {}
    by_stem: list[_Numbered] = []
    for number, parts in enumerate(filter(None, map(_parts, phrases))):
        alike = by_stem if parts[0].endswith("*") else by_first.setdefault(parts[0], [])
        alike.append((number, parts))
    return by_first, by_stem


def _parts(phrase: str) -> tuple[str, ...]:
    return tuple(fold(token[0]) for token in _TOKEN.finditer(phrase) if token["word"])


def _fits(part: str, word: str) -> bool:
    return word.startswith(part[:-1]) if part.endswith("*") else word == part
