"""Kernel ridge regression over how alike two texts are, in meaning and in spelling."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]

_SHARPNESS = 2.0
_RIDGE = 0.1
_MOST_STEPS = 200
_CLOSE_ENOUGH = 0.01
_TINY = np.float32(1e-20)


@dataclass(frozen=True)
class Samples:
    """Texts that another can be compared with. Each has features, and a vector or none."""

    vectors: Matrix  # which several sets of samples may share
    rows: NDArray[np.int64]  # of each text's vector
    share_of_meaning: NDArray[np.float32]
    features: NDArray[np.uint32]  # sorted hashes
    rarity: Matrix  # of each feature
    starts: NDArray[np.int64]  # of each feature's run in the two arrays below
    holders: NDArray[np.int32]
    weights: Matrix

    @classmethod
    def of(cls, texts: Sequence[Iterable[str]], vectors: Matrix, share_of_meaning: float) -> Self:
        counted = [_hashed(text) for text in texts]
        hashes = np.array([each for counts in counted for each in counts], np.uint32)
        holders = np.repeat(np.arange(len(texts), dtype=np.int32), [len(c) for c in counted])
        features, kinds, uses = np.unique(hashes, return_inverse=True, return_counts=True)
        rarity = (1 + np.log((1 + len(texts)) / (1 + uses))).astype(np.float32)
        weights = rarity[kinds] * np.sqrt([n for counts in counted for n in counts.values()])
        weights /= np.sqrt(np.bincount(holders, weights**2))[holders]
        order, starts = np.argsort(kinds, kind="stable"), np.concatenate([[0], np.cumsum(uses)])
        share = np.float32(share_of_meaning if vectors.shape[1] else 0)
        by_feature = holders[order], weights[order].astype(np.float32)
        rows = np.arange(len(texts))
        return cls(vectors, rows, np.array(share), features, rarity, starts, *by_feature)

    def likeness(self, text: Iterable[str], vector: Matrix) -> Matrix:
        """To each sample, from 1 for the same text to about 0 for an unrelated one."""
        share = float(self.share_of_meaning)
        in_meaning: Matrix = (self.vectors @ vector)[self.rows]
        return share * in_meaning + (1 - share) * self._in_spelling(text)

    def _in_spelling(self, text: Iterable[str]) -> Matrix:
        counts = _hashed(text)
        hashes = np.fromiter(counts, np.uint32, len(counts))
        places = np.minimum(np.searchsorted(self.features, hashes), len(self.features) - 1)
        is_known = self.features[places] == hashes
        own = np.where(is_known, self.rarity[places], self.rarity.max()) * np.sqrt(
            [*counts.values()]
        )
        own, places = own[is_known] / (np.linalg.norm(own) or 1), places[is_known]
        lengths = self.starts[places + 1] - self.starts[places]
        runs = np.repeat(self.starts[places] - np.cumsum(lengths) + lengths, lengths)
        runs += np.arange(len(runs))
        products = self.weights[runs] * np.repeat(own, lengths)
        return np.bincount(self.holders[runs], products, len(self.rows)).astype(np.float32)


@dataclass(frozen=True)
class Classifier:
    samples: Samples
    labels: NDArray[np.str_]
    coefficients: Matrix  # a row for each sample, and a column for each label

    @classmethod
    def fitted(
        cls, texts: Sequence[Sequence[str]], vectors: Matrix, labels: Sequence[str], share: float
    ) -> Self:
        """`share` says how much meaning weighs against spelling."""
        samples = Samples.of(texts, vectors, share)
        kernel = np.empty((len(texts), len(texts)), np.float32)
        for row, text in enumerate(texts):
            kernel[row] = _kernel(samples.likeness(text, vectors[row]))
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        known, numbers = np.unique(labels, return_inverse=True)
        targets = np.eye(len(known), dtype=np.float32)[numbers]
        return cls(samples, known, _solved(kernel, targets))

    def sharing(self, vectors: Matrix, rows: Sequence[int]) -> Self:
        """Returns the same without vectors of its own, which are these rows of another's."""
        return replace(self, samples=replace(self.samples, vectors=vectors, rows=np.array(rows)))

    def scores(self, text: Iterable[str], vector: Matrix) -> dict[str, float]:
        """Each label's, the best first."""
        scores = _kernel(self.samples.likeness(text, vector)) @ self.coefficients
        return {str(self.labels[at]): float(scores[at]) for at in np.argsort(-scores)}

    def as_arrays(self, name: str) -> dict[str, Any]:
        own = {"labels": self.labels, "coefficients": self.coefficients}
        return {_key(name, key): array for key, array in (vars(self.samples) | own).items()}

    @classmethod
    def from_arrays(cls, name: str, arrays: Any) -> Self:
        samples = Samples(*(arrays[_key(name, field.name)] for field in fields(Samples)))
        return cls(samples, arrays[f"{name}.labels"], arrays[f"{name}.coefficients"])


def _key(classifier: str, array: str) -> str:
    """The classifiers of one file share their vectors."""
    return array if array == "vectors" else f"{classifier}.{array}"


def _solved(kernel: Matrix, targets: Matrix) -> Matrix:
    """By conjugate gradients, since numpy's own solver would copy the kernel twice over."""
    solution, rest, direction = np.zeros_like(targets), targets.copy(), targets.copy()
    size = (rest**2).sum(axis=0)
    for _ in range(_MOST_STEPS):
        pushed = kernel @ direction
        step = size / ((direction * pushed).sum(axis=0) + _TINY)
        solution, rest, before = solution + step * direction, rest - step * pushed, size
        if (size := (rest**2).sum(axis=0)).max() < _CLOSE_ENOUGH:
            break
        direction = rest + size / (before + _TINY) * direction
    return solution


def _kernel(likeness: Matrix) -> Matrix:
    """Is 0 between unrelated texts, so that one which is like no sample gets no label."""
    grown: Matrix = np.expm1(_SHARPNESS * likeness)
    return grown / np.float32(np.expm1(_SHARPNESS))


def _hashed(features: Iterable[str]) -> Counter[int]:
    return Counter(crc32(each.encode(errors="replace")) for each in features)
