"""Keeps a worker's threads together on one core.

Only one of them runs Python at a time. Spread over cores, they wake each other across the machine
and find its caches cold, which nearly doubles the cost of a chord.

A core is claimed in Redis under the machine's boot id, which its containers share, so no two
workers take the same one. A worker that finds none free runs on all of them.
"""

import os
import random
from contextlib import suppress
from pathlib import Path

from redis import Redis
from redis.exceptions import LockNotOwnedError
from redis.lock import Lock

BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
CLAIM_SECONDS = 5


def can_be_chosen() -> bool:
    return BOOT_ID.exists() and len(os.sched_getaffinity(0)) > 1


class CoreClaim:
    def __init__(self, redis: Redis, process: int) -> None:
        self._process, self._allowed = process, os.sched_getaffinity(process)
        self._core: int | None = None
        machine = BOOT_ID.read_text().strip()
        # In random order, since the workers of other installations claim in another Redis.
        self._claims = {
            core: Lock(redis, f"elo:core:{machine}:{core}", CLAIM_SECONDS, blocking=False)
            for core in random.sample(sorted(self._allowed), len(self._allowed))
        }

    def keep(self) -> None:
        """Call it from one thread, more often than a claim runs out."""
        if self._core is not None:
            with suppress(LockNotOwnedError):
                self._claims[self._core].reacquire()
                return
        free = next((core for core, claim in self._claims.items() if claim.acquire()), None)
        if free != self._core:
            self._core = free
            self._move_to(self._allowed if free is None else {free})

    def _move_to(self, cores: set[int]) -> None:
        """Threads that start later inherit the choice."""
        for thread in Path(f"/proc/{self._process}/task").iterdir():
            with suppress(OSError):  # the thread has ended, or a sandbox forbids it
                os.sched_setaffinity(int(thread.name), cores)
                # A thread that wakes would interrupt the one with the GIL, only to wait for it.
                os.sched_setscheduler(int(thread.name), os.SCHED_BATCH, os.sched_param(0))
