"""Playing a script: each sender and fault at its time, and then the wait for the last work."""

import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from sqlalchemy.exc import DBAPIError

from benchmarks.chaos import script, tenants
from benchmarks.chaos.closure import Closure
from benchmarks.chaos.faults import Faults
from benchmarks.chaos.redis_watch import RedisWatch
from benchmarks.chaos.script import Script
from benchmarks.chaos.senders import Clock, Sender
from elo import broker
from tests.support.stack import Stack

PATIENCE = 150  # seconds without progress; a task that a killed worker held returns after 120
LONGEST_LINE = 400  # turns and deliveries, beyond which the script waits for the machine
LOOK_EVERY = 30  # seconds, at the list's results

_LINE = """
SELECT (SELECT count(*) FROM elo_turns WHERE status IN ('pending', 'running'))
    + (SELECT count(*) FROM elo_deliveries)
"""
_PROGRESS = """
SELECT
    3 * (SELECT count(finished_at) FROM elo_turns) + 3 * (SELECT count(*) FROM elo_events)
        - (SELECT count(*) FROM elo_deliveries),  -- making one counts for more than its deliveries
    (SELECT count(*) FROM elo_turns WHERE trace_id !~ '^(task|barber)-'),
    EXISTS (
        SELECT FROM elo_turns WHERE finished_at IS NULL
        UNION ALL SELECT FROM elo_runs WHERE status = 'running'
        UNION ALL SELECT FROM elo_deliveries
        UNION ALL SELECT FROM elo_jobs
        UNION ALL SELECT FROM elo_t_dialogs WHERE timer_at < now() + interval '1 minute'
        UNION ALL SELECT FROM elo_reminders WHERE due_at < now() + interval '1 minute')
"""


class Conductor:
    def __init__(self, stack: Stack, clock: Clock, faults: Faults, redis: RedisWatch) -> None:
        self._stack, self._clock, self._faults, self._redis = stack, clock, faults, redis
        self._patience = float(PATIENCE)
        self._looked = self._measured = time.monotonic()

    def perform(
        self, play: Script, senders: Sequence[Sender], closure: Closure, is_hurried: bool
    ) -> None:
        with ThreadPoolExecutor(len(senders) + len(play.faults) + 1) as threads:
            try:
                playing = [threads.submit(closure.play, play.seconds)]
                playing += self._deal_out(play, senders, threads)
                self._settle(senders, playing, is_hurried)
            finally:
                self._clock.stopped.set()
        for each in playing:
            each.result()

    def _deal_out(
        self, play: Script, senders: Sequence[Sender], threads: ThreadPoolExecutor
    ) -> list[Future[None]]:
        waiting, playing, dealt = deque(senders), [], []

        def run_until(moment: float) -> None:
            while self._clock.now < moment:
                self._keep_pace()
                self._clock.tick()
                while waiting and waiting[0].part.moves[0].at <= self._clock.now:
                    playing.append(threads.submit(waiting.popleft().play))

        for fault in play.faults:
            run_until(fault.at)
            dealt.append(threads.submit(self._faults.deal, fault))
            if fault.is_alone:
                run_until(fault.at + script.ALONE - 1)
                dealt[-1].result()
        run_until(play.seconds)
        for each in dealt:
            each.result()
        return playing

    def _keep_pace(self) -> None:
        """On a slow machine the script waits, so that faults still fall among the messages."""
        if time.monotonic() < self._measured + 1:
            return
        with suppress(DBAPIError, *broker.UNREACHABLE):
            deadline = time.monotonic() + self._patience
            while self._patience and self._stack.sql(_LINE)[0][0] > LONGEST_LINE:
                if time.monotonic() > deadline:
                    self._patience = 0  # it is stuck, as the checker will say
                time.sleep(0.5)
            self._look_now_and_then()
        self._measured = time.monotonic()

    def _look_now_and_then(self) -> None:
        if time.monotonic() > self._looked + LOOK_EVERY:
            self._redis.look()
            self._looked = time.monotonic()

    def _is_over(self, said: int) -> bool:
        """Redis is looked at between two looks at the database, since work moves between them."""

        def is_idle() -> bool:
            ((_, stored, is_busy),) = self._stack.sql(_PROGRESS)
            return stored >= said and not is_busy

        return is_idle() and not self._redis.look() and is_idle()

    def _settle(
        self, senders: Sequence[Sender], playing: Sequence[Future[None]], is_hurried: bool
    ) -> None:
        """Until all is finished, or nothing gets finished any more. A slow machine is not stuck."""
        said = sum(
            len(each.part.messages) for each in senders if each.part.way not in tenants.TASKS
        )
        missable = [sender for sender in senders if sender.part.way == "avito webhook"]
        most_done, deadline, has_prodded = -1, 0.0, False
        while True:
            self._look_now_and_then()
            done = self._stack.sql(_PROGRESS)[0][0]
            if done > most_done:
                most_done, deadline = done, time.monotonic() + PATIENCE
            is_over = all(each.done() for each in playing) and self._is_over(said)
            if is_over or time.monotonic() > deadline:
                self._redis.look()
                return
            if is_hurried:
                self._redis.age_held_tasks()
                if not has_prodded and all(sender.is_done for sender in missable):
                    self._faults.deal(script.Fault(0, "kill", "poller.1"))  # it looks as it starts
                    has_prodded = True
            time.sleep(0.5)
