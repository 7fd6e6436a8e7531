"""A tenant's flood is stored one request at a time, so that another's does not wait among them."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import TypeVar
from uuid import UUID
from weakref import WeakValueDictionary

from fastapi.concurrency import run_in_threadpool

LONGEST_WAIT = 1.0  # seconds; the one ahead may be stuck on a locked dialog

Stored = TypeVar("Stored")

_locks = WeakValueDictionary[UUID | None, asyncio.Lock]()


async def in_turn(tenant_id: UUID | None, wait: float, store: Callable[[], Stored]) -> Stored:
    """Callers that `wait` for their results go no faster than the workers, and need not queue."""
    async with AsyncExitStack() as held:
        if wait < LONGEST_WAIT:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT):
                    await held.enter_async_context(_locks.setdefault(tenant_id, asyncio.Lock()))
        return await run_in_threadpool(store)
