"""The servers, the model stub and the systems under test, as real processes on loopback."""

import json
import os
import shutil
import signal
import socket
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Self

import httpx
import psutil
import yaml

from elo.local import procfile
from elo.local.children import Child, pid_folder_in
from elo.local.ports import LOOPBACK, free_port
from elo.settings import SHIPPED_CONFIG
from tests.support.servers import Servers, neutral
from tests.support.stack import FULL, Stack

REPAIR = "00000000-0000-4000-8000-000000000001"  # shipped, with 17 context types
TRAVEL = "00000000-0000-4000-8000-000000000002"
BATCHED = "00000000-0000-4000-8000-0000000000b1"
CORES = os.cpu_count() or 1
ROUNDS = 5


@dataclass(frozen=True)
class Options:
    size: float = 1
    rounds: int = ROUNDS
    alone: bool = False
    record: bool = False


@dataclass(frozen=True)
class System:
    name: str
    urls: Sequence[str]
    processes: Sequence[Child]
    headers: Mapping[str, str] = field(default_factory=dict)
    is_peer: bool = False

    @classmethod
    def of(cls, stack: Stack, name: str = "elo") -> Self:
        key = {"Authorization": f"Bearer {stack.api_key}"}
        return cls(name, [stack.url], list(stack.processes.values()), key)

    @contextmanager
    def awake(self) -> Iterator[None]:
        """A peer is suspended between its turns, so that its polling slows nobody else."""
        self.signal_peer(signal.SIGCONT)
        yield
        self.signal_peer(signal.SIGSTOP)

    def signal_peer(self, number: int) -> None:
        for child in self.processes if self.is_peer else ():
            os.kill(child.pid, number)


def cpu_seconds(children: Iterable[Child]) -> float:
    """Of these processes and of their children, living or not."""
    pids = {child.pid for child in children}
    family = (
        each for each in psutil.process_iter(["ppid"]) if pids & {each.pid, each.info["ppid"]}
    )
    total = 0.0
    for process in family:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def megabytes(children: Iterable[Child]) -> float:
    return sum(psutil.Process(child.pid).memory_info().rss for child in children) / 1e6


class Rig(ExitStack):
    def __enter__(self) -> Self:
        with ExitStack() as started:
            started.push(super().__exit__)
            self.servers = self.enter_context(Servers())
            self._pid_folder = self.enter_context(pid_folder_in(self.servers.folder / "rig"))
            _, self.stub_url = self._serve("stub", {})
            self.model = {"ELO_LLM_BASE_URL": self.stub_url, "ELO_LLM_MODEL": "stub"}
            self.config = self.servers.folder / "config"
            shutil.copytree(SHIPPED_CONFIG.resolve(), self.config)
            repair = yaml.safe_load((self.config / "tenants/repair.yaml").read_text())
            self.add_config("tenants/batched.yaml", repair | {"id": BATCHED, "batch": True})
            started.pop_all()
        return self

    @property
    def databases(self) -> list[Child]:
        return [self.servers.postgres.child, self.servers.redis.child]

    def stub(self, path: str) -> Any:
        return httpx.get(f"{self.stub_url}/{path}", trust_env=False).json()

    def add_config(self, name: str, content: Any) -> None:
        (self.config / name).write_text(yaml.safe_dump(content, sort_keys=False))

    def elo(self, mode: str = "model", workers: int = CORES, **settings: str) -> Stack:
        """The Procfile without Flower or pollers. It has the stub for a model."""
        model = self.model | {"ELO_EXTRACTION": mode} | settings
        processes = FULL | dict.fromkeys(procfile.pollers(), 0) | {"worker": workers}
        return Stack(self.servers, model, config=self.config, processes=processes)

    def peer(self, name: str, script: Any) -> System:
        """One process for each core, with the load dealt evenly between them."""
        file = self.servers.folder / "script.json"
        file.write_text(json.dumps(script))
        environment = {
            "MODEL_URL": self.stub_url,
            "DATABASE_URL": self.servers.new_database(),
            "LANGSMITH_TRACING": "false",
            "LANGCHAIN_TRACING_V2": "false",
        }
        served = [self._serve("peers", environment, name, str(file)) for _ in range(CORES)]
        system = System(
            name, [url for _, url in served], [child for child, _ in served], is_peer=True
        )
        system.signal_peer(signal.SIGSTOP)
        return system

    def start(self, name: str, command: list[str], environment: dict[str, str]) -> Child:
        log = self.servers.folder / f"{name}.log"
        child = Child(name, command, neutral(os.environ) | environment, self._pid_folder, log)
        self.callback(child.kill)
        child.start()
        return child

    def _serve(self, module: str, environment: dict[str, str], *words: str) -> tuple[Child, str]:
        port = free_port()
        command = [sys.executable, "-m", f"{__package__}.{module}", str(port), *words]
        child = self.start(f"{module}.{port}", command, environment)
        child.wait_until(lambda: _is_listening(port))
        return child, f"http://{LOOPBACK}:{port}"


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0
