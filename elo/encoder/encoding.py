"""The encoder itself: texts in, vectors out, and no text encoded more often than it must be."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import Path

import numpy as np
from cachetools import LRUCache
from threadpoolctl import threadpool_limits

from elo.encoder.bert import Bert
from elo.encoder.files import WEIGHTS, EncoderError
from elo.encoder.kept import KeptVectors
from elo.encoder.tokens import tokenizer_in
from elo.encoder.weights import Matrix
from elo.settings import cache_folder

MOST_TOKENS = 128  # of a text, about 90 words, and of a pass
_MOST_CHARACTERS = 1_000
_REMEMBERED = 1_024  # texts
_SAVED_TOGETHER = 64  # texts


class Encoder:
    """Safe to share among threads. Only a text's first `MOST_TOKENS` tokens count."""

    def __init__(self, name: str, folder: Path) -> None:
        threadpool_limits(1, user_api="blas")  # more threads only spin, on matrices this small
        try:
            self._bert = Bert(folder)
            self._tokenize = tokenizer_in(folder)
            self._bert.embed([self._tokens_of("Hello")])
        except (OSError, ValueError, LookupError, RuntimeError) as error:
            raise EncoderError(name, error) from error
        self.name = name
        self.fingerprint = _fingerprint(folder / WEIGHTS)
        self._kept = KeptVectors(cache_folder() / "vectors" / f"{self.fingerprint}.sqlite")
        self._recent = LRUCache[str, Matrix](_REMEMBERED)
        self._encoding = threading.Lock()

    def encode(self, texts: Sequence[str]) -> Matrix:
        """Returns a row of unit length for each text. Recent ones are remembered, in memory."""
        texts = [text[:_MOST_CHARACTERS] for text in texts]
        with self._encoding:
            vectors = {text: self._recent[text] for text in texts if text in self._recent}
            vectors |= self._computed([text for text in texts if text not in vectors])
            self._recent.update(vectors)
        return self._stacked(texts, vectors)

    def encode_kept(self, texts: Sequence[str]) -> Matrix:
        """Encodes a configuration's texts and keeps them on disk. Not for customers' words."""
        vectors = self._kept.read(texts)
        missing = [text for text in dict.fromkeys(texts) if text not in vectors]
        for start in range(0, len(missing), _SAVED_TOGETHER):
            batch = missing[start : start + _SAVED_TOGETHER]
            vectors |= self._kept.read(batch)  # another process may be at the same work
            computed = self._computed([text for text in batch if text not in vectors])
            self._kept.write(computed)
            vectors |= computed
        return self._stacked(texts, vectors)

    def _computed(self, texts: Sequence[str]) -> dict[str, Matrix]:
        tokens = {text: self._tokens_of(text) for text in texts}
        return {
            text: vector
            for batch in _passes(tokens)
            for text, vector in zip(batch, self._bert.embed([*batch.values()]), strict=True)
        }

    def _tokens_of(self, text: str) -> list[int]:
        whole_characters = text[:_MOST_CHARACTERS].encode(errors="ignore").decode()
        *tokens, end = self._tokenize(whole_characters)
        return [*tokens[: MOST_TOKENS - 1], end]

    def _stacked(self, texts: Sequence[str], vectors: Mapping[str, Matrix]) -> Matrix:
        rows = np.array([vectors[text] for text in texts], np.float32)
        return rows.reshape(len(texts), self._bert.width)


def _passes(tokens: Mapping[str, list[int]]) -> Iterator[dict[str, list[int]]]:
    """Groups texts into passes. They are short, as attention costs the square of the length."""
    batch: dict[str, list[int]] = {}
    for text, own in tokens.items():
        if len(own) + sum(map(len, batch.values())) > MOST_TOKENS:
            yield batch
            batch = {}
        batch[text] = own
    if batch:
        yield batch


def _fingerprint(weights: Path) -> str:
    """Tells one model from another, and from a retrained one in the same folder."""
    status = weights.stat()
    identity = f"{weights.resolve()} {status.st_size} {status.st_mtime_ns}"
    return sha256(identity.encode()).hexdigest()[:16]
