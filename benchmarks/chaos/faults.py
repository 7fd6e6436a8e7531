"""Dealing the faults, to the stack's own processes and servers alone, and timing recovery."""

import os
import signal
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from benchmarks.chaos.evidence import Spell
from benchmarks.chaos.outside import Outside
from benchmarks.chaos.redis_watch import RedisWatch
from benchmarks.chaos.script import PROCESSES, Fault
from tests.support.stack import Stack

LONGEST_AIM = 3.0  # well inside the model's deadline
LONGEST_RECOVERY = 60.0

# What each dialog is waiting for. A row leaves this list when its dialog has moved on.
_OPEN_WORK = """
SELECT 'worker', id::text, lease_until > now() FROM elo_turns
WHERE (dialog, seq) IN (
    SELECT dialog, min(seq) FROM elo_turns WHERE status IN ('pending', 'running') GROUP BY dialog)
UNION ALL
SELECT 'agents', concat_ws('/', id, revision, leg), lease_until > now() FROM elo_runs
WHERE status = 'running'
UNION ALL
SELECT 'courier', id::text, lease_until > now() FROM elo_deliveries
WHERE id IN (SELECT min(id) FROM elo_deliveries GROUP BY dialog, channel)
"""

Work = tuple[str, str]  # the kind of process that does it, and its id


@dataclass(frozen=True)
class Recovery:
    fault: Fault
    in_hand: int  # turns, legs of runs or deliveries that this kind of process had claimed
    seconds: float  # until every dialog that was waiting for something had moved on


class Faults:
    def __init__(self, stack: Stack, outside: Outside, redis: RedisWatch) -> None:
        self.recoveries: list[Recovery] = []
        self.spells: list[Spell] = []
        self.found_dead: list[str] = []
        self._stack, self._services, self._redis = stack, outside.services, redis
        self._servers = {"redis": stack.servers.redis, "postgres": stack.servers.postgres}
        self._one_at_a_time = defaultdict[str, threading.Lock](threading.Lock)  # by target

    def deal(self, fault: Fault) -> None:
        """Returns when the target has been put right again."""
        if fault.action == "roll":
            with ThreadPoolExecutor(len(PROCESSES)) as threads:
                list(threads.map(self._roll, PROCESSES))
            return
        with self._spell(fault.action, fault.target):
            if fault.is_alone:
                self._deal_and_time(fault)
            elif fault.action == "wipe":
                self._redis.wipe()
            else:
                with self._broken(fault):
                    time.sleep(fault.seconds)

    @contextmanager
    def _spell(self, action: str, target: str) -> Iterator[None]:
        with self._one_at_a_time[target]:
            began = time.monotonic()
            yield
            self.spells.append(Spell(action, target, began, time.monotonic()))

    @contextmanager
    def _broken(self, fault: Fault) -> Iterator[None]:
        if service := self._services.get(fault.target):
            with service.ailing(fault.action):
                yield
        elif server := self._servers.get(fault.target):
            if fault.target == "redis":  # or a slow disk would lose what no check can list
                self._stack.redis.config_set("appendfsync", "always")
            (server.child.kill if fault.action == "crash" else server.child.stop)()
            yield
            server.start()
        else:
            self._kill(fault.target)
            yield
            self._stack.start(fault.target, wait=False)

    def _roll(self, kind: str) -> None:
        """As a platform deploys: SIGTERM, and the next of a kind only when this one is back."""
        for number in range(1, PROCESSES[kind] + 1):
            with self._spell("roll", name := f"{kind}.{number}"):
                self._note_if_dead(name)
                self._stack.stop(name)
                self._stack.start(name, wait=number < PROCESSES[kind])

    def _kill(self, name: str) -> None:
        self._note_if_dead(name)
        self._stack.kill(name)

    def _note_if_dead(self, name: str) -> None:
        if not self._stack.process(name).is_running:
            self.found_dead.append(name)  # which the restart would hide

    def _deal_and_time(self, fault: Fault) -> None:
        """A killed process is started again at once. A frozen one wakes when it is too late."""
        kind, process = fault.target.partition(".")[0], self._stack.process(fault.target)
        with self._services["block3" if kind == "courier" else "model"].keeping_callers():
            _wait(lambda: self._in_hand(kind) >= (4 if kind == "worker" else 1), LONGEST_AIM)
            time.sleep(0.3)  # from the claim to the call
            struck = time.monotonic()
            if fault.action == "freeze":
                os.kill(process.pid, signal.SIGSTOP)
            else:
                self._kill(fault.target)
                self._stack.start(fault.target, wait=False)
            waiting, in_hand = self._open_work().keys(), self._in_hand(kind)
        try:
            _wait(lambda: not waiting & self._open_work().keys(), LONGEST_RECOVERY)
            self.recoveries.append(Recovery(fault, in_hand, time.monotonic() - struck))
        finally:
            if fault.action == "freeze":
                os.kill(process.pid, signal.SIGCONT)
        self._stack.wait_for(fault.target)
        time.sleep(1)  # for a thawed worker's stale attempts to reach their commit

    def _open_work(self) -> dict[Work, bool]:
        """Whether each piece is claimed."""
        return {(kind, key): bool(is_held) for kind, key, is_held in self._stack.sql(_OPEN_WORK)}

    def _in_hand(self, kind: str) -> int:
        return sum(is_held for (doer, _), is_held in self._open_work().items() if doer == kind)


def _wait(is_over: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not is_over() and time.monotonic() < deadline:
        time.sleep(0.1)
