"""Words as customers type them, and phrases found among them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(r"(?P<word>[^\W_]+(?:['’`][^\W\d_]+)*\*?)|[,;!?\n]|\.(?!\d)|\s[-–—]+\s")
_LEFT_OUT = str.maketrans("", "", "'’`\N{COMBINING DIAERESIS}")
_NEGATION_REACH = 4


class Word(NamedTuple):
    text: str  # folded
    start: int
    end: int
    clause: int


def fold(text: str) -> str:
    """The form in which words are compared: `Don’t` is `dont`, and `naïve` is `naive`."""
    if text.isascii() and text.isalnum():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", apart.translate(_LEFT_OUT))


@lru_cache(maxsize=256)
def split(text: str) -> tuple[Word, ...]:
    words, clause = [], 0
    for token in _TOKEN.finditer(text):
        if token["word"]:
            words.append(Word(fold(token[0].rstrip("*")), token.start(), token.end(), clause))
        else:
            clause += 1
    return tuple(words)


def as_phrase(text: str) -> str:
    """Returns a text's folded words, without the signs that a phrase would read as a pattern."""
    return " ".join(word.text for word in split(text))


def find(phrases: Iterable[str], words: Sequence[Word]) -> Iterator[range]:
    """Where any of the phrases stands. A phrase's word that ends in `*` takes any ending."""
    if not words or not (phrases := tuple(phrases)):
        return
    by_first, by_stem, stems = _indexed(phrases)
    texts = [word.text for word in words]
    likely: list[tuple[_Numbered, int]] = []
    for start, text in enumerate(texts):
        if text in by_first:
            likely += [(each, start) for each in by_first[text]]
        if text.startswith(stems):
            likely += [(each, start) for each in by_stem if _fits(each[1][0], text)]
    for (_, parts), start in sorted(likely):
        stop = start + len(parts)
        if stop <= len(texts) and all(map(_fits, parts, texts[start:stop])):
            yield range(start, stop)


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
def _indexed(
    phrases: tuple[str, ...],
) -> tuple[dict[str, list[_Numbered]], list[_Numbered], tuple[str, ...]]:
    """The phrases by their first word, those whose first word takes any ending, and its stems."""
    by_first: dict[str, list[_Numbered]] = {}
    by_stem: list[_Numbered] = []
    for number, parts in enumerate(filter(None, map(_parts, phrases))):
        alike = by_stem if parts[0].endswith("*") else by_first.setdefault(parts[0], [])
        alike.append((number, parts))
    return by_first, by_stem, tuple(parts[0][:-1] for _, parts in by_stem)


def _parts(phrase: str) -> tuple[str, ...]:
    return tuple(fold(token[0]) for token in _TOKEN.finditer(phrase) if token["word"])


def _fits(part: str, word: str) -> bool:
    return word.startswith(part[:-1]) if part.endswith("*") else word == part


def opens_with(phrases: Iterable[str], text: str) -> bool:
    return any(not place.start for place in find(phrases, split(text)))
