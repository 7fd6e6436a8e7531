"""Each way in, as its sender uses it."""

import json
import time
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from ipaddress import ip_network
from zlib import crc32

import httpx
from celery import Celery, exceptions

from benchmarks.chaos import tenants
from benchmarks.chaos.evidence import Said
from benchmarks.chaos.outside import Outside
from benchmarks.chaos.parts import Part
from elo.domain.values import Json
from tests.support.messengers.base import Customer
from tests.support.stack import Stack

Try = Callable[[], object]
"""One try at a move. It raises unless the move was acknowledged, and can be repeated."""

RECEIPT_SECONDS = 10
VISITORS = ip_network("2001:db8::/32")  # kept for documentation; only ever named in a header


class Http:
    """Other ways differ in how a message is sent. What is not a message always goes by the API."""

    def __init__(self, part: Part, stack: Stack, outside: Outside) -> None:
        self.part, self.stack, self.outside = part, stack, outside
        self.dialog_id = part.name

    def prepare(self, index: int) -> Try:
        move = self.part.moves[index]
        if move.text:
            return self._say(self.part.id_of(index), move.text)
        if index == 0:
            return partial(self._post, "/v1/runs", self._ids | move.body)
        asked = self.outside.block3.events(self.dialog_id)[index - 1].body["data"]
        return partial(self._answer, asked.get("checkpoint_id"), move.body)

    def chat(self) -> list[Said] | None:
        """What the customer has been shown, where elo speaks to them itself."""
        return None

    @property
    def _ids(self) -> Json:
        return {"tenant_id": self.part.tenant_id, "dialog_id": self.dialog_id}

    def _say(self, id: str, text: str) -> Try:
        return partial(self._post, "/elo-core-ingest", self._ids | {"text": text, "trace_id": id})

    def _answer(self, checkpoint_id: str | None, body: Json) -> None:
        if checkpoint_id:  # or the run was over before it could ask
            response = self.stack.http.post(f"/v1/checkpoints/{checkpoint_id}/answer", json=body)
            if response.status_code != httpx.codes.CONFLICT:  # it has its answer, or has expired
                response.raise_for_status()

    def _post(self, path: str, body: Json) -> httpx.Response:
        return self.stack.http.post(path, json=body).raise_for_status()


class Task(Http):
    def _say(self, id: str, text: str) -> Try:
        """With no trace_id, so the task's own id must keep a repeat from counting."""
        message = self._ids | {"text": text}
        send = self.stack.celery.send_task
        return partial(send, "elo.ingest", [message], task_id=id, queue="elo.turns")


class AwaitedTask(Http):
    """Its producer has a result backend, and sends a task again until it hears "stored"."""

    def _say(self, id: str, text: str) -> Try:
        def send() -> None:
            url, message = self.stack.redis_url, self._ids | {"text": text}
            with Celery(broker=url, backend=url, set_as_current=False) as app:
                sent = app.send_task("elo.ingest", [message], task_id=id, queue="elo.turns")
                try:
                    sent.get(timeout=RECEIPT_SECONDS)
                except (exceptions.TimeoutError, RuntimeError) as error:  # or it gave up on Redis
                    raise ConnectionError("no receipt") from error
                finally:
                    sent.backend = None  # or its finalizer calls a Redis that may be gone by then

        return send


class List(Http):
    def prepare(self, index: int) -> Try:
        named = {"task_id": self.part.id_of(index)}
        item = named | {
            "trace_id": self.part.name,
            "task_type": "http_request",
            "config": {"url": self.outside.echo.url, "body": named},
            "meta": {"total_tasks": len(self.part.moves)},
        }
        return partial(self.stack.redis.lpush, "elo:tasks:pending", json.dumps(item))


class Desk(Http):
    def prepare(self, index: int) -> Try:
        ((what, start),) = self.part.moves[index].body.items()
        if what == "booked":
            return partial(self._book, start)
        action, order = ("move", {"start": start}) if what == "moved" else ("cancel", {})
        path = f"/v1/appointments/{self._id}/{action}?tenant_id={self.part.tenant_id}"
        return partial(self._post, path, order)

    def _book(self, start: str) -> None:
        """Then the months until its reminder are skipped."""
        order = self._ids | {"start": start, "idempotency_key": self.part.name}
        self._id = self._post("/v1/appointments", order).json()["id"]
        soon = "least(due_at, now() + interval '3 seconds')"
        self.stack.sql(
            f"UPDATE elo_reminders SET due_at = {soon} WHERE appointment = :id", id=self._id
        )


class WebChat(Http):
    """As through a proxy, so that each visitor has the limits of an address of their own."""

    _token: str | None = None

    def chat(self) -> list[Said]:
        lines = self._ask("GET", "messages").json()["lines"] if self._token else []
        return [Said(line["text"], time.monotonic()) for line in lines if line["by"] == "bot"]

    def _say(self, id: str, text: str) -> Try:
        def send() -> None:
            if not self._token:
                self._token = self._ask("POST", "visitors").json()["token"]
                self.dialog_id = f"web-{sha256(self._token.encode()).hexdigest()[:32]}"
            self._ask("POST", "messages", json={"id": id, "text": text})

        return send

    def _ask(self, method: str, path: str, json: Json | None = None) -> httpx.Response:
        address = VISITORS[crc32(self.part.name.encode())]
        headers = {"Origin": tenants.SITE, "X-Forwarded-For": str(address)}
        headers |= {"Authorization": f"Bearer {self._token}"} if self._token else {}
        url = f"{self.stack.url}/chat/{self.part.tenant_id}/{path}"
        return self.outside.http.request(method, url, headers=headers, json=json).raise_for_status()


class Messenger(Http):
    """A webhook is tried until it answers, but Avito's once. A poller's update waits for it."""

    def __init__(self, part: Part, stack: Stack, outside: Outside) -> None:
        super().__init__(part, stack, outside)
        self._stub = outside.messengers.stubs[part.way.split()[0]]
        self._customer = Customer(self._stub, tenants.ACCOUNTS[part.tenant_id])
        self.dialog_id = f"{self._stub.name}-{self._customer.chat}"

    def chat(self) -> list[Said]:
        return [Said(sent.text, sent.at) for sent in self._customer.received]

    def _say(self, id: str, text: str) -> Try:
        if self.part.way in tenants.POLLING:
            with self._stub.changed:  # updates are listed in the order of their numbers
                self._customer.send(text)
            return lambda: None
        update = self._customer.update("text", text)
        if self._stub.name == "avito":
            return partial(self._customer.deliver, update)
        hook = self._stub.hooks[self._customer.account]
        url, headers, body = self._stub.signed(hook, update, None)
        return lambda: self.outside.http.post(url, headers=headers, content=body).raise_for_status()


def way_of(part: Part, stack: Stack, outside: Outside) -> Http:
    ways = {
        tenants.HTTP: Http,
        tenants.TASK: Task,
        tenants.AWAITED_TASK: AwaitedTask,
        tenants.LIST: List,
        tenants.WEB_CHAT: WebChat,
        tenants.DESK: Desk,
    }
    return ways.get(part.way, Messenger)(part, stack, outside)
