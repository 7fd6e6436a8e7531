"""Private Redis and PostgreSQL servers, and an environment that the caller's shell cannot sway.

with Servers() as servers:
    servers.new_database(), servers.new_redis()  # URLs
"""

import itertools
import os
import re
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Self
from unittest import mock

import psycopg2

from elo.local.home import Home
from elo.local.servers import DATABASE_URL, REDIS_URL, embedded

_PROXY = re.compile(r"(?i)(http|https|all|no)_proxy")
_SETTING = re.compile(r"(?i)ELO_(?!TEST_).*|(CELERY_|FLOWER_|PG).*|DATABASE_URL|REDIS_URL|PORT")

# For the few things that may need the network: fetching the servers, installing packages.
CALLERS_PROXIES = {name: value for name, value in os.environ.items() if _PROXY.fullmatch(name)}


def neutral(environment: Mapping[str, str]) -> dict[str, str]:
    """Without the variables that would point elo, or its libraries, somewhere else."""
    return {
        name: value
        for name, value in environment.items()
        if not _SETTING.fullmatch(name) and not _PROXY.fullmatch(name)
    }


class Servers:
    """`postgres` and `redis` each have `url()`, `start()` and a `child` to stop or kill."""

    def __enter__(self) -> Self:
        with ExitStack() as cleanup, mock.patch.dict(os.environ, CALLERS_PROXIES):
            self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="elo-")))
            started = cleanup.enter_context(embedded(Home(self.folder), {DATABASE_URL, REDIS_URL}))
            self.postgres, self.redis = started[DATABASE_URL], started[REDIS_URL]
            self.template: str | None = None  # a database that stacks copy
            self._databases, self._redises = itertools.count(1), itertools.count(1)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._cleanup.close()

    def new_database(self, name: str | None = None, template: str = "template0") -> str:
        name = name or f"elo_{next(self._databases)}"
        with closing(psycopg2.connect(self.postgres.url())) as connection:
            connection.autocommit = True
            connection.cursor().execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.postgres.url(name)

    def new_redis(self) -> str:
        return self.redis.url(next(self._redises))
