"""Keeps one model's vectors on disk, under the hashes of their texts, for all processes."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

import numpy as np

from elo.encoder.weights import Matrix

log = logging.getLogger(__name__)

_LOCK_SECONDS = 30


class KeptVectors:
    """A cache that cannot be read or written costs time, and nothing else."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._has_failed = False

    def read(self, texts: Iterable[str]) -> dict[str, Matrix]:
        found: dict[str, Matrix] = {}
        with self._tolerating_faults(), closing(self._connect()) as database:
            for text in texts:
                query = database.execute("SELECT vector FROM vectors WHERE text = ?", [_hash(text)])
                if row := query.fetchone():
                    found[text] = np.frombuffer(row[0], np.float32)
        return found

    def write(self, vectors: Mapping[str, Matrix]) -> None:
        rows = [(_hash(text), vector.tobytes()) for text, vector in vectors.items()]
        with self._tolerating_faults(), closing(self._connect()) as database, database:
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path, timeout=_LOCK_SECONDS)
        try:
            database.execute("CREATE TABLE IF NOT EXISTS vectors (text BLOB PRIMARY KEY, vector)")
        except sqlite3.Error:
            database.close()
            raise
        return database

    @contextmanager
    def _tolerating_faults(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            if not self._has_failed:
                log.warning("Each start will encode again, as %s fails: %s", self._path, error)
            self._has_failed = True


def _hash(text: str) -> bytes:
    return sha256(text.encode(errors="replace")).digest()
