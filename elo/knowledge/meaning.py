"""Finds the texts whose subject is most like a question's, in whatever words or language."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from elo.domain.text.languages import OWN_LANGUAGE
from elo.encoder import plain
from elo.encoder.encoding import Encoder
from elo.encoder.weights import Matrix
from elo.knowledge.features import words_in
from elo.knowledge.particulars import countries_in

_EMPTY_QUESTIONS = Path(__file__).with_name("empty_questions.txt")
_BARE_QUESTIONS = Path(__file__).with_name("bare_questions.txt")
_BARE = 0.8  # the likeness to one of those from which a question is bare too
_ON_THE_SUBJECT = 0.25  # beside a question on delivery, "shipping" has 0.53, and "haircut" 0.10
_DIRECTIONS = 30
_PLACES_LESS = 0.6


class Meaning:
    """Vectors lose what questions about nothing share, or "do you have" would seem a subject.

    A question's is left that much shorter, so one that says little is near to nothing. They also
    lose most of what tells places apart, or "is France safe?" would be near "a French dinner".
    """

    def __init__(self, encoder: Encoder, samples: Sequence[str]) -> None:
        self._encoder = encoder
        empty, bare = (
            file.read_text("utf-8").splitlines() for file in (_EMPTY_QUESTIONS, _BARE_QUESTIONS)
        )
        self._bare = encoder.encode_kept(bare)
        self.bare_questions = [words_in(question) for question in bare]
        asking = encoder.encode_kept(empty).mean(axis=0)
        self._asking = asking / np.linalg.norm(asking)
        self._places = _directions_of_places(encoder)
        self.samples = self._of_samples(samples)

    def of(self, question: str) -> Matrix:
        return self._subjects(self._encoder.encode([plain(question)])).ravel()

    def is_bare(self, question: str) -> bool:
        """Returns whether a question leaves its subject unsaid, as "how much is it?" does."""
        return bool((self._encoder.encode([plain(question)]) @ self._bare.T).max() >= _BARE)

    def speak_of(self, samples: Sequence[str], subject: str) -> bool:
        """Returns whether any of the samples is about a subject, given without its question."""
        return bool((self._of_samples(samples) @ self.of(subject)).max() >= _ON_THE_SUBJECT)

    def nearest(self, question: Matrix, count: int) -> list[int]:
        """Returns the numbers of the samples nearest to a question's vector."""
        return [int(number) for number in np.argsort(self.samples @ question)[-count:]]

    def _of_samples(self, samples: Sequence[str]) -> Matrix:
        vectors = self._subjects(self._encoder.encode_kept([plain(text) for text in samples]))
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _subjects(self, vectors: Matrix) -> Matrix:
        vectors -= _PLACES_LESS * (vectors @ self._places.T) @ self._places
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        vectors -= np.outer(vectors @ self._asking, self._asking)
        return vectors


@cache
def _directions_of_places(encoder: Encoder) -> Matrix:
    """Returns the main directions in which the names of countries differ."""
    names = encoder.encode_kept([plain(each) for each in countries_in(OWN_LANGUAGE).values()])
    directions: Matrix = np.linalg.svd(names - names.mean(axis=0), full_matrices=False).Vh
    return directions[:_DIRECTIONS].copy()
