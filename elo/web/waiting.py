"""Callers that wait for a worker. However many there are, they share one connection to Redis."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Annotated, Self

from fastapi import Depends, Query, Request
from redis.asyncio import Redis

from elo import broker
from elo.broker import news

LONGEST_WAIT = 120  # seconds
LOOK_ANYWAY = 2.0  # Redis may have lost the news

Wait = Annotated[float, Query(ge=0, allow_inf_nan=False)]

_Inbox = asyncio.Queue[bytes]


class Waiting:
    def __init__(self) -> None:
        self._inboxes: defaultdict[str, set[_Inbox]] = defaultdict(set)

    @classmethod
    @asynccontextmanager
    async def listening(cls) -> AsyncIterator[Self]:
        async with Redis.from_url(broker.redis_url(), socket_timeout=None) as redis:
            waiting = cls()
            listener = asyncio.create_task(waiting._listen(redis))
            yield waiting
            listener.cancel()

    @contextmanager
    def inbox_for(self, subject: str) -> Iterator[_Inbox]:
        """Open it before the work begins, or its news could pass unheard."""
        self._inboxes[subject].add(inbox := _Inbox())
        try:
            yield inbox
        finally:
            self._inboxes[subject].discard(inbox)
            if not self._inboxes[subject]:
                del self._inboxes[subject]

    async def _listen(self, redis: Redis) -> None:
        while True:
            with suppress(*broker.UNREACHABLE):
                async with redis.pubsub(ignore_subscribe_messages=True) as channel:
                    await channel.subscribe(news.channel())
                    async for message in channel.listen():
                        subject, result = news.parse(message["data"])
                        for inbox in self._inboxes.get(subject, ()):
                            inbox.put_nowait(result)
            await asyncio.sleep(0.2)


async def news_in(inbox: _Inbox, seconds: float) -> AsyncIterator[bytes]:
    """Each result as it is announced. An empty one, now and then, means: look in the database."""
    clock = asyncio.get_running_loop().time
    deadline = clock() + min(seconds, LONGEST_WAIT)
    while (left := deadline - clock()) > 0:
        try:
            async with asyncio.timeout(min(left, LOOK_ANYWAY)):
                result = await inbox.get()
        except TimeoutError:
            result = b""
        yield result


async def _waiting(request: Request) -> Waiting:
    waiting: Waiting = request.state.waiting
    return waiting


Waiter = Annotated[Waiting, Depends(_waiting)]
