"""The limit on a tenant's requests. Each web process counts for itself, so it needs no server."""

import threading
import time
from collections.abc import Callable
from uuid import UUID

from elo.settings import settings
from elo.web.errors import HttpError

BURST_SECONDS = 5


class Rates:
    """A token bucket for each tenant."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._buckets: dict[UUID, tuple[float, float]] = {}  # tokens, and when there were so many

    def count(self, tenant_id: UUID) -> None:
        rate = settings().max_rate
        full = rate * BURST_SECONDS
        with self._lock:
            now = self._clock()
            tokens, then = self._buckets.get(tenant_id, (full, now))
            tokens = min(tokens + (now - then) * rate, full)
            if tokens >= 1:
                self._buckets[tenant_id] = tokens - 1, now
                return
        cause = f"sends more than {rate} requests a second, which is ELO_MAX_RATE"
        raise HttpError(429, "tenant_id", cause, {"Retry-After": "1"})


rates = Rates()
