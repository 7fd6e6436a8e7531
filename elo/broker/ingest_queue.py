"""Reads the queue `elo.turns` without taking from it, so that a kill loses no task.

kombu pops a task before it notes that it holds it. Here a task stays first in its list until it has
been stored, and only then moves on to RECEIPTS, where Celery reports on it as on any other task.
"""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any, Self

from celery.utils.time import maybe_iso8601, maybe_make_aware
from kombu import Connection

from elo.broker.connection import redis, script
from elo.broker.queues import Queue, lists_of
from elo.domain.values import Json

INGEST = "elo.ingest"
RECEIPTS = "elo.receipts"
OUTCOME = "elo_outcome"  # the header by which a task on RECEIPTS says what became of its message
BLOCK_SECONDS = 0.5  # a task of the default priority ends the wait at once

_PASS_ON = """
if redis.call('LREM', KEYS[1], -1, ARGV[1]) == 1 then redis.call('LPUSH', KEYS[2], ARGV[2]) end
"""


class NotATask(Exception):
    """Holds as much of a message as could be read."""

    def __init__(self, content: object) -> None:
        self.content = content.decode(errors="replace") if isinstance(content, bytes) else content


@dataclass(frozen=True)
class Call:
    """A call of a task, in either of Celery's protocols."""

    name: str
    id: str
    args: tuple[Any, ...]
    kwargs: Json
    headers: Json
    is_due: bool  # neither delayed nor expired


@dataclass(frozen=True)
class Item:
    """The oldest message in the queue, as it lies there."""

    key: str
    written: bytes

    @classmethod
    def first(cls) -> Self | None:
        """Waits a moment for one. Moving a list's last item to its end changes nothing."""
        client: Any = redis()  # its types know neither bytes nor parts of a second
        for key in lists_of(Queue.TURNS):
            if (written := client.lindex(key, -1)) is not None:
                return cls(key, written)
        key = Queue.TURNS.value
        written = client.blmove(key, key, BLOCK_SECONDS, "RIGHT", "RIGHT")
        return None if written is None else cls(key, written)

    def call(self) -> Call:
        """Raises NotATask, whichever of kombu's many errors the message causes."""
        body: Any = self.written
        try:
            message = _decoder().message_to_python(json.loads(body))
            body, message.accept = message.body, {"application/json"}
            body, headers = message.decode(), message.headers
            if isinstance(body, dict):
                args, kwargs, headers = body.get("args", ()), body.get("kwargs", {}), body | headers
            else:
                args, kwargs, _embedded = body
            name, task_id = str(headers["task"]), str(headers["id"])
            return Call(name, task_id, tuple(args), dict(kwargs), headers, _is_due(headers))
        except Exception:
            raise NotATask(body) from None

    def pass_on(self, outcome: str | None = None) -> None:
        message = json.loads(self.written)
        if outcome:
            message["headers"] = (message.get("headers") or {}) | {OUTCOME: outcome}
        script(_PASS_ON)([self.key, RECEIPTS], [self.written, json.dumps(message)])

    def remove(self) -> None:
        redis().lrem(self.key, -1, self.written)  # type: ignore[arg-type]


def _is_due(headers: Json) -> bool:
    now = datetime.now(UTC)
    eta, expires = (
        maybe_make_aware(maybe_iso8601(headers.get(name)) or now) for name in ("eta", "expires")
    )
    return eta <= now <= expires


@cache
def _decoder() -> Any:
    """Returns a channel that connects to nothing, and reads messages as the Redis one does."""
    return Connection("memory://").default_channel
