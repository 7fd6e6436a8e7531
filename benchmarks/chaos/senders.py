"""Other apps: each plays one dialog's part, and repeats a request until it is answered."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress

import httpx

from benchmarks.chaos.outside import Block3
from benchmarks.chaos.script import Move, Part
from elo.domain.values import Json

TICK = 0.1
RETRY_SECONDS = 0.5


class Clock:
    """The script's time. It stands still while a fault that must be alone outlasts its turn."""

    def __init__(self) -> None:
        self.now = 0.0
        self.stopped = threading.Event()

    def run_until(self, moment: float) -> None:
        while self.now < moment and not self.stopped.wait(TICK):
            self.now += TICK

    def wait_for(self, is_ready: Callable[[], bool], interval: float = TICK) -> None:
        while not is_ready():
            if self.stopped.wait(interval):
                raise TimeoutError


class Senders:
    def __init__(self, http: httpx.Client, clock: Clock, block3: Block3) -> None:
        self.acknowledged: defaultdict[str, list[str]] = defaultdict(list)  # by dialog_id
        self.repeated = Counter[str]()  # requests, by what they met
        self._http, self._clock, self._block3 = http, clock, block3

    def play(self, part: Part) -> None:
        with suppress(TimeoutError):  # the checker reports what was left undone
            for index, move in enumerate(part.moves):
                self._wait_for_cue(part, index)
                path, body = self._request(part, index, move)
                self._insist(path, body)
                if move.text:
                    self.acknowledged[part.dialog_id].append(part.trace_id(index))
                if move.is_sent_twice:
                    self._insist(path, body)

    def _wait_for_cue(self, part: Part, index: int) -> None:
        """A traveller answers a checkpoint only when its event has reached Block 3."""
        self._clock.wait_for(lambda: self._clock.now >= part.moves[index].at)
        if part.events:
            self._clock.wait_for(lambda: len(self._block3.events(part.dialog_id)) >= index)

    def _request(self, part: Part, index: int, move: Move) -> tuple[str, Json]:
        ids = {"tenant_id": part.tenant_id, "dialog_id": part.dialog_id}
        if move.text:
            return "/elo-core-ingest", ids | {"text": move.text, "trace_id": part.trace_id(index)}
        if index == 0:
            return "/v1/runs", ids | move.body
        asked = self._block3.events(part.dialog_id)[index - 1].body["data"]
        return f"/v1/checkpoints/{asked.get('checkpoint_id')}/answer", move.body

    def _insist(self, path: str, body: Json) -> None:
        self._clock.wait_for(lambda: self._is_taken(path, body), RETRY_SECONDS)

    def _is_taken(self, path: str, body: Json) -> bool:
        try:
            response = self._http.post(path, json=body, timeout=15)
        except httpx.TransportError:
            self.repeated["no answer"] += 1
            return False
        # 409: the checkpoint took an earlier copy of this answer.
        if response.is_success or response.status_code == 409:
            return True
        self.repeated[str(response.status_code)] += 1
        return False
