"""elo's real processes on a fresh database, for tests, benchmarks and the chaos run.

with Servers() as servers, Stack(servers, {"ELO_EXTRACTION": "rules"}) as stack:
    stack.http.post("/elo-core-ingest", json=...)
    stack.kill("all")

A process is named by its kind in the Procfile and a number, as in `worker.2`; a bare kind means
the first. The extra kind `all` is one worker on every queue, which is quicker to start.
"""

import os
import re
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

import httpx
import redis
import sqlalchemy
from celery import Celery

from elo import broker
from elo.local import procfile
from elo.local.children import Child, pid_folder_in, wait_until
from elo.local.ports import LOOPBACK, free_port
from elo.settings import SHIPPED_CONFIG
from tests.support import forks
from tests.support.servers import Servers, neutral

LIGHT = {"web": 1, "all": 1, "beat": 1}
FULL = {kind: 1 for kind in procfile.commands() if kind != "flower"}

_QUEUES = re.compile(r"-Q (\S+)")
_WORKER_NAME = re.compile(r"-n (\S+)@")


def _kinds() -> dict[str, str]:
    kinds = procfile.commands()
    queues = ",".join(_QUEUES.findall(" ".join(kinds.values())))
    everything = _QUEUES.sub(f"-Q {queues}", kinds["worker"])
    return kinds | {"all": _WORKER_NAME.sub("-n all.$PORT@", everything)}


class Stack:
    is_forked = False  # tests turn it on; benchmarks start processes as users do

    def __init__(
        self,
        servers: Servers,
        environment: Mapping[str, str] | None = None,
        *,
        config: Path = SHIPPED_CONFIG,
        processes: Mapping[str, int] = LIGHT,
        commands: Mapping[str, str] | None = None,  # kinds of process besides the Procfile's
    ) -> None:
        self.servers = servers
        self.folder = Path(tempfile.mkdtemp(prefix="stack-", dir=servers.folder))
        self._kinds = _kinds() | dict(commands or {})
        self._counts = dict.fromkeys(self._kinds, 0) | dict(processes)
        self._config = config
        self.environment = neutral(os.environ) | {
            "ELO_HOME": str(self.folder),
            "ELO_CONFIG": str(config),
            "ELO_REDIS_URL": servers.new_redis(),
            "ELO_API_KEY": secrets.token_hex(16),
            "PORT": str(free_port()),
            "ELO_FLOWER_PORT": str(free_port()),
            **(environment or {}),
        }
        self.api_key = self.environment["ELO_API_KEY"]
        self.redis_url = self.environment["ELO_REDIS_URL"]
        self.url = f"http://{LOOPBACK}:{self.environment['PORT']}"
        self.flower_url = f"http://{LOOPBACK}:{self.environment['ELO_FLOWER_PORT']}"

    def __enter__(self) -> Self:
        self.database_url = self.environment["ELO_DATABASE_URL"] = self._prepared_database()
        with ExitStack() as cleanup:
            self._connect(cleanup)
            markers = cleanup.enter_context(pid_folder_in(self.folder / "children"))
            children = procfile.processes(
                self._kinds, self._counts, self.environment, markers, self.folder
            )
            children = list(map(forks.forked, children)) if self.is_forked else children
            self.processes = {child.name: child for child in children}
            for child in children:
                cleanup.callback(child.kill)
                child.start()
            for child in children:
                self.wait_for(child.name)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._cleanup.close()

    def process(self, name: str) -> Child:
        return self.processes[name if "." in name else f"{name}.1"]

    def kill(self, name: str) -> None:
        self.process(name).kill()

    def stop(self, name: str) -> None:
        """SIGTERM, and wait while it drains."""
        self.process(name).stop()

    def start(self, name: str, *, wait: bool = True) -> None:
        self.process(name).start()
        if wait:
            self.wait_for(name)

    def restart(self, name: str) -> None:
        self.stop(name)
        self.start(name)

    def wait_for(self, name: str) -> None:
        child = self.process(name)
        wait_until(lambda: self._is_ready(child), [child], f"{child.name} to start")

    def wipe_redis(self) -> None:
        self.redis.flushdb()

    def restart_postgres(self) -> None:
        """Every stack on these servers loses its connections."""
        self.servers.postgres.child.stop()
        self.servers.postgres.start()

    def logs(self, name: str | None = None) -> str:
        """One process's output over all its lives, or every process's."""
        children = [self.process(name)] if name else self.processes.values()
        return "".join(f"--- {c.name}\n{c.log.read_text(errors='replace')}" for c in children)

    @contextmanager
    def connection(self) -> Iterator[sqlalchemy.Connection]:
        """A transaction on the stack's database."""
        with self._engine.begin() as connection:
            yield connection

    def sql(self, statement: str, **values: Any) -> list[sqlalchemy.Row]:
        with self.connection() as connection:
            result = connection.execute(sqlalchemy.text(statement), values)
            return list(result) if result.returns_rows else []

    def elo(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run a command of the CLI against this stack."""
        return self._run(["elo", *arguments], self.environment)

    def _connect(self, cleanup: ExitStack) -> None:
        """`http` has the admin key; `celery` is a foreign app that knows only the broker."""
        authorized = {"Authorization": f"Bearer {self.api_key}"}
        self.http = cleanup.enter_context(
            httpx.Client(base_url=self.url, headers=authorized, timeout=90, trust_env=False)
        )
        self.redis = cleanup.enter_context(redis.Redis.from_url(self.redis_url))
        broker_url = self.redis_url.replace("unix:", "redis+socket:").replace(
            "?db", "?virtual_host"
        )
        self.celery = cleanup.enter_context(Celery(broker=broker_url, set_as_current=False))
        url = sqlalchemy.make_url(self.database_url).set(drivername="postgresql+psycopg2")
        self._engine = sqlalchemy.create_engine(url, pool_pre_ping=True)
        cleanup.callback(self._engine.dispose)

    def _prepared_database(self) -> str:
        """The shipped configuration is loaded once for all stacks, and then copied."""
        if given := self.environment.get("ELO_DATABASE_URL"):
            return given
        if self._config != SHIPPED_CONFIG:
            return self._prepare(self.servers.new_database())
        if not self.servers.template:
            name = f"shipped_{secrets.token_hex(4)}"
            self._prepare(self.servers.new_database(name))
            self.servers.template = name
        return self.servers.new_database(template=self.servers.template)

    def _prepare(self, database_url: str) -> str:
        environment = self.environment | {"ELO_DATABASE_URL": database_url}
        done = self._run(["tests.support.prepare"], environment)
        assert done.returncode == 0, done.stderr
        return database_url

    def _is_ready(self, child: Child) -> bool:
        port = child.environment["PORT"]
        if named := _WORKER_NAME.search(child.command[-1]):
            pattern = f"{named[1].replace('$PORT', port)}@*"
            try:
                return bool(self.celery.control.ping(pattern=pattern, matcher="glob", timeout=0.3))
            except broker.UNREACHABLE:  # a connection from before a restart of Redis
                return False
        kind = child.name.partition(".")[0]
        if url := {"web": f"http://{LOOPBACK}:{port}", "flower": self.flower_url}.get(kind):
            try:
                self.http.get(f"{url}/is-anyone-there")
            except httpx.TransportError:
                return False
        return True

    def _run(
        self, words: list[str], environment: Mapping[str, str]
    ) -> subprocess.CompletedProcess[str]:
        if self.is_forked:
            return forks.run(words, environment)
        command = [sys.executable, "-m", *words]
        return subprocess.run(
            command, env=environment, input="", capture_output=True, text=True, timeout=180
        )
