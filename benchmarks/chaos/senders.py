"""Customers and other apps: each plays one part, and repeats a request until it is answered."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import httpx
from sqlalchemy.exc import DBAPIError

from benchmarks.chaos.outside import Outside
from benchmarks.chaos.parts import Move, Part
from benchmarks.chaos.ways import Try, way_of
from elo import broker
from tests.support.stack import Stack

TICK = 0.1
RETRY_SECONDS = 0.5


class Clock:
    """The script's time. It stands still whenever the run does not move it."""

    def __init__(self) -> None:
        self.now = 0.0
        self.stopped = threading.Event()

    def tick(self) -> None:
        time.sleep(TICK)
        self.now += TICK

    def sleep_until(self, moment: float) -> None:
        while self.now < moment:
            self._sleep(max(moment - self.now, TICK))

    def wait_for(self, is_ready: Callable[[], bool], interval: float = TICK) -> None:
        while not is_ready():
            self._sleep(interval)

    def _sleep(self, seconds: float) -> None:
        if self.stopped.wait(seconds):
            raise TimeoutError


class Sender:
    def __init__(self, part: Part, stack: Stack, outside: Outside, clock: Clock) -> None:
        self.part, self.way = part, way_of(part, stack, outside)
        self.acknowledged: list[float] = []  # when each move was, so far
        self.repeated = Counter[str]()  # requests, by what they met
        self._clock, self._block3 = clock, outside.block3

    @property
    def is_done(self) -> bool:
        return len(self.acknowledged) == len(self.part.moves)

    def play(self) -> None:
        with suppress(TimeoutError):  # the checker reports what was left undone
            for index, move in enumerate(self.part.moves):
                self._wait_for_cue(move)
                send = self.way.prepare(index)
                insist(self._clock, send, self.repeated)
                self.acknowledged.append(time.monotonic())
                if move.is_sent_twice:
                    insist(self._clock, send, self.repeated)

    def _wait_for_cue(self, move: Move) -> None:
        self._clock.sleep_until(move.at)
        events = partial(self._block3.events, self.way.dialog_id)
        self._clock.wait_for(lambda: len(events()) >= move.after_events)


def insist(clock: Clock, send: Try, repeated: Counter[str]) -> None:
    """Repeats a request until it is taken, and counts what it met."""

    def is_taken() -> bool:
        try:
            send()
        except httpx.HTTPStatusError as refusal:
            repeated[str(refusal.response.status_code)] += 1
        except (httpx.TransportError, DBAPIError, *broker.UNREACHABLE):
            repeated["no answer"] += 1
        else:
            return True
        return False

    clock.wait_for(is_taken, RETRY_SECONDS)
