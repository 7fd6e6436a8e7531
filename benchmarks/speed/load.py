"""Callers that each send a message, wait for its committed output, and send the next."""

import asyncio
import itertools
import random
import statistics
import string
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import aiohttp

from benchmarks.speed.rig import REPAIR, Rig, System, cpu_seconds

Messages = Iterator[dict[str, str]]
Dialog = Sequence[dict[str, str]]


def distinct(text: str) -> str:
    """No two alike, so that no cache helps."""
    return f"{text}, ticket {''.join(random.choices(string.ascii_lowercase, k=12))}"


def first_messages(tenant: str = REPAIR) -> Messages:
    while True:
        text = distinct("I dropped my iPhone 13")
        yield {"tenant_id": tenant, "dialog_id": str(uuid4()), "text": text}


def dialog_of(tenant: str, texts: Iterable[str], **fields: str) -> Dialog:
    shared = {"tenant_id": tenant, "dialog_id": str(uuid4()), **fields}
    return [shared | {"text": text} for text in texts]


@dataclass
class Sample:
    """Adds up over rounds."""

    latencies: list[float] = field(default_factory=list)
    rates: list[float] = field(default_factory=list)  # messages a second, in each round
    medians: list[float] = field(default_factory=list)  # of each round's latencies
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
    return converse(rig, system, _for(seconds, messages), customers=callers, into=into)


def _for(seconds: float, messages: Messages) -> Iterator[Dialog]:
    end = time.monotonic() + seconds
    for sent, message in enumerate(messages, 1):
        yield [message]
        if sent >= 2 and time.monotonic() >= end:  # a percentile needs two
            return


def converse(
    rig: Rig,
    system: System,
    dialogs: Iterable[Dialog],
    *,
    customers: int,
    pace: float = 0,
    into: Sample | None = None,
) -> Sample:
    """One round. A customer takes a whole dialog, and sends at most a message in `pace` seconds."""
    sample = into or Sample()
    sample.calls -= rig.stub("calls")
    sample.cpu_seconds -= cpu_seconds(system.processes)
    sample.database_cpu_seconds -= cpu_seconds(rig.databases)
    with system.awake():
        began, before = time.monotonic(), len(sample.latencies)
        asyncio.run(_send(system, iter(dialogs), customers, pace, sample))
        sample.rates.append((len(sample.latencies) - before) / (time.monotonic() - began))
    sample.medians.append(statistics.median(sample.latencies[before:]))
    sample.database_cpu_seconds += cpu_seconds(rig.databases)
    sample.cpu_seconds += cpu_seconds(system.processes)
    sample.calls += rig.stub("calls")
    return sample


def script_from(rig: Rig, elo: System, tenants: Iterable[str]) -> Any:
    """For the peers: the requests that elo makes for one message, and the output it commits."""
    requests = {}
    for tenant in tenants:
        sample = converse(rig, elo, [[next(first_messages(tenant))]], customers=1)
        requests[tenant] = rig.stub("latest")[-sample.calls :]
    return {"requests": requests, "output": sample.last_output}


async def _send(
    system: System, dialogs: Iterator[Dialog], customers: int, pace: float, sample: Sample
) -> None:
    urls = itertools.cycle(system.urls)

    async def talk(http: aiohttp.ClientSession, after: float) -> None:
        await asyncio.sleep(after)
        for message in itertools.chain.from_iterable(dialogs):
            began = time.perf_counter()
            async with http.post(f"{next(urls)}/elo-core-ingest?wait=120", json=message) as reply:
                output = await reply.json()
            if reply.status != 200 or not output["integrity"]["is_complete"]:
                raise RuntimeError(f"{system.name} answered {reply.status}: {output}")
            sample.latencies.append(waited := time.perf_counter() - began)
            sample.last_output = output
            await asyncio.sleep(pace - waited)

    async with aiohttp.ClientSession(headers=system.headers) as http:
        await asyncio.gather(*(talk(http, pace * n / customers) for n in range(customers)))
