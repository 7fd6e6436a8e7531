"""Ranks a tenant's passages for a question, by the meaning and the spelling of their samples.

The question is written as a mix of its nearest samples, by a small ridge regression, so that
samples which agree add up and one that only shares a common phrase gets little. That ranks like a
classifier, without training one.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.tenant import Tenant
from elo.encoder.encoding import Encoder
from elo.encoder.weights import Matrix
from elo.knowledge.calibration import BY_MEANING, BY_SPELLING, Calibration
from elo.knowledge.features import Vector, words_in
from elo.knowledge.lookalikes import Lookalikes
from elo.knowledge.meaning import Meaning
from elo.knowledge.names import Names
from elo.knowledge.particulars import Particulars
from elo.knowledge.samples import Hit, Sample, language_in, questions_to_a_passage, samples_of
from elo.knowledge.spelling import Spelling
from elo.knowledge.topics import names_other_topics

_REMEMBERED = 1_000  # samples' spellings
_FETCHED = 30  # samples by spelling, and as many by meaning
_MIXED = 20
_RIDGE = 1.0
_FOREIGN = 0.8  # what a sample counts for when the passages of two languages compete


class Index:
    """Ranks by spelling alone until `learn_meanings` has returned."""

    def __init__(self, tenant: Tenant) -> None:
        passages = samples_of(tenant)
        self._samples = list(chain.from_iterable(passages))
        self._wordings, self._small_words = tenant.shared.wording, tenant.marks.small_words
        self._usual = questions_to_a_passage(tenant)
        self._meaning: Meaning | None = None
        self._lookalikes: Lookalikes | None = None
        self.names = Names({each.source: each.text for each in tenant.passages})
        self._entries, self._particulars = tenant.knowledge.by_source, _particulars(*self._wordings)
        self._by_source = {own[0].source: own for own in passages if own}
        self.spelling = Spelling([[s.text for s in own] for own in passages], self._small_words)
        self._spelling_of = lru_cache(_REMEMBERED)(partial(_spelt, self.spelling, self._samples))

    @property
    def is_empty(self) -> bool:
        return not self._samples

    @property
    def calibration(self) -> Calibration:
        return BY_MEANING if self._meaning else BY_SPELLING

    def learn_meanings(self, encoder: Encoder) -> None:
        texts = [sample.text for sample in self._samples]
        meaning = Meaning(encoder, texts)
        self._lookalikes = Lookalikes(encoder, meaning, texts, self._small_words)
        self._meaning = meaning

    def only_looks_like(self, question: str, hit: Hit) -> bool:
        entry = self._entries[hit.source]
        samples = [each.text for each in self._by_source[hit.source]]
        if isinstance(entry, Passage):
            if self._particulars.differ(question, entry.questions or [entry.title], entry.text):
                return True
            has_a_usual_heading = hit.nearest.asked and not entry.questions
            if has_a_usual_heading and names_other_topics(question, ". ".join(samples)):
                return True
        return bool(self._lookalikes and self._lookalikes.is_one(question, hit.sample, samples))

    def is_bare(self, question: str) -> bool:
        return bool(self._meaning and self._meaning.is_bare(question))

    def rank(self, question: str) -> list[Hit]:
        """Returns the best first. Small words alone match only a sample that has nothing else."""
        words, calibration = self.spelling.corrected(question), self.calibration
        is_telling = any(word not in self._small_words for word in words)
        numbers, meant, spelt = self._candidates(question, self.spelling.vector(words))
        likeness = calibration.likeness(meant, spelt)
        to_question, among = likeness[0, 1:], likeness[1:, 1:]
        nearest = self._in_one_language(question, numbers, to_question)[:_MIXED]
        shares = _mix(among[np.ix_(nearest, nearest)], to_question[nearest])

        samples = [self._samples[numbers[place]] for place in nearest]
        best: dict[str, Sample] = {}
        for sample in samples:
            best.setdefault(sample.source, sample)
        owns = np.equal.outer([*best], [sample.source for sample in samples])  # a row a passage
        # One sample may have the question's meaning, and another its words.
        similarities = calibration.likeness(
            *((owns * each[0, 1:][nearest]).max(axis=1, initial=0) for each in (meant, spelt))
        )
        hits = [
            Hit(calibration.score(share, similarity, self._usual, sample.asked), sample)
            for sample, share, similarity in zip(
                best.values(), (owns @ shares).tolist(), similarities.tolist(), strict=True
            )
            if is_telling or words_in(sample.text) == words
        ]
        return sorted(hits, key=lambda hit: -hit.score)

    def _candidates(self, question: str, spelt: Vector) -> tuple[list[int], Matrix, Matrix]:
        """Returns some samples' numbers, and how alike all are by meaning and by spelling.

        The question is in row 0.
        """
        numbers = self.spelling.nearest(spelt, _FETCHED)
        meanings = np.zeros((len(numbers) + 1, 0), np.float32)
        if self._meaning:
            meant = self._meaning.of(question)
            numbers = sorted({*numbers, *self._meaning.nearest(meant, _FETCHED)})
            meanings = np.vstack([meant, self._meaning.samples[numbers]])
        spellings = _dense([_packed(spelt), *map(self._spelling_of, numbers)])
        return numbers, np.maximum(meanings @ meanings.T, 0), spellings @ spellings.T

    def _in_one_language(self, question: str, numbers: list[int], near: Matrix) -> list[int]:
        """Returns places in `numbers`, the nearest first, of passages in the likeliest language.

        Otherwise a passage's translation would be its rival, and neither would be sure.
        """
        asked_in = language_in(question, self._wordings)
        languages = [self._samples[number].language for number in numbers]
        claims = [
            (near[place] * (1 if language == asked_in else _FOREIGN), language)
            for place, language in enumerate(languages)
            if language
        ]
        _, chosen = max(claims, default=(0, None))
        places = (place for place, language in enumerate(languages) if language in (chosen, None))
        return sorted(places, key=lambda place: -near[place])


@cache
def _particulars(*languages: str) -> Particulars:
    return Particulars(languages)


class _Packed(NamedTuple):
    """A vector of spelling in a tenth of the memory."""

    hashes: NDArray[np.uint32]  # of its features
    weights: Matrix


def _packed(vector: Vector) -> _Packed:
    hashes = [crc32(feature.encode(errors="replace")) for feature in vector]
    return _Packed(np.array(hashes, np.uint32), np.array([*vector.values()], np.float32))


def _spelt(spelling: Spelling, samples: Sequence[Sample], number: int) -> _Packed:
    return _packed(spelling.vector(words_in(samples[number].text)))


def _dense(vectors: Sequence[_Packed]) -> Matrix:
    hashes, weights = zip(*vectors, strict=True)
    features, columns = np.unique(np.concatenate(hashes), return_inverse=True)
    rows = np.repeat(np.arange(len(vectors)), [len(each) for each in hashes])
    dense = np.zeros((len(vectors), len(features)), np.float32)
    dense[rows, columns] = np.concatenate(weights)
    return dense


def _mix(among: Matrix, to_question: Matrix) -> Matrix:
    """Returns each sample's share of the question, solving again without those that get none."""
    system = among + _RIDGE * np.eye(len(among))
    kept = np.ones(len(among), bool)
    while True:
        shares = np.zeros_like(to_question)
        shares[kept] = np.linalg.solve(system[np.ix_(kept, kept)], to_question[kept])
        if not (shares < 0).any():
            return shares
        kept = shares > 0
