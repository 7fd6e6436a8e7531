"""Limits on requests. Each web process counts for itself, so they hold while Redis is away."""

from uuid import UUID

from fastapi import Request
from limits import RateLimitItemPerMinute, RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, SlidingWindowCounterRateLimiter

from elo.settings import settings
from elo.web.errors import HttpError

BURST_SECONDS = 5

_counts = MemoryStorage()
_sliding, _fixed = SlidingWindowCounterRateLimiter(_counts), FixedWindowRateLimiter(_counts)


def count(tenant_id: UUID) -> None:
    """Counts a request for the tenant, and refuses it past ELO_MAX_RATE."""
    rate = settings().max_rate
    if not _sliding.hit(
        RateLimitItemPerSecond(rate * BURST_SECONDS, BURST_SECONDS), str(tenant_id)
    ):
        cause = f"sends more than {rate} requests a second, which is ELO_MAX_RATE"
        raise HttpError(429, "tenant_id", cause, {"Retry-After": "1"})


def limit(what: str, who: object, a_minute: int) -> None:
    """Counts one of what a stranger may do only so often."""
    if not _fixed.hit(RateLimitItemPerMinute(a_minute), what, str(who)):
        raise HttpError(429, None, f"more than {a_minute} {what} a minute", {"Retry-After": "10"})


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""
