"""The model and Block 3: loopback servers that can be made to misbehave."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.chaos import ledger
from benchmarks.chaos.evidence import Post
from tests.support.http import HttpStub, Reply, Request
from tests.support.model import Answer, Call, ModelStub, failure, nothing

MODEL_SECONDS = 0.2  # for a healthy answer
AILMENTS = {
    "hang": Reply(503, delay=15),  # longer than either caller waits
    "fail": failure(500),
    "rate-limit": failure(429, retry_after="2"),
}


class Service:
    def __init__(self) -> None:
        self.ailment: Reply | None = None
        self.spells: list[tuple[float, float]] = []  # when it was ailing
        self._answering = threading.Event()
        self._answering.set()

    @contextmanager
    def ailing(self, how: str) -> Iterator[None]:
        began, self.ailment = time.time(), AILMENTS[how]
        try:
            yield
        finally:
            self.ailment = None
            self.spells.append((began, time.time()))

    @contextmanager
    def keeping_callers(self) -> Iterator[None]:
        """Answers wait for the end of the block, so that callers have work in hand."""
        self._answering.clear()
        try:
            yield
        finally:
            self._answering.set()


class Model(Service):
    def __init__(self) -> None:
        super().__init__()
        self.server = ModelStub(self._answer, delay=MODEL_SECONDS)

    def _answer(self, call: Call) -> Answer:
        self._answering.wait()
        found = ledger.memo_in(call.text) if call.name == ledger.MODEL_TYPE else {}
        return self.ailment or nothing(call) | found


class Block3(Service):
    """Receives turns' outputs and events. Its log holds only what it agreed to take."""

    def __init__(self) -> None:
        super().__init__()
        self.server = HttpStub(self._receive)
        self.log: defaultdict[str, list[Post]] = defaultdict(list)  # by dialog_id

    def events(self, dialog_id: str) -> list[Post]:
        return list({post.key: post for post in list(self.log[dialog_id]) if post.event}.values())

    def _receive(self, request: Request) -> Reply:
        if ailment := self.ailment:
            return ailment
        post = Post(request.headers["Idempotency-Key"], request.json)
        self.log[post.body["dialog_id"]].append(post)
        self._answering.wait()
        return Reply(json={})
