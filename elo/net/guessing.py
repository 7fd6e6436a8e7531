"""Slows down guessing at the administrator's key, without locking out whoever has it.

An address may try 20 wrong keys a minute, and after those one a second. Only a wrong key uses up a
try, so a right one from the same address waits a second at most. Each process counts for itself.
"""

import asyncio
import secrets
from hashlib import sha256

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

FREE_TRIES, LATER_TRIES, _ONCE = parse("20/minute"), parse("1/second"), parse("1/minute")

_limiter = FixedWindowRateLimiter(MemoryStorage())


class TooManyGuesses(Exception):
    """The key is wrong, or was not looked at."""


async def is_right(given: str, secret: str, address: str) -> bool:
    """Compares the two. Past the address's free tries, it raises where it would say no."""
    has_free_try = _limiter.test(FREE_TRIES, address)
    if not has_free_try and not _limiter.test(LATER_TRIES, address):
        await asyncio.sleep(LATER_TRIES.get_expiry())
        if not _limiter.test(LATER_TRIES, address):
            raise TooManyGuesses
    tried = given.encode(errors="replace")
    if secrets.compare_digest(tried, secret.encode()):
        return True
    if not has_free_try:
        _limiter.hit(LATER_TRIES, address)
        raise TooManyGuesses
    if _limiter.hit(_ONCE, address, sha256(tried).hexdigest()):  # an app may repeat a revoked key
        _limiter.hit(FREE_TRIES, address)
    return False
