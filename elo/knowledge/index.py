"""Ranks passages for a question by their samples: questions, titles and sentences.

The samples nearest to the question are fetched through their rarest runs. The question is then
written as a mix of them, by a small ridge regression, so that samples which agree add up and
one that only shares a common phrase gets nothing. That ranks like a classifier, without training
one, and takes the same time for fifty passages as for five thousand.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from heapq import nlargest
from math import log, sqrt
from operator import mul
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from elo.knowledge.features import Vector, cosine, is_alike, pairs_of, runs_of, unit, words_in

_MOST_POSTINGS = 5_000  # read for one question
_FETCHED = 40  # samples
_MIXED = 20
_RIDGE = 1.0
_ROUNDS = 8
_AMPLE_SAMPLES = 9  # to a passage
_SPARSENESS = 0.35
_SHORTEST_TYPO = 5  # letters; a shorter word is one slip away from too many others


class Hit(NamedTuple):
    source: str
    score: float  # from 0 to about 1
    sample: str  # the passage's nearest to the question


class _Sample(NamedTuple):
    source: str
    text: str


class _Neighbour(NamedTuple):
    sample: _Sample
    vector: Vector
    similarity: float


class Index:
    def __init__(
        self, passages: Iterable[tuple[str, Iterable[str]]], small_words: Collection[str]
    ) -> None:
        """Each passage is its source and its samples."""
        self._small_words = small_words
        self._samples: list[_Sample] = []
        self._sizes = array("f")
        self._postings: dict[str, array[int]] = defaultdict(lambda: array("I"))
        spread = Counter[str]()  # in how many passages a run is
        count = 0
        vocabulary: set[str] = set()
        for source, texts in passages:
            seen: set[str] = set()
            for text in dict.fromkeys(texts):
                words = words_in(text)
                features = runs_of(words, small_words)
                number = len(self._samples)
                for feature in features:
                    self._postings[feature].append(number)
                self._samples.append(_Sample(source, text))
                self._sizes.append(sqrt(sum(features.values())))
                seen.update(features)
                vocabulary.update(words)
            spread.update(seen)
            count += 1
        # With few samples to add up, right matches score less, and so do those by chance.
        to_a_passage = max(len(self._samples), 1) / max(count, 1)
        self._scale = max(_AMPLE_SAMPLES / to_a_passage, 1) ** _SPARSENESS
        self._most_rarity = log(count + 1) + 1
        self._rarity = {run: self._most_rarity - log(n + 1) for run, n in spread.items()}
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(vocabulary):
            self._by_initial.setdefault(word[0], []).append(word)

    def rank(self, question: str) -> list[Hit]:
        """The best first. Small words alone match only a sample that has nothing else."""
        words = self._corrected(question)
        is_telling = any(word not in self._small_words for word in words)
        neighbours = self._nearest(self._vector(words))
        shares: dict[str, float] = defaultdict(float)
        nearest: dict[str, _Neighbour] = {}
        for neighbour, share in zip(neighbours, _mix(neighbours), strict=True):
            shares[neighbour.sample.source] += share
            nearest.setdefault(neighbour.sample.source, neighbour)
        hits = [
            Hit(source, self._scale * sqrt(shares[source] * each.similarity), each.sample.text)
            for source, each in nearest.items()
            if is_telling or words_in(each.sample.text) == words
        ]
        return sorted(hits, key=lambda hit: -hit.score)

    def shared_words(self, question: str, sample: str) -> list[str]:
        """The question's words that the sample has, give or take a typo or an ending."""
        theirs = words_in(sample)
        return [
            typed
            for typed, word in zip(words_in(question), self._corrected(question), strict=True)
            if word not in self._small_words and any(is_alike(word, other) for other in theirs)
        ]

    def has_all_of(self, question: str, sample: str) -> bool:
        asked = self._corrected(question)
        return all(any(is_alike(word, other) for other in asked) for word in words_in(sample))

    def _corrected(self, question: str) -> list[str]:
        def known(word: str) -> str:
            if len(word) < _SHORTEST_TYPO or word in self._small_words or word.isdigit():
                return word
            alike = self._by_initial.get(word[0], ())
            found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1)
            return found[0] if found else word

        return [known(word) for word in words_in(question)]

    def _vector(self, words: Sequence[str]) -> Vector:
        """A run that no passage has weighs most, so a question about something else is far."""
        most, rarity = self._most_rarity, self._rarity.get
        runs, pairs = runs_of(words, self._small_words), pairs_of(words, self._small_words)
        vector = {run: weight * rarity(run, most) for run, weight in runs.items()}
        # Pairs are all taken to be rare: counting them would take most of the index's memory.
        return unit(vector | {pair: weight * most for pair, weight in pairs.items()})

    def _nearest(self, question: Vector) -> list[_Neighbour]:
        known = sorted(
            (len(self._postings[feature]) / weight, feature)
            for feature, weight in question.items()
            if feature in self._postings
        )
        overlaps: dict[int, float] = defaultdict(float)
        budget = _MOST_POSTINGS
        for _, feature in known:
            numbers, weight = self._postings[feature][:_MOST_POSTINGS], question[feature] ** 2
            for number in numbers:
                overlaps[number] += weight
            if (budget := budget - len(numbers)) <= 0:
                break
        neighbours = []
        for number in nlargest(_FETCHED, overlaps, key=lambda n: overlaps[n] / self._sizes[n]):
            vector = self._vector(words_in(self._samples[number].text))
            neighbours.append(_Neighbour(self._samples[number], vector, cosine(question, vector)))
        return nlargest(_MIXED, neighbours, key=lambda neighbour: neighbour.similarity)


def _mix(neighbours: Sequence[_Neighbour]) -> list[float]:
    """Each one's share of the question: non-negative ridge regression, by coordinate descent."""
    size = len(neighbours)
    alike = [[0.0] * size for _ in neighbours]
    for i in range(size):
        for j in range(i):
            alike[i][j] = alike[j][i] = cosine(neighbours[i].vector, neighbours[j].vector)
    shares = [0.0] * size
    for _ in range(_ROUNDS):
        for i, neighbour in enumerate(neighbours):
            explained = sum(map(mul, alike[i], shares))
            shares[i] = max(0.0, (neighbour.similarity - explained) / (1 + _RIDGE))
    return shares
