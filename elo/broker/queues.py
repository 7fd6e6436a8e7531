"""Which queue each task waits in, and its place there."""

from enum import IntEnum, StrEnum

from elo.broker.connection import redis

PRIORITY_SEPARATOR = "\x06\x16"  # kombu's default, which other apps' producers rely on


class Queue(StrEnum):
    COMMIT = "elo.commit"
    DELIVERIES = "elo.deliveries"
    EXTRACT = "elo.extract"
    JOBS = "elo.jobs"
    RUNS = "elo.runs"
    TURNS = "elo.turns"  # messages from other apps, which PostgreSQL does not hold yet
    UPKEEP = "elo.upkeep"


class Priority(IntEnum):
    """kombu keeps a list for each, and serves a higher number later."""

    NOW = 0
    AFTER_WORK_IN_HAND = 3
    LOW = 6
    LAST_IN_LINE = 9

    @classmethod
    def to_begin(cls, is_behind: bool = False) -> "Priority":
        """Workers end what they have begun before they begin more."""
        return cls.LAST_IN_LINE if is_behind else cls.AFTER_WORK_IN_HAND

    @classmethod
    def once_begun(cls, is_behind: bool) -> "Priority":
        return cls.LOW if is_behind else cls.NOW


ROUTES = {
    "elo.ingest": Queue.TURNS,
    "elo.turn.start": Queue.EXTRACT,
    "elo.turn.next": Queue.EXTRACT,
    "elo.turn.listen": Queue.EXTRACT,
    "elo.turn.files": Queue.JOBS,
    "elo.turn.extract": Queue.EXTRACT,
    "elo.turn.commit": Queue.COMMIT,
    "elo.text.start": Queue.EXTRACT,
    "elo.text.extract": Queue.EXTRACT,
    "elo.text.answer": Queue.COMMIT,
    "elo.run.*": Queue.RUNS,
    "elo.job.*": Queue.JOBS,
    "elo.deliver": Queue.DELIVERIES,
    "elo.upkeep.*": Queue.UPKEEP,
}


def lists_of(queue: Queue) -> list[str]:
    """Returns the keys of the queue's lists, the most urgent first."""
    return [f"{queue}{PRIORITY_SEPARATOR}{each}" if each else queue.value for each in Priority]


def length_of(queue: Queue) -> int:
    with redis().pipeline(transaction=False) as pipeline:
        for key in lists_of(queue):
            pipeline.llen(key)
        return sum(pipeline.execute())
