"""A whole stack in ELO_HOME: the servers that have no URL, and the Procfile's processes."""

import os
import signal
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from types import FrameType

from elo.broker import Queue, redis_url
from elo.domain.hosts import is_loopback
from elo.local import ports, procfile
from elo.local.children import Child, pid_folder_in, stop_together, wait_until
from elo.local.demand import CatalogDemand, ListInUse, QueuesInUse
from elo.local.errors import LocalError
from elo.local.home import Home
from elo.local.servers import DATABASE_URL, REDIS_URL, adopt, embedded, given_urls
from elo.local.supervisor import Supervisor
from elo.settings import Settings

Prepare = Callable[[], object]  # migrates and loads the configuration, once the servers are up


@dataclass(frozen=True)
class Stack:
    """How to reach a running stack."""

    environment: Mapping[str, str]

    @property
    def url(self) -> str:
        return f"http://{self._address}"

    @property
    def url_for_others(self) -> str:
        """Differs from `url` where the stack listens on every address."""
        own = self.environment["ELO_HOST"] == "0.0.0.0" and ports.network_address()
        return f"http://{own}:{self.environment['PORT']}" if own else self.url

    @property
    def _address(self) -> str:
        host = self.environment["ELO_HOST"]
        host = {"0.0.0.0": ports.LOOPBACK, "::": "::1"}.get(host, host)
        return f"{f'[{host}]' if ':' in host else host}:{self.environment['PORT']}"

    @property
    def api_key(self) -> str:
        return self.environment["ELO_API_KEY"]

    def is_healthy(self) -> bool:
        try:
            with closing(HTTPConnection(self._address, timeout=5)) as web:
                web.request("GET", "/healthz")
                return web.getresponse().status == 200
        except (OSError, HTTPException):
            return False


def find(given: Settings) -> Stack | None:
    """Returns the stack that runs in ELO_HOME now, if one does."""
    running = Home(given.home).running()
    return Stack(running) if running else None


def run(
    given: Settings,
    prepare: Prepare,
    on_ready: Callable[[Stack], None],
    needs_pollers: Callable[[], bool],
) -> None:
    """Run a stack in the foreground, showing its output, until a signal stops it.

    `needs_pollers` is asked at the start, and after each load of a catalog.
    """
    home = Home(given.home)
    with _stopping_on_signals(), home.enter() as running:
        if running:
            raise LocalError(
                f"elo is already running in {home.path}, at {Stack(running).url}. "
                "Stop it first, or set another ELO_HOME."
            )
        ports.require_free(given.host, given.port, "PORT")
        ports.require_free(ports.LOOPBACK, given.flower_port, "ELO_FLOWER_PORT")
        if given.port == given.flower_port:
            raise LocalError(f"PORT and ELO_FLOWER_PORT are both {given.port}. Change one.")
        supervisor = Supervisor()
        try:
            with _started(home, given, prepare, supervisor, needs_pollers) as stack:
                _attend(stack, supervisor, on_ready)
        finally:
            supervisor.relay()


def _attend(stack: Stack, supervisor: Supervisor, on_ready: Callable[[Stack], None]) -> None:
    try:
        supervisor.watch(until=stack.is_healthy, revive=False)
        on_ready(stack)
        supervisor.watch(until=lambda: False, revive=True)
    except KeyboardInterrupt:
        print("Finishing the work in hand. Ctrl-C again stops at once.", flush=True)
        raise


@contextmanager
def background(given: Settings, prepare: Prepare) -> Iterator[Stack]:
    """Yields the stack that runs in ELO_HOME, or else starts one for as long as this lasts.

    That one takes a free port, has no Flower or pollers, and logs to ELO_HOME/logs.
    """
    home = Home(given.home)
    with _stopping_on_signals(), home.enter() as running:
        if running:
            stack = Stack(running)
            wait_until(stack.is_healthy, [], f"{stack.url}/healthz")
            yield stack
            return
        private = given.model_copy(update={"host": ports.LOOPBACK, "port": ports.free_port()})
        supervisor = Supervisor()
        with _started(home, private, prepare, supervisor, None) as stack:
            wait_until(stack.is_healthy, supervisor.children, f"{stack.url}/healthz")
            yield stack


@contextmanager
def _started(
    home: Home,
    given: Settings,
    prepare: Prepare,
    supervisor: Supervisor,
    needs_pollers: Callable[[], bool] | None,
) -> Iterator[Stack]:
    """Starts the servers and the processes. Without `needs_pollers`, no Flower or pollers run."""
    pollers = procfile.pollers()
    counts = {} if needs_pollers else dict.fromkeys(["lists", *pollers], 0)
    urls = given_urls(given)
    with ExitStack() as cleanup:
        servers = cleanup.enter_context(embedded(home, {DATABASE_URL, REDIS_URL} - urls.keys()))
        environment = urls | {name: server.url() for name, server in servers.items()}
        environment |= {
            "ELO_CONFIG": str(given.config.absolute()),
            "ELO_HOST": given.host,
            "PORT": str(given.port),
            "ELO_FLOWER_PORT": str(given.flower_port),
            "ELO_API_KEY": given.api_key.get_secret_value() if given.api_key else home.admin_key(),
            "ELO_WEBHOOK_SECRET": (
                given.webhook_secret.get_secret_value()
                if given.webhook_secret
                else home.webhook_secret()
            ),
        }
        environment["ELO_CONSOLE_URL"] = given.console_url or Stack(environment).url_for_others
        environment["ELO_SAMPLE_PAGE"] = given.sample_page or (
            "local" if is_loopback(given.host) else "off"
        )
        adopt(environment)
        prepare()
        folder = cleanup.enter_context(pid_folder_in(home.pid_folders))
        commands = procfile.commands_for_one_machine(has_flower=bool(needs_pollers))
        sockets = {name: server.socket_url() for name, server in servers.items()}
        children = procfile.processes(commands, counts, os.environ | sockets, folder, home.logs)
        cleanup.callback(_drain, children)
        for server in servers.values():
            supervisor.add(server.child, server.start)
        on_demand: dict[str, Callable[[], bool]] = {"lists": ListInUse(redis_url())}
        if needs_pollers:
            on_demand["agents"] = QueuesInUse(Queue.RUNS, Queue.JOBS)
            on_demand |= dict.fromkeys(
                pollers, CatalogDemand(environment[DATABASE_URL], needs_pollers)
            )
        for child in children:
            is_needed = on_demand.get(child.name.partition(".")[0])
            supervisor.add(child, child.start, is_needed)
            if not is_needed:
                child.start()
        cleanup.enter_context(home.announce(environment))
        yield Stack(environment)


def _drain(children: list[Child]) -> None:
    """Stops the processes, the web first: the requests that it finishes may need the workers."""
    stop_together(child for child in children if child.name.startswith("web."))
    stop_together(children)


@contextmanager
def _stopping_on_signals() -> Iterator[None]:
    """Treat SIGTERM and a closed terminal as Ctrl-C. Only a second Ctrl-C cuts the drain short."""
    stopping = False

    def stop(number: int, _frame: FrameType | None) -> None:
        nonlocal stopping
        if number == signal.SIGINT or not stopping:
            stopping = True
            raise KeyboardInterrupt

    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        numbers.append(signal.SIGHUP)
    before = {number: signal.signal(number, stop) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
