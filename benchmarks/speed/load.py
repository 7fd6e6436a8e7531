"""Callers that each send a message, wait for its committed output, and send the next."""

import asyncio
import itertools
import random
import statistics
import string
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import aiohttp

from benchmarks.speed.rig import REPAIR, Rig, System, cpu_seconds

Messages = Iterator[dict[str, str]]


def distinct(text: str) -> str:
    """No two alike, so that no cache helps."""
    return f"{text}, ticket {''.join(random.choices(string.ascii_lowercase, k=12))}"


def first_messages(tenant: str = REPAIR) -> Messages:
    while True:
        text = distinct("I dropped my iPhone 13")
        yield {"tenant_id": tenant, "dialog_id": str(uuid4()), "text": text}


@dataclass
class Sample:
    """Adds up over rounds."""

    latencies: list[float] = field(default_factory=list)
    rates: list[float] = field(default_factory=list)  # messages a second, in each round
    cpu_seconds: float = 0
    database_cpu_seconds: float = 0
    calls: int = 0
    last_output: Any = None

    def percentile_ms(self, percent: int) -> float:
        return statistics.quantiles(self.latencies, n=100, method="inclusive")[percent - 1] * 1000

    @property
    def rate(self) -> float:
        return statistics.median(self.rates)

    def per_message(self, total: float) -> float:
        return total / len(self.latencies)


def measure(
    rig: Rig,
    system: System,
    messages: Messages,
    *,
    callers: int,
    seconds: float,
    into: Sample | None = None,
) -> Sample:
    """One round. It ends when the time or the messages run out, and every caller has its answer."""
    sample = into or Sample()
    sample.calls -= rig.stub("calls")
    sample.cpu_seconds -= cpu_seconds(system.processes)
    sample.database_cpu_seconds -= cpu_seconds(rig.databases)
    began, before = time.monotonic(), len(sample.latencies)
    in_time = itertools.takewhile(lambda _: time.monotonic() < began + seconds, messages)
    asyncio.run(_send(system, in_time, callers, sample))
    sample.rates.append((len(sample.latencies) - before) / (time.monotonic() - began))
    sample.database_cpu_seconds += cpu_seconds(rig.databases)
    sample.cpu_seconds += cpu_seconds(system.processes)
    sample.calls += rig.stub("calls")
    return sample


async def _send(system: System, messages: Messages, callers: int, sample: Sample) -> None:
    urls = itertools.cycle(system.urls)

    async def call(http: aiohttp.ClientSession) -> None:
        for message in messages:
            began = time.perf_counter()
            async with http.post(f"{next(urls)}/elo-core-ingest?wait=120", json=message) as reply:
                output = await reply.json()
            if reply.status != 200 or not output["integrity"]["is_complete"]:
                raise RuntimeError(f"{system.name} answered {reply.status}: {output}")
            sample.latencies.append(time.perf_counter() - began)
            sample.last_output = output

    async with aiohttp.ClientSession(headers=system.headers) as http:
        await asyncio.gather(*(call(http) for _ in range(callers)))
