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
from elo.domain.values import Json
from elo.store import database, intake

_LOOK_ANYWAY = 2.0  # seconds; Redis may have lost the news


class Waiting:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._by_turn: defaultdict[int, set[asyncio.Event]] = defaultdict(set)
        self._just_finished = deque[int](maxlen=256)

    @classmethod
    @asynccontextmanager
    async def listening(cls) -> AsyncIterator[Self]:
        async with Redis.from_url(broker.redis_url(), socket_timeout=None) as redis:
            waiting = cls(redis)
            listener = asyncio.create_task(waiting._listen())
            yield waiting
            listener.cancel()

    async def for_turn(
        self, turn: int, seconds: float, *, is_new: bool = False
    ) -> tuple[str, Json | None]:
        """The turn's status and output, as soon as it has finished or the time is up."""
        finished = asyncio.Event()
        self._by_turn[turn].add(finished)
        ending: tuple[str, Json | None] = ("pending", None)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    if is_new and seconds > _LOOK_ANYWAY and turn not in self._just_finished:
                        await _a_while_for(finished)
                    while True:
                        with suppress(*database.UNREACHABLE):  # the turn is stored: never a 503 now
                            ending = await run_in_threadpool(intake.ending_of, turn)
                        if ending[0] in ("done", "dead"):
                            break
                        await _a_while_for(finished)
            return ending
        finally:
            self._by_turn[turn].discard(finished)
            if not self._by_turn[turn]:
                del self._by_turn[turn]

    async def for_answer(self, key: str, seconds: float) -> bytes | str | None:
        popped = await self._redis.blpop([key], seconds)
        return popped[1] if popped else None

    async def _listen(self) -> None:
        while True:
            with suppress(*broker.UNREACHABLE):
                async with self._redis.pubsub(ignore_subscribe_messages=True) as news:
                    await news.subscribe(broker.FINISHED_TURNS)
                    async for message in news.listen():
                        self._just_finished.append(turn := int(message["data"]))
                        for finished in self._by_turn.get(turn, ()):
                            finished.set()
            await asyncio.sleep(1)


async def _a_while_for(news: asyncio.Event) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(_LOOK_ANYWAY):
            await news.wait()
    news.clear()


async def _waiting(request: Request) -> Waiting:
    waiting: Waiting = request.state.waiting
    return waiting


Waiter = Annotated[Waiting, Depends(_waiting)]
