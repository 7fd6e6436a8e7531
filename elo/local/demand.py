"""Decides whether a process that many installations never use is needed in this one."""

import time
from collections.abc import Callable
from contextlib import closing, suppress

import psycopg2
from redis import Redis, RedisError

from elo import broker
from elo.broker.job_list import MOVERS, PENDING

LOOK_SECONDS = 3.0


class ListInUse:
    """Says that the job list is in use, once a producer has pushed its first job to it."""

    def __init__(self, redis_url: str) -> None:
        self._redis = Redis.from_url(redis_url, socket_connect_timeout=1, socket_timeout=1)
        self._is_used = False

    def __call__(self) -> bool:
        with suppress(RedisError):
            self._is_used = self._is_used or bool(self._redis.exists(PENDING, MOVERS))
        return self._is_used


class QueuesInUse:
    """Says that some queues are in use, from their first task. Until then they count as served."""

    def __init__(self, *queues: broker.Queue) -> None:
        self._queues = queues
        self._is_used = False

    def __call__(self) -> bool:
        if not self._is_used:
            with suppress(RedisError):
                broker.show_presence(self._queues)
                self._is_used = any(map(broker.length_of, self._queues))
        return self._is_used


class CatalogDemand:
    """Asks a question of the catalog, and asks again whenever another has been loaded."""

    def __init__(self, database_url: str, ask: Callable[[], bool]) -> None:
        self._url, self._ask = database_url.replace("+psycopg2://", "://", 1), ask
        self._version: object = None
        self._next_look = 0.0
        self._is_needed = False

    def __call__(self) -> bool:
        if time.monotonic() >= self._next_look:
            with suppress(psycopg2.Error):  # the last answer stands through an outage
                if (version := self._catalog_version()) != self._version:
                    self._version, self._is_needed = version, self._ask()
            self._next_look = time.monotonic() + LOOK_SECONDS
        return self._is_needed

    def _catalog_version(self) -> object:
        """Reads the version without the store, which would double this process's memory."""
        with closing(psycopg2.connect(self._url, connect_timeout=2)) as connection:
            cursor = connection.cursor()
            cursor.execute("SET LOCAL statement_timeout = '2s'; SELECT version FROM elo_catalog")
            return cursor.fetchone()
