"""Shares a worker's threads, so that work which hangs for one owner cannot take them all."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

Work = Callable[[], object]


class NoRoom(Exception):
    """The owner holds its share of the threads."""


class Bulkhead:
    """An owner may take a thread while it holds fewer than are free.

    So one owner gets half of them, two get a third each, and as many stay free for a newcomer.
    """

    def __init__(self, threads: int) -> None:
        self.threads = threads
        self._lock = threading.Lock()
        self._held = Counter[Hashable]()
        self._waiting: defaultdict[Hashable, dict[Hashable, Work]] = defaultdict(dict)
        self._is_closed = False

    def run(self, owner: Hashable, name: Hashable, work: Work) -> None:
        """Never waits: work that has no room is left, once a name, to its owner's threads."""
        with self._lock:
            self._waiting[owner][name] = work
        while taken := self._take(owner):
            try:
                taken()
            finally:
                self._give_back(owner)

    @contextmanager
    def place(self, owner: Hashable) -> Iterator[None]:
        """For work that cannot be left to another thread. Raises NoRoom."""
        with self._lock:
            if not self._has_room(owner):
                raise NoRoom
            self._held[owner] += 1
        try:
            yield
        finally:
            self._give_back(owner)

    def close(self) -> None:
        """Begin nothing that waits. Takes no lock, since a signal handler calls it."""
        self._is_closed = True

    def _take(self, owner: Hashable) -> Work | None:
        with self._lock:
            line = self._waiting[owner]
            if not line or not self._has_room(owner) or self._is_closed:
                return None
            self._held[owner] += 1
            return line.pop(next(iter(line)))

    def _has_room(self, owner: Hashable) -> bool:
        return self._held[owner] < self.threads - self._held.total()

    def _give_back(self, owner: Hashable) -> None:
        with self._lock:
            self._held[owner] -= 1


bulkhead = Bulkhead(threads=1)
"""This process's, for deliveries, jobs and steps. A worker sets its threads as it starts."""
