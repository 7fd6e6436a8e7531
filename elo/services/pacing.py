"""While other tenants are being served, a flood leaves most of a worker's processor free.

Priorities are not enough: a task that is taken first still shares the interpreter with all
that are in hand, and the machine with every busy process.
"""

import threading
import time
from collections.abc import Callable
from uuid import UUID

from cachetools.func import ttl_cache

from elo import broker
from elo.settings import settings

SERVED_SECONDS = 10
LONGEST_WAIT = 0.25  # seconds, so that a flood moves however busy the others keep a worker

_SERVED = "elo:served"


@ttl_cache(ttl=1)  # so that a process tells Redis of a tenant once a second
def note_served(tenant_id: UUID | None) -> None:
    """For work in a short line, or two floods would hold each other back."""
    broker.redis().zadd(_SERVED, {str(tenant_id): time.time()})


def are_others_served(tenant_id: UUID) -> bool:
    lately = broker.redis().zrangebyscore(_SERVED, time.time() - SERVED_SECONDS, "inf", 0, 2)
    return any(each != str(tenant_id).encode() for each in lately)


class Pace:
    """Waiting for a model takes no processor time, so it holds nothing back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._mark()

    def wait(self) -> None:
        """Until the process has computed for no more than its share since the last wait."""
        with self._lock:
            deadline = time.monotonic() + LONGEST_WAIT
            while (pause := min(self._rest_owed(), deadline - time.monotonic())) > 0:
                time.sleep(pause)
            self._mark()

    def run(self, work: Callable[[], object]) -> None:
        self.wait()
        work()

    def _rest_owed(self) -> float:
        computed = time.process_time() - self._computed
        return computed / settings().flood_share - (time.monotonic() - self._since)

    def _mark(self) -> None:
        self._since, self._computed = time.monotonic(), time.process_time()


pace = Pace()
"""This process's, for all floods together."""
