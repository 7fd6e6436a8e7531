"""Callers that wait for a worker, woken through Redis instead of polling."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Annotated, Self

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from redis.asyncio import Redis

from elo import broker
from elo.store import database
from elo.store.dialogs import intake

_LOOK_ANYWAY = 2.0  # seconds; Redis may have lost the news


Ending = tuple[str, bytes | None]
"""A turn's status, and its output as JSON once it is done."""

_News = asyncio.Queue[bytes]


class Waiting:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._by_turn: defaultdict[int, set[_News]] = defaultdict(set)
        self._just_finished = deque[int](maxlen=256)

    @classmethod
    @asynccontextmanager
    async def listening(cls) -> AsyncIterator[Self]:
        async with Redis.from_url(broker.redis_url(), socket_timeout=None) as redis:
            waiting = cls(redis)
            listener = asyncio.create_task(waiting._listen())
            yield waiting
            listener.cancel()

    async def for_turn(self, turn: int, seconds: float, *, is_new: bool = False) -> Ending:
        """As soon as the turn has finished, or the time is up."""
        news = _News()
        self._by_turn[turn].add(news)
        ending: Ending = ("pending", None)
        must_look = not is_new or seconds <= _LOOK_ANYWAY or turn in self._just_finished
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while True:
                        with suppress(*database.UNREACHABLE):  # the turn is stored: never a 503 now
                            if must_look:
                                ending = await run_in_threadpool(intake.ending_of, turn)
                        if ending[0] in ("done", "dead"):
                            break
                        if output := await _a_while_for(news):
                            return "done", output
                        must_look = True
            return ending
        finally:
            self._by_turn[turn].discard(news)
            if not self._by_turn[turn]:
                del self._by_turn[turn]

    async def for_answer(self, key: str, seconds: float) -> bytes | str | None:
        popped = await self._redis.blpop([key], seconds)
        return popped[1] if popped else None

    async def _listen(self) -> None:
        while True:
            with suppress(*broker.UNREACHABLE):
                async with self._redis.pubsub(ignore_subscribe_messages=True) as endings:
                    await endings.subscribe(broker.endings())
                    async for message in endings.listen():
                        turn, _, output = message["data"].partition(b" ")
                        self._just_finished.append(int(turn))
                        for news in self._by_turn.get(int(turn), ()):
                            news.put_nowait(output)
            await asyncio.sleep(1)


async def _a_while_for(news: _News) -> bytes | None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_LOOK_ANYWAY):
            return await news.get()
    return None


async def _waiting(request: Request) -> Waiting:
    waiting: Waiting = request.state.waiting
    return waiting


Waiter = Annotated[Waiting, Depends(_waiting)]
