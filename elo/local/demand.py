"""Whether a process is needed, asked anew whenever another catalog has been loaded."""

import time
from collections.abc import Callable
from contextlib import closing, suppress

import psycopg2

LOOK_SECONDS = 3.0


class Demand:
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
        """Not through the store, which would double this process's memory."""
        with closing(psycopg2.connect(self._url, connect_timeout=2)) as connection:
            cursor = connection.cursor()
            cursor.execute("SET LOCAL statement_timeout = '2s'; SELECT version FROM elo_catalog")
            return cursor.fetchone()
