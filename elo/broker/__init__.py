"""Redis, which only wakes workers: the queues, the way to them, and who is listening."""

from elo.broker.connection import UNREACHABLE, redis, redis_url, script
from elo.broker.presence import is_present, show_presence
from elo.broker.queues import Queue, length_of

__all__ = [
    "UNREACHABLE",
    "Queue",
    "is_present",
    "length_of",
    "redis",
    "redis_url",
    "script",
    "show_presence",
]
