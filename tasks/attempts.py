"""Signatures carry only ids. Each worker reads what they stand for once, for all its members."""

import threading
from functools import lru_cache

from elo.store.dialogs import turns
from elo.store.dialogs.turns import Turn


class _Reading:
    def __init__(self, turn: int, attempt: int) -> None:
        self._key = (turn, attempt)
        self._lock = threading.Lock()
        self._turn: Turn | None = None

    def result(self) -> Turn | None:
        if not self._turn:
            with self._lock:
                self._turn = self._turn or turns.read(*self._key)
        return self._turn


_reading = lru_cache(maxsize=256)(_Reading)


def read(turn: int, attempt: int) -> Turn | None:
    return _reading(turn, attempt).result()
