"""The encoder itself: texts in, vectors out, and no text encoded more often than it must be."""

import atexit
import ctypes
import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from cachetools import LRUCache, cached
from threadpoolctl import threadpool_limits

from elo.encoder.files import EncoderError, fingerprint_of, graph_for
from elo.encoder.kept import KeptVectors
from elo.encoder.model import INPUT, Model
from elo.encoder.tokens import tokenizer_in
from elo.encoder.weights import Matrix
from elo.settings import cache_folder

MOST_TOKENS = 128  # of a text: about 90 words
_MOST_CHARACTERS = 1_000
_REMEMBERED = 1_024  # texts
_SAVED_TOGETHER = 64  # texts

# One text runs at a time, which bounds the working memory. An exit waits for it, because a daemon
# thread that is ended inside the C++ libraries aborts the process.
_running = threading.RLock()
atexit.register(_running.acquire)


class Encoder:
    """Safe to share among threads. Only a text's first `MOST_TOKENS` tokens count."""

    def __init__(self, name: str, folder: Path) -> None:
        threadpool_limits(1, user_api="blas")  # on vectors this small, more threads only spin
        try:
            self._model = Model(folder)
            with _running:
                self._tokenize = tokenizer_in(folder)
                self._session = _session_for(graph_for(folder))
            self._computed("Hello")
        except Exception as error:  # ONNX Runtime's errors have no narrower base
            raise EncoderError(name, error) from error
        with suppress(AttributeError):  # only glibc has it
            ctypes.CDLL(None).malloc_trim(0)  # gives back the 20 MB that loading used
        self.name = name
        self.fingerprint = fingerprint_of(folder)
        self._kept = KeptVectors(cache_folder() / "vectors" / f"{self.fingerprint}.sqlite")
        recent = LRUCache[Any, Matrix](_REMEMBERED)
        self._remembered = cached(recent, condition=threading.Condition())(self._computed)

    def encode(self, texts: Sequence[str]) -> Matrix:
        """Returns a row of unit length for each text. Recent ones are remembered, in memory."""
        return self._stacked([self._remembered(text[:_MOST_CHARACTERS]) for text in texts])

    def encode_kept(self, texts: Sequence[str]) -> Matrix:
        """Encodes a configuration's texts and keeps them on disk. Not for customers' words."""
        vectors = self._kept.read(texts)
        missing = [text for text in dict.fromkeys(texts) if text not in vectors]
        for start in range(0, len(missing), _SAVED_TOGETHER):
            batch = missing[start : start + _SAVED_TOGETHER]
            vectors |= self._kept.read(batch)  # another process may be at the same work
            computed = {text: self._computed(text) for text in batch if text not in vectors}
            self._kept.write(computed)
            vectors |= computed
        return self._stacked([vectors[text] for text in texts])

    def _computed(self, text: str) -> Matrix:
        """Runs one text alone: rounding to bytes would make it depend on others in its pass."""
        with _running:
            *tokens, end = self._tokenize(text[:_MOST_CHARACTERS].encode(errors="ignore").decode())
        embedded = self._model.embedded([*tokens[: MOST_TOKENS - 1], end])
        with _running:
            [[states]] = self._session.run(None, {INPUT: embedded[None]})
        return self._model.pooled(states)

    def _stacked(self, vectors: Sequence[Matrix]) -> Matrix:
        return np.array(vectors, np.float32).reshape(len(vectors), self._model.width)


def _session_for(graph: Path) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or it reports to Microsoft from its import on
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # which would keep what the longest text needed
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
