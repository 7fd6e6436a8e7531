"""Finds the texts that are spelt most like a question, in the same time however many there are."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from heapq import nlargest
from math import log, sqrt

from rapidfuzz import process
from rapidfuzz.distance import OSA

from elo.knowledge.features import Vector, is_alike, pairs_of, runs_of, unit, words_in

_MOST_POSTINGS = 5_000  # read for one question
_SHORTEST_TYPO = 5  # letters; a shorter word is one slip away from too many others


class Spelling:
    def __init__(self, passages: Sequence[Iterable[str]], small_words: Collection[str]) -> None:
        """Each passage is its samples, which are numbered on through all the passages."""
        self._small_words = small_words
        self._sizes = array("f")
        self._postings: dict[str, array[int]] = defaultdict(lambda: array("I"))
        spread = Counter[str]()  # in how many passages a run is
        vocabulary: set[str] = set()
        for samples in passages:
            seen: set[str] = set()
            for sample in samples:
                words = words_in(sample)
                features = runs_of(words, small_words)
                for feature in features:
                    self._postings[feature].append(len(self._sizes))
                self._sizes.append(sqrt(sum(features.values())))
                seen.update(features)
                vocabulary.update(words)
            spread.update(seen)
        self._most_rarity = log(len(passages) + 1) + 1
        self._rarity = {run: self._most_rarity - log(n + 1) for run, n in spread.items()}
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(vocabulary):
            self._by_initial.setdefault(word[0], []).append(word)

    def corrected(self, question: str) -> list[str]:
        """Returns the question's words, with a known word for each that is one slip from it."""

        def known(word: str) -> str:
            if len(word) < _SHORTEST_TYPO or word in self._small_words or word.isdigit():
                return word
            alike = self._by_initial.get(word[0], ())
            found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=1)
            return found[0] if found else word

        return [known(word) for word in words_in(question)]

    def vector(self, words: Sequence[str]) -> Vector:
        """Weighs runs by rarity. An unknown one weighs most, so another subject ends up far."""
        most, rarity = self._most_rarity, self._rarity.get
        runs, pairs = runs_of(words, self._small_words), pairs_of(words, self._small_words)
        vector = {run: weight * rarity(run, most) for run, weight in runs.items()}
        # Pairs are all taken to be rare: counting them would take most of the index's memory.
        return unit(vector | {pair: weight * most for pair, weight in pairs.items()})

    def nearest(self, question: Vector, count: int) -> list[int]:
        """Returns the numbers of the samples that have most of the question's rarest runs."""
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
        return nlargest(count, overlaps, key=lambda n: overlaps[n] / self._sizes[n])

    def shared_words(self, question: str, sample: str) -> list[str]:
        """Returns the question's words that the sample has, give or take a typo or an ending."""
        theirs = words_in(sample)
        return [
            typed
            for typed, word in zip(words_in(question), self.corrected(question), strict=True)
            if word not in self._small_words and any(is_alike(word, other) for other in theirs)
        ]

    def has_all_of(self, question: str, sample: str) -> bool:
        asked = self.corrected(question)
        return all(any(is_alike(word, other) for other in asked) for word in words_in(sample))
