"""Redis and PostgreSQL for a command that was given no URLs."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager

from elo.local.children import pid_folder_in
from elo.local.home import Home
from elo.local.postgres_server import PostgresServer
from elo.local.redis_server import RedisServer
from elo.settings import Settings, settings

DATABASE_URL = "ELO_DATABASE_URL"
REDIS_URL = "ELO_REDIS_URL"

Server = PostgresServer | RedisServer


@contextmanager
def servers(given: Settings, *, redis: bool = True) -> Iterator[dict[str, str]]:
    """Yields both servers' URLs as environment variables, starting any that has none.

    Each is the one in the settings, or else that of the stack running in ELO_HOME, or else that
    of a server started there for as long as this lasts. `redis=False` asks for the database alone.
    """
    urls = given_urls(given)
    missing = ({DATABASE_URL, REDIS_URL} if redis else {DATABASE_URL}) - urls.keys()
    if not missing:
        yield urls
        return
    home = Home(given.home)
    with home.enter() as running:
        if running:
            yield urls | {name: running[name] for name in missing}
            return
        with embedded(home, missing) as started:
            yield urls | {name: server.url() for name, server in started.items()}


def given_urls(given: Settings) -> dict[str, str]:
    urls = {DATABASE_URL: given.database_url, REDIS_URL: given.redis_url}
    return {name: url for name, url in urls.items() if url}


@contextmanager
def embedded(home: Home, wanted: set[str]) -> Iterator[dict[str, Server]]:
    """Run servers in a home that the caller owns, each under the name of its URL's variable."""
    started: dict[str, Server] = {}
    with ExitStack() as stack:
        folder = stack.enter_context(pid_folder_in(home.pid_folders))
        for name in sorted(wanted):
            server = started[name] = (
                PostgresServer(home.path / "postgres", folder, home.logs)
                if name == DATABASE_URL
                else RedisServer(home.path / "redis", folder, home.logs)
            )
            stack.callback(server.close)
            server.start()
        yield started


def adopt(environment: Mapping[str, str]) -> None:
    """Make these variables part of this process's own settings."""
    os.environ.update(environment)
    settings.cache_clear()
