"""The model, the output webhook and the messengers: loopback servers that can misbehave."""

import threading
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import httpx

from benchmarks.chaos import ledger
from benchmarks.chaos.evidence import Post
from elo.domain.values import Json
from tests.support.http import Handler, HttpStub, Reply, Request
from tests.support.messengers import MESSENGERS, Avito
from tests.support.model import Answer, Call, ModelStub, failure, nothing

MODEL_SECONDS = 0.2  # for a healthy answer
JOB_SECONDS = 0.3
AILMENTS = {
    "hang": Reply(503, delay=15),  # longer than any caller waits
    "fail": failure(500),
    "rate-limit": failure(429, retry_after="2"),
    "hang-up": Reply(hang_up=True),  # after doing what was asked
}


class Service:
    def __init__(self, *servers: HttpStub) -> None:
        self.servers = servers
        self._ailment: Reply | None = None
        self._answering = threading.Event()
        self._answering.set()
        for server in servers:
            server.handler = partial(self._serve, server.handler)
            server.requests = deque(maxlen=0)  # a long seed would fill the memory

    @contextmanager
    def ailing(self, how: str) -> Iterator[None]:
        self._ailment = AILMENTS[how]
        try:
            yield
        finally:
            self._ailment = None

    @contextmanager
    def keeping_callers(self) -> Iterator[None]:
        """Answers wait for the end of the block, so that callers have work in hand."""
        self._answering.clear()
        try:
            yield
        finally:
            self._answering.set()

    def _serve(self, when_well: Handler, request: Request) -> Reply:
        if (ailment := self._ailment) and not ailment.hang_up:
            return ailment
        reply = when_well(request)
        self._answering.wait()
        return ailment or reply


class Model(Service):
    def __init__(self) -> None:
        stub = ModelStub(self._answer, delay=MODEL_SECONDS)
        self.environment = stub.environment
        super().__init__(stub)

    def _answer(self, call: Call) -> Answer:
        memo = ledger.memo_in(call.text)
        if ledger.MODEL_TYPE in call.schema["properties"]:  # a batch
            return nothing(call) | {ledger.MODEL_TYPE: memo}
        return nothing(call) | (memo if call.name == ledger.MODEL_TYPE else {})


class Block3(Service):
    """Receives turns' outputs and events. Its log holds only what it agreed to take."""

    def __init__(self) -> None:
        stub = HttpStub(self._receive)
        self.environment = {"ELO_BLOCK3_URL": stub.url, "ELO_EVENTS_URL": f"{stub.url}/events"}
        self.log: defaultdict[str, list[Post]] = defaultdict(list)  # by dialog_id
        super().__init__(stub)

    def events(self, dialog_id: str) -> list[Post]:
        return list({post.key: post for post in list(self.log[dialog_id]) if post.event}.values())

    def _receive(self, request: Request) -> Reply:
        post = Post(request.headers["Idempotency-Key"], request.json)
        self.log[post.body["dialog_id"]].append(post)
        return Reply(json={})


class Echo(Service):
    """What the list's jobs call. It is always well, since they are retried for 5 s only."""

    def __init__(self) -> None:
        stub = HttpStub(self._answer)
        self.url = stub.url
        self.environment = {"ELO_ALLOWED_HOSTS": stub.url.removeprefix("http://")}
        self.keys: defaultdict[str, set[str]] = defaultdict(set)  # Idempotency-Keys, by task_id
        super().__init__(stub)

    def _answer(self, request: Request) -> Reply:
        self.keys[request.json["task_id"]].add(request.headers["Idempotency-Key"])
        return Reply(json=request.json, delay=JOB_SECONDS)


class HastyAvito(Avito):
    """Tries its webhook once, for two seconds. The chat holds the message whatever happens."""

    def __init__(self, http: httpx.Client) -> None:
        super().__init__()
        self._http = http

    def deliver(self, account: str, update: Json) -> None:
        if update not in self.waiting[account]:
            self.waiting[account].append(update)
        if url := self.hooks.get(account):
            with suppress(httpx.TransportError):
                self._http.post(url, json=update, timeout=2)


class Messengers(Service):
    def __init__(self, http: httpx.Client) -> None:
        self.stubs = {
            name: HastyAvito(http) if stub is Avito else stub() for name, stub in MESSENGERS.items()
        }
        self.environment = {
            name: value
            for stub in self.stubs.values()
            for name, value in stub.environment().items()
        }
        super().__init__(*self.stubs.values())


class Outside:
    def __init__(self, http: httpx.Client) -> None:
        """`http` is the client of everyone who has no key to elo."""
        self.http, self.messengers = http, Messengers(http)
        self.model, self.block3, self.echo = Model(), Block3(), Echo()
        self.services = {
            "model": self.model,
            "block3": self.block3,
            "echo": self.echo,
            "messengers": self.messengers,
        }
