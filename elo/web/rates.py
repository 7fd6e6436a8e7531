"""Limits on requests. Each web process counts for itself, so they hold while Redis is away."""

import time
from uuid import UUID

from fastapi import Request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from elo.settings import settings
from elo.web.errors import HttpError

BURST_SECONDS = 5

_counts = MemoryStorage()
_fixed = FixedWindowRateLimiter(_counts)
_recent: dict[UUID, tuple[float, float]] = {}  # the requests that still count, and as of when


def count(tenant_id: UUID) -> None:
    """Counts a request for the tenant, and refuses it past ELO_MAX_RATE.

    This is a leaky bucket. The storage of `limits` would start a thread for nearly every request.
    """
    rate, now = settings().max_rate, time.monotonic()
    requests, since = _recent.get(tenant_id, (0, now))
    requests = max(requests - (now - since) * rate, 0) + 1
    if requests > rate * BURST_SECONDS:
        cause = f"sends more than {rate} requests a second, which is ELO_MAX_RATE"
        raise HttpError(429, "tenant_id", cause, {"Retry-After": "1"})
    _recent[tenant_id] = requests, now


def limit(what: str, who: object, a_minute: int) -> None:
    """Counts one of what a stranger may do only so often."""
    if not _fixed.hit(RateLimitItemPerMinute(a_minute), what, str(who)):
        raise HttpError(429, None, f"more than {a_minute} {what} a minute", {"Retry-After": "10"})


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""
