"""Redis, which only wakes workers: the queues, the way to them, and who is listening."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from celery import Celery
from kombu.exceptions import OperationalError
from kombu.transport.redis import Channel
from redis import Redis, RedisError

from elo.settings import required, settings

UNREACHABLE = (OperationalError, RedisError, OSError)
FINISHED_TURNS = "elo:turns:finished"
ANSWER_SECONDS = 30  # for extraction alone
PRESENCE_SECONDS = 5
AFTER_OTHERS, LAST_IN_LINE = 3, 9  # on Redis, a higher priority number is served later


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
    return required(settings().redis_url, "ELO_REDIS_URL")


@cache
def celery_app() -> Celery:
    """Kept apart from a host's own Celery app, and deaf to its CELERY_* variables."""
    app = Celery("elo", set_as_current=False)
    app.backend_cls = redis_url()
    app.conf.update(
        broker_url=redis_url(),
        broker_read_url=redis_url(),
        broker_write_url=redis_url(),
        broker_transport="elo.transport:Transport",
        accept_content=["json"],
        # A queue in Redis is a list, which needs no declaring before each message.
        task_routes={task: {"queue": queue.value, "declare": ()} for task, queue in ROUTES.items()},
        task_ignore_result=True,
        broker_pool_limit=16,
        broker_transport_options={
            "queue_order_strategy": "sorted",
            "fetch_in_bulk": (Queue.EXTRACT.value,),
            "max_connections": 100,
            "max_retries": 0,  # a publisher does not wait for Redis: the sweep makes up for it
            "socket_connect_timeout": 2,
            "socket_timeout": 5,
            "visibility_timeout": 120,
            # Without these three, a killed worker's tasks never seem to come back.
            "unacked_restore_interval": 1,
            "unacked_restore_throttle": 1,
            "unacked_mutex_expire": 5,
        },
        task_publish_retry_policy={"max_retries": 1, "interval_start": 0},
    )
    return app


@cache
def redis() -> Redis:
    return Redis.from_url(redis_url(), socket_connect_timeout=2, socket_timeout=5)


def send(task: str, *arguments: object, priority: int | None = None) -> None:
    celery_app().send_task(task, arguments, priority=priority, ignore_result=True)


def length_of(queue: Queue) -> int:
    """kombu keeps a list for each step of priority."""
    with redis().pipeline(transaction=False) as pipeline:
        for step in Channel.priority_steps:
            pipeline.llen(f"{queue}{Channel.sep}{step}" if step else queue.value)
        return sum(pipeline.execute())


def show_presence(roles: Iterable[str]) -> None:
    """A role is a queue that this process serves, or `beat`."""
    with redis().pipeline(transaction=False) as pipeline:
        for role in roles:
            pipeline.set(f"elo:present:{role}", 1, ex=PRESENCE_SECONDS)
        pipeline.execute()


def is_present(role: str) -> bool:
    return bool(redis().exists(f"elo:present:{role}"))
