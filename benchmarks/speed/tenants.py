"""How much one tenant's trouble slows the turns, jobs and runs of others.

Times are PostgreSQL's own, from the transaction that stores the work to the one that ends it.
"""

import asyncio
import itertools
import socket
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp
import yaml

from benchmarks.speed.load import first_messages
from benchmarks.speed.rig import REPAIR, Options, Rig
from benchmarks.speed.troubles import NOISY, Troubles
from benchmarks.speed.verdicts import Verdict, print_table
from elo.local.ports import LOOPBACK
from tests.support.stack import Stack

AT_MOST = 3
SECONDS = 18  # of each trouble
IDLE_SECONDS = 4  # before each
PAUSE = 0.03  # between the quiet tenants' requests
RUNNER = "00000000-0000-4000-8000-0000000000d2"

_TIMES = {
    "Turn": "SELECT finished_at - accepted_at FROM elo_turns WHERE tenant_id = :repair",
    "Job": "SELECT finished_at - created_at FROM elo_jobs WHERE tenant_id = :repair",
    "Run": "SELECT updated_at - created_at FROM elo_runs WHERE status = 'done'",
}
_FAILED = """
    SELECT reason FROM elo_dead_letters WHERE tenant_id != :noisy
    UNION SELECT status FROM elo_runs WHERE status != 'done'
"""

Times = dict[str, list[float]]


def tenants(rig: Rig, options: Options) -> list[Verdict]:
    """In `rules` mode, where a flood takes all the processor that it is given."""
    _add_tenants(rig)
    with (
        socket.create_server((LOOPBACK, 0), backlog=1024) as deaf,
        rig.elo("rules", ELO_ALLOWED_HOSTS=LOOPBACK) as stack,
    ):
        idle, troubled = asyncio.run(_measure(rig, stack, deaf, options.size))
    ratios = {
        (trouble, kind): _p95(times[kind]) / _p95(idle[kind])
        for trouble, (times, _) in troubled.items()
        for kind in _TIMES
    }
    rows = [["None", *(f"{_p95(idle[kind]):.0f}" for kind in _TIMES), str(len(idle["Run"])), ""]]
    for trouble, (times, rate) in troubled.items():
        cells = (f"{_p95(times[kind]):.0f} (×{ratios[trouble, kind]:.1f})" for kind in _TIMES)
        rows.append([trouble, *cells, str(len(times["Run"])), f"{rate:.0f}"])
    headings = (f"{kind}, p95 ms" for kind in _TIMES)
    print_table(["Another tenant's trouble", *headings, "Of each", "Its own turns/s"], rows)
    return [
        Verdict(f"{kind} beside {trouble}, to idle", ratio, at_most=AT_MOST)
        for (trouble, kind), ratio in ratios.items()
    ]


def _add_tenants(rig: Rig) -> None:
    repair = yaml.safe_load((rig.config / "tenants/repair.yaml").read_text())
    rig.add_config("tenants/noisy.yaml", repair | {"id": NOISY})
    working = {"behavior_type": "WAIT_EXTERNAL", "workflow": f"{__package__}.flows:at_once"}
    stages = [{"code": "working", **working}, {"code": "done", "behavior_type": "TERMINAL_SUCCESS"}]
    rig.add_config("verticals/runner.yaml", {"stages": stages})
    rig.add_config("tenants/runner.yaml", {"id": RUNNER, "vertical": "runner"})


async def _measure(
    rig: Rig, stack: Stack, deaf: socket.socket, size: float
) -> tuple[Times, dict[str, tuple[Times, float]]]:
    """Idle times are gathered before each trouble, so that the machine's drift is in both."""
    idle: Times = {kind: [] for kind in _TIMES}
    troubled = {}
    async with aiohttp.ClientSession(
        stack.url, headers=dict(stack.http.headers), connector=aiohttp.TCPConnector(limit=0)
    ) as http:
        quiet = _Quiet(stack, http, f"{rig.stub_url}/calls")
        await quiet.times(8)  # warms up
        troubles = Troubles(stack, http, deaf).by_name()
        for name, trouble in troubles.items():
            for kind, times in (await quiet.times(IDLE_SECONDS * size)).items():
                idle[kind] += times
            troubled[name] = await _beside(trouble, quiet, SECONDS * size)
            await _clear_up(stack)
    return idle, troubled


async def _beside(
    trouble: Callable[[], Awaitable[object]], quiet: "_Quiet", seconds: float
) -> tuple[Times, float]:
    going = asyncio.ensure_future(trouble())
    began = time.monotonic()
    times = await quiet.times(seconds)
    done = "SELECT count(*) FROM elo_turns WHERE tenant_id = :noisy AND status = 'done'"
    rate = quiet.stack.sql(done, noisy=NOISY)[0][0] / (time.monotonic() - began)
    going.cancel()
    with suppress(asyncio.CancelledError):
        await going
    return times, rate


async def _clear_up(stack: Stack) -> None:
    stack.redis.delete("elo.turns")
    stack.sql("DELETE FROM elo_jobs WHERE tenant_id = :noisy", noisy=NOISY)
    while True:  # requests may still be under way
        await asyncio.sleep(0.5)
        left = stack.sql("DELETE FROM elo_turns WHERE tenant_id = :noisy RETURNING id", noisy=NOISY)
        if not left and not stack.redis.keys("elo.extract*"):
            return


class _Quiet:
    """Tenants that send a message, a job and a run, each when the one before has ended."""

    def __init__(self, stack: Stack, http: aiohttp.ClientSession, receiver: str) -> None:
        self.stack, self._http = stack, http
        call = {"url": receiver, "method": "GET"}
        self._job = {"tenant_id": REPAIR, "type": "http_request", "config": call}

    async def times(self, seconds: float) -> Times:
        end = time.monotonic() + seconds
        for sent in itertools.count():
            if sent >= 2 and time.monotonic() >= end:  # a percentile needs two
                break
            await self._ask("POST", "/elo-core-ingest?wait=120", next(first_messages(REPAIR)))
            await self._ask("POST", "/v1/jobs?wait=120", self._job)
            run = await self._ask("POST", "/v1/runs", {"tenant_id": RUNNER, "input": {}})
            while run["status"] == "running":
                run = await self._ask("GET", f"/v1/runs/{run['id']}", None)
        return self._collect()

    async def _ask(self, method: str, path: str, body: object) -> dict[str, str]:
        async with self._http.request(method, path, json=body, raise_for_status=True) as reply:
            answer: dict[str, str] = await reply.json()
        await asyncio.sleep(PAUSE)
        return answer

    def _collect(self) -> Times:
        sql = self.stack.sql
        if failed := sql(_FAILED, noisy=NOISY):
            raise RuntimeError(f"a quiet tenant's work failed: {failed}")
        times = {
            kind: [took.total_seconds() * 1000 for (took,) in sql(query, repair=REPAIR)]
            for kind, query in _TIMES.items()
        }
        for table in ("elo_jobs", "elo_t_dialogs"):
            sql(f"DELETE FROM {table} WHERE tenant_id != :noisy", noisy=NOISY)
        return times


def _p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]
