"""Shares a worker's threads, so that work which hangs for one owner cannot take them all."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Item = TypeVar("Item", bound=Hashable)


class Bulkhead(Generic[Item]):
    """An owner may take a thread while it holds fewer than are free.

    So one owner gets half of them, two get a third each, and as many stay free for a newcomer.
    """

    def __init__(self, threads: int) -> None:
        self.threads = threads
        self._lock = threading.Lock()
        self._held = Counter[Hashable]()
        self._waiting: defaultdict[Hashable, dict[Item, None]] = defaultdict(dict)  # ordered sets
        self._is_closed = False

    def run(self, owner: Hashable, item: Item, work: Callable[[Item], None]) -> None:
        """Never waits: an item that has no room is left to the threads that its owner holds."""
        with self._lock:
            self._waiting[owner][item] = None
        while (taken := self._take(owner)) is not None:
            try:
                work(taken)
            finally:
                with self._lock:
                    self._held[owner] -= 1

    def close(self) -> None:
        """Begin nothing more. Takes no lock, since a signal handler calls it."""
        self._is_closed = True

    def _take(self, owner: Hashable) -> Item | None:
        with self._lock:
            line, free = self._waiting[owner], self.threads - self._held.total()
            if not line or self._held[owner] >= free or self._is_closed:
                return None
            self._held[owner] += 1
            del line[item := next(iter(line))]
            return item
