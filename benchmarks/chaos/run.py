"""One seed, from starting the servers to the findings."""

import shutil
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.chaos import checker, evidence, ledger, script
from benchmarks.chaos.checker import Finding, Harm
from benchmarks.chaos.faults import Faults, Recovery
from benchmarks.chaos.outside import Block3, Model
from benchmarks.chaos.sabotage import sabotaged
from benchmarks.chaos.script import Script, Size
from benchmarks.chaos.senders import Clock, Senders
from tests.support.servers import Servers
from tests.support.stack import Stack
from tests.support.waiting import eventually

MODEL_TIMEOUT = 10
AFTERMATH = MODEL_TIMEOUT + 20  # how long after the model's fault a turn may still suffer from it
PATIENCE = 90  # seconds without progress; the sweep may pause for 60
WORKERS = sum(script.PROCESSES[kind] for kind in ("worker", "agents", "courier"))
CRASH = "Unrecoverable error"  # Celery's words

_PROGRESS = """
SELECT
    2 * (SELECT count(finished_at) FROM elo_turns) + 2 * (SELECT count(*) FROM elo_events)
        - (SELECT count(*) FROM elo_deliveries),  -- one for making each, one for delivering it
    EXISTS (
        SELECT FROM elo_turns WHERE finished_at IS NULL
        UNION ALL SELECT FROM elo_runs WHERE status = 'running'
        UNION ALL SELECT FROM elo_deliveries)
"""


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
    model, block3 = Model(), Block3()
    with ExitStack() as cleanup:
        stack = _start(cleanup, model, block3, sabotage)
        if logs:
            cleanup.callback(shutil.copytree, stack.folder, logs, dirs_exist_ok=True)
        clock, faults = Clock(), Faults(stack, model, block3)
        senders = Senders(stack.http, clock, block3)
        with ThreadPoolExecutor(len(play.parts) + len(play.faults)) as threads:
            try:
                playing = [threads.submit(senders.play, part) for part in play.parts]
                _conduct(play, clock, faults, threads)
                _settle(stack, playing)
            finally:
                clock.stopped.set()
        for sender in playing:
            sender.result()

        findings = list(_ailments(stack, faults.found_dead))
        records = evidence.gather(stack, senders.acknowledged, block3.log)
        spells = [(start, end + AFTERMATH) for start, end in model.spells]
        for part in play.parts:
            findings += checker.check(part, records[part.dialog_id], spells)
        findings += checker.check_diary(records.values())
        counts = _counts(stack, play, list(records.values()))
    return Report(findings, faults.recoveries, counts, senders.repeated, time.monotonic() - began)


def _start(cleanup: ExitStack, model: Model, block3: Block3, sabotage: bool) -> Stack:
    servers = cleanup.enter_context(Servers())
    receiver = cleanup.enter_context(block3.server).url
    environment = cleanup.enter_context(model.server).environment | {
        "ELO_LLM_TIMEOUT": str(MODEL_TIMEOUT),
        "ELO_BLOCK3_URL": f"{receiver}/block3",
        "ELO_EVENTS_URL": f"{receiver}/events",
    }
    config = ledger.write_config(servers.folder / "config")
    if sabotage:
        cleanup.enter_context(sabotaged(servers.folder / "sabotaged"))
    return cleanup.enter_context(
        Stack(servers, environment, config=config, processes=script.PROCESSES)
    )


def _conduct(play: Script, clock: Clock, faults: Faults, threads: ThreadPoolExecutor) -> None:
    dealt = []
    for fault in play.faults:
        clock.run_until(fault.at)
        dealt.append(threads.submit(faults.deal, fault))
        if fault.is_alone:
            clock.run_until(fault.at + script.ALONE - 1)
            dealt[-1].result()
    clock.run_until(play.seconds)
    for each in dealt:
        each.result()


def _settle(stack: Stack, playing: Sequence[Future[None]]) -> None:
    """Until all is finished, or nothing gets finished any more. A slow machine is not stuck."""
    most_done, deadline = -1, 0.0
    while True:
        is_sending = not all(sender.done() for sender in playing)
        ((done, is_busy),) = stack.sql(_PROGRESS)
        if done > most_done:
            most_done, deadline = done, time.monotonic() + PATIENCE
        if not (is_sending or is_busy) or time.monotonic() > deadline:
            return
        time.sleep(0.5)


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


def _counts(stack: Stack, play: Script, records: Sequence[evidence.Record]) -> dict[str, int]:
    ((retried, most),) = stack.sql(
        "SELECT count(*) FILTER (WHERE attempt > 1), max(attempt) FROM elo_turns"
    )
    posts = [post.key for record in records for post in record.posts]
    changes = Counter(event.split()[0] for record in records for event in record.events)
    return {
        "messages acknowledged": sum(len(record.acknowledged) for record in records),
        "dialogs": len(play.parts),
        "runs done": sum(record.runs.count("done") for record in records),
        **{f"appointments {what}": changes[what] for what in ("booked", "moved", "cancelled")},
        "faults": len(play.faults),
        "turns begun again": retried,
        "most attempts at a turn": most,
        "turns flagged incomplete": sum(
            checker.is_incomplete(turn) for record in records for turn in record.turns
        ),
        "deliveries repeated": len(posts) - len(set(posts)),
    }
