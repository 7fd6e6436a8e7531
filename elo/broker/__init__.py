"""Redis, which only wakes workers: the queues, the way to them, and who is listening."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from typing import Any

from kombu.exceptions import OperationalError
from redis import Redis, RedisError
from redis.commands.core import Script

from elo.envelopes import envelope
from elo.settings import required, settings

UNREACHABLE = (OperationalError, RedisError, OSError)
ANSWER_SECONDS = 30  # for extraction alone
PRESENCE_SECONDS = 5
PRIORITIES = (0, 3, 6, 9)  # on Redis, a higher number is served later
AFTER_OTHERS, LAST_IN_LINE = 3, 9

Call = tuple[Sequence[object], Mapping[str, Any]]
"""A task's arguments, and the headers of its message."""


class Queue(StrEnum):
    """A worker empties its queues in alphabetical order, so it ends turns before it begins more."""

    COMMIT = "elo.commit"
    DELIVERIES = "elo.deliveries"
    EXTRACT = "elo.extract"
    JOBS = "elo.jobs"
    RUNS = "elo.runs"
    TURNS = "elo.turns"
    UPKEEP = "elo.upkeep"


ROUTES = {
    "elo.ingest": Queue.TURNS,
    "elo.turn.start": Queue.TURNS,
    "elo.turn.extract": Queue.EXTRACT,
    "elo.turn.commit": Queue.COMMIT,
    "elo.text.start": Queue.TURNS,
    "elo.text.extract": Queue.EXTRACT,
    "elo.text.answer": Queue.COMMIT,
    "elo.run.*": Queue.RUNS,
    "elo.job.*": Queue.JOBS,
    "elo.deliver": Queue.DELIVERIES,
    "elo.upkeep.*": Queue.UPKEEP,
}


def redis_url() -> str:
    """Celery's manual writes `CERT_REQUIRED`, which redis-py knows only as `required`."""
    url = required(settings().redis_url, "ELO_REDIS_URL")
    return re.sub(r"(?<=ssl_cert_reqs=)CERT_(\w+)", lambda level: level[1].lower(), url)


@cache
def redis() -> Redis:
    return Redis.from_url(redis_url(), socket_connect_timeout=2, socket_timeout=5)


def endings() -> str:
    """The channel that has each finished turn's id, and then its output unless it died.

    Redis's databases share their channels, and another installation's turns have the same ids.
    """
    return f"elo:{redis().get_connection_kwargs().get('db', 0)}:endings"


def script(source: str) -> Script:
    return _script(redis(), source)


_script = lru_cache(maxsize=16)(Redis.register_script)


def send(task: str, *arguments: object, priority: int | None = None, **headers: object) -> None:
    send_all(task, [(arguments, headers)], priority or 0)


def send_all(task: str, calls: Iterable[Call], priority: int = 0) -> None:
    queue = _queue_of(task)
    sealed = (envelope(task, given, queue, priority=priority, **more) for given, more in calls)
    redis().lpush(_list_of(queue, priority), *sealed)


def length_of(queue: Queue) -> int:
    with redis().pipeline(transaction=False) as pipeline:
        for priority in PRIORITIES:
            pipeline.llen(_list_of(queue, priority))
        return sum(pipeline.execute())


@cache
def _queue_of(task: str) -> Queue:
    return next(queue for pattern, queue in ROUTES.items() if fnmatchcase(task, pattern))


def _list_of(queue: Queue, priority: int) -> str:
    """kombu keeps a list for each step of priority."""
    step = max(each for each in PRIORITIES if each <= priority)
    return f"{queue}\x06\x16{step}" if step else queue.value


def show_presence(roles: Iterable[str]) -> None:
    """A role is a queue that this process serves, or `beat`."""
    with redis().pipeline(transaction=False) as pipeline:
        for role in roles:
            pipeline.set(f"elo:present:{role}", 1, ex=PRESENCE_SECONDS)
        pipeline.execute()


def is_present(role: str) -> bool:
    return bool(redis().exists(f"elo:present:{role}"))
