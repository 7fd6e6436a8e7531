"""What one tenant does to the rest. Each trouble goes on until it is cancelled."""

import asyncio
import itertools
import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import aiohttp

from benchmarks.speed.load import first_messages
from tests.support.stack import Stack

NOISY = "00000000-0000-4000-8000-0000000000d1"
FLOOD = 2000
SENDERS = 16
HANGING = 100
WAITING = 130

_DOUBLING = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(30)}
COSTLY = ({"$ref": "#/$defs/d0", "$defs": _DOUBLING | {"d30": {}}}, {"$ref": "#"})


@dataclass
class Troubles:
    stack: Stack
    http: aiohttp.ClientSession
    deaf: socket.socket  # takes connections, and never answers

    def by_name(self) -> dict[str, Callable[[], Awaitable[object]]]:
        return {
            f"{FLOOD:,} messages by HTTP": self.flood_by_http,
            f"{FLOOD:,} messages by `elo.ingest`": self.flood_by_celery,
            f"{HANGING} jobs to a receiver that hangs": self.hanging_receiver,
            "20 costly schemas a second": self.costly_schemas,
            f"{WAITING} callers that wait": self.waiting_callers,
        }

    async def flood_by_http(self) -> None:
        messages = itertools.islice(first_messages(NOISY), FLOOD)

        async def send() -> None:
            for message in messages:
                await self._post("/elo-core-ingest", message, 202)

        await asyncio.gather(*(send() for _ in range(SENDERS)))

    async def flood_by_celery(self) -> None:
        def send_a_hundred() -> None:
            with self.stack.celery.producer_or_acquire() as producer, producer.batch():
                for message in itertools.islice(first_messages(NOISY), 100):
                    task = {"task": "elo.ingest", "id": str(uuid4()), "args": [message]}
                    producer.publish(task, routing_key="elo.turns")

        for _ in range(FLOOD // 100):
            await asyncio.to_thread(send_a_hundred)

    async def hanging_receiver(self) -> None:
        host, port = self.deaf.getsockname()
        job = {"type": "http_request", "config": {"url": f"http://{host}:{port}", "timeout": 25}}
        for _ in range(HANGING):
            await self._post("/v1/jobs", job, 202)

    async def costly_schemas(self) -> None:
        for schema in itertools.cycle(COSTLY):
            job = {"type": "llm_extraction", "config": {"message": "Hi", "output_schema": schema}}
            await asyncio.gather(self._post("/v1/jobs", job, 422), asyncio.sleep(0.05))

    async def waiting_callers(self) -> None:
        """Half wait for a turn, and half for an extraction. Each then sends its next."""

        async def call(path: str) -> None:
            for message in first_messages(NOISY):
                await self._post(path, message, 200)

        paths = ("/elo-core-ingest?wait=120", "/elo-ai-extract-v2")
        await asyncio.gather(*(call(paths[n % 2]) for n in range(WAITING)))

    async def _post(self, path: str, body: dict[str, Any], expected: int) -> None:
        async with self.http.post(path, json=body | {"tenant_id": NOISY}) as reply:
            answer = await reply.text()
        if reply.status != expected:
            raise RuntimeError(f"{path} answered {reply.status}: {answer}")
