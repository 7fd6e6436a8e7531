"""A tenant's requests take turns at storing work, so that another's does not wait among them."""

import asyncio
import os
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import TypeVar
from uuid import UUID
from weakref import WeakValueDictionary

from fastapi.concurrency import run_in_threadpool

AT_ONCE = int(os.environ.get("X_ONCE", 2))
LONGEST_WAIT = 1.0  # seconds; those ahead may be stuck on a locked dialog

Result = TypeVar("Result")

_places = WeakValueDictionary[UUID | None, asyncio.Semaphore]()


async def in_turn(tenant_id: UUID | None, store: Callable[[], Result]) -> Result:
    places = _places.setdefault(tenant_id, asyncio.Semaphore(AT_ONCE))
    async with AsyncExitStack() as held:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                await held.enter_async_context(places)
        return await run_in_threadpool(store)
