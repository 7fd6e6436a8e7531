"""A text as runs of three letters and pairs of words, which survive typos and inflection."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from math import hypot

from elo.domain.text.words import fold

Vector = dict[str, float]

_WORD = re.compile(r"[^\W\d_]{1,30}|\d{1,30}")
_MOST_WORDS = 60
_SMALL_WORD = 0.4  # of another word's weight
_PAIR = 0.6
_STEM = 4  # letters of each word in a pair


def words_in(text: str) -> list[str]:
    return _WORD.findall(fold(text))[:_MOST_WORDS]


def runs_in(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[start : start + 3] for start in range(len(word))]


def is_alike(left: str, right: str) -> bool:
    """The same word, give or take its ending."""
    shared = len(set(runs_in(left)) & set(runs_in(right)))
    return left == right or shared >= 0.6 * max(len(left), len(right), 4)


def runs_of(words: Sequence[str], small_words: Collection[str]) -> Vector:
    features: Vector = {}
    for word in sorted(words, key=lambda word: word not in small_words):  # the weightier last
        weight = _SMALL_WORD if word in small_words else 1.0
        # A long word has more runs, and should not count for that much more.
        features.update(dict.fromkeys(runs_in(word), weight / len(word) ** 0.25))
    return features


def pairs_of(words: Sequence[str], small_words: Collection[str]) -> Vector:
    return {
        f"{left[:_STEM]} + {right[:_STEM]}": _PAIR
        * (_SMALL_WORD if left in small_words or right in small_words else 1.0)
        for left, right in pairwise(words)
    }


def unit(vector: Vector) -> Vector:
    length = hypot(*vector.values())
    return {feature: weight / length for feature, weight in vector.items()}


def cosine(left: Mapping[str, float], right: Mapping[str, float]) -> float:
    """Of two unit vectors."""
    return sum([left[feature] * right[feature] for feature in left.keys() & right.keys()])
