"""One seed, from starting the servers to the findings."""

import shutil
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import httpx

from benchmarks.chaos import checker, evidence, jobs, script, tenants
from benchmarks.chaos.closure import Closure
from benchmarks.chaos.conductor import PATIENCE, Conductor
from benchmarks.chaos.evidence import Record
from benchmarks.chaos.faults import Faults, Recovery
from benchmarks.chaos.findings import Finding, Harm
from benchmarks.chaos.outside import Outside
from benchmarks.chaos.redis_watch import RedisWatch
from benchmarks.chaos.sabotage import sabotaged
from benchmarks.chaos.script import Size
from benchmarks.chaos.senders import Clock, Sender
from elo.local.ports import LOOPBACK, free_port
from tests.support.servers import Servers
from tests.support.stack import Stack
from tests.support.waiting import eventually

MODEL_TIMEOUT = 10
WORKERS = sum(script.PROCESSES[kind] for kind in ("worker", "agents", "courier"))
CRASH = "Unrecoverable error"  # Celery's words
ROOT = Path(__file__).resolve().parents[2]  # from which the workers import the ledger's workflow

# Avito's of three tenants, and VK's. What is written before these first looks gets no answer.
_CURSORS = "SELECT count(*) >= 4 FROM elo_channel_states WHERE cursor IS NOT NULL"


@dataclass(frozen=True)
class Report:
    findings: Sequence[Finding]
    recoveries: Sequence[Recovery]
    counts: dict[str, int]  # what was done, and how hard the faults bit
    repeated: Counter[str]
    seconds: float


def run(seed: int, size: Size, *, sabotage: bool = False, logs: Path | None = None) -> Report:
    """`logs` is a folder in which to keep the processes' logs."""
    began, play = time.monotonic(), script.write(seed, size, datetime.now(UTC).date())
    with ExitStack() as cleanup:
        outside = Outside(cleanup.enter_context(httpx.Client(timeout=15, trust_env=False)))
        stack = _start(cleanup, outside, sabotage)
        if logs:
            cleanup.callback(shutil.copytree, stack.folder, logs, dirs_exist_ok=True)
        clock, redis = Clock(), RedisWatch(stack.redis)
        faults = Faults(stack, outside, redis)
        senders = [Sender(part, stack, outside, clock) for part in play.parts]
        closure = Closure(stack, outside, clock, datetime.now(UTC).date())
        Conductor(stack, clock, faults, redis).perform(play, senders, closure, size.is_hurried)

        findings = list(_ailments(stack, faults.found_dead))
        records = _records(stack, senders, outside)
        for part in play.parts:
            if part.way == tenants.LIST:
                tallies = list(redis.tallies[part.name].values())
                findings += jobs.check(part, tallies, outside.echo.keys, redis.wiped)
            else:
                findings += checker.check(part, records[part.name], faults.spells, redis.wiped)
        findings += checker.check_diary(records.values())
        findings += closure.findings()
        counts = _counts(stack, play, records, outside)
        counts["customers told of a closure"] = len(closure.told("appointment_apology"))
        counts["freed times offered"] = len(closure.told("appointment_offered"))
    repeated = sum((sender.repeated for sender in senders), Counter[str]())
    return Report(findings, faults.recoveries, counts, repeated, time.monotonic() - began)


def _start(cleanup: ExitStack, outside: Outside, sabotage: bool) -> Stack:
    servers, port = cleanup.enter_context(Servers()), free_port()
    environment = {"PORT": str(port), "ELO_LLM_TIMEOUT": str(MODEL_TIMEOUT)}
    environment["PYTHONPATH"] = str(ROOT)
    for service in outside.services.values():
        environment |= service.environment
        for server in service.servers:
            cleanup.enter_context(server)
    stubs, url = outside.messengers.stubs, f"http://{LOOPBACK}:{port}"
    config = tenants.write_config(servers.folder / "config", stubs, url)
    if sabotage:
        cleanup.enter_context(sabotaged(servers.folder / "sabotaged"))
    stack = Stack(servers, environment, config=config, processes=script.PROCESSES)
    cleanup.enter_context(stack)
    if (connected := stack.elo("channels", "connect")).returncode:
        raise RuntimeError(connected.stdout + connected.stderr)
    eventually(lambda: stack.sql(_CURSORS)[0][0])
    return stack


def _records(stack: Stack, senders: Sequence[Sender], outside: Outside) -> dict[str, Record]:
    """By the part's name."""
    stack.wait_for("web")
    stored, records = evidence.stored(stack), {}
    for sender in senders:
        record = records[sender.part.name] = stored[sender.way.dialog_id]
        record.acknowledged, record.chat = sender.acknowledged, sender.way.chat()
        record.posts = list(outside.block3.log[sender.way.dialog_id])
    return records


def _ailments(stack: Stack, found_dead: Sequence[str]) -> Iterator[Finding]:
    """One deaf worker would go unnoticed while its twin did the work."""

    def listening() -> int:
        return sum(client["cmd"] == "brpop" for client in stack.redis.client_list())

    try:
        eventually(lambda: listening() >= WORKERS, PATIENCE, interval=0.2)
    except AssertionError:
        yield Finding(Harm.STUCK, f"only {listening()} of {WORKERS} workers wait for tasks")
    for name, process in stack.processes.items():
        # A worker that has crashed still runs for a while, and may be killed in that time.
        if not process.is_running or name in found_dead or CRASH in stack.logs(name):
            yield Finding(Harm.STUCK, f"{name} stopped by itself")
    for kind, reason in stack.sql("SELECT kind, reason FROM elo_dead_letters"):
        yield Finding(Harm.DEAD_LETTER, f"{kind}: {reason}")


def _counts(
    stack: Stack, play: script.Script, records: Mapping[str, Record], outside: Outside
) -> dict[str, int]:
    ((retried, most),) = stack.sql(
        "SELECT count(*) FILTER (WHERE attempt > 1), max(attempt) FROM elo_turns"
    )
    by_way = Counter(part.way for part in play.parts for _ in records[part.name].turns)
    sent_as_tasks = sum(len(part.messages) for part in play.parts if part.way == tenants.TASK)
    turns = [turn for record in records.values() for turn in record.turns]
    posts = [post.key for record in records.values() for post in record.posts]
    events = [event.split() for record in records.values() for event in record.events]
    plain = Counter(what for what, *moment in events if not moment)
    diary = Counter(what for what, *moment in events if moment)
    return {
        "messages stored": len(turns),
        **{f"  by {way}": by_way[way] for way in tenants.LEDGER_BY_WAY},
        "unawaited tasks lost in a wipe": sent_as_tasks - by_way[tenants.TASK],
        "list jobs done": len(outside.echo.keys),
        "runs done": plain["done"],
        "runs expired": plain["cancelled"],
        "nudges": plain["reminder"],
        **{f"appointments {what}": diary[what] for what in ("booked", "moved", "cancelled")},
        "reminders of a visit": diary["reminder"],
        "faults": len(play.faults),
        "turns begun again": retried,
        "most attempts at a turn": most,
        "turns flagged incomplete": sum(map(checker.is_incomplete, turns)),
        "deliveries repeated": len(posts) - len(set(posts)),
    }
