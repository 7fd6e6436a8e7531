"""A stack's processes in the shape that pytest-celery expects of containers."""

from collections.abc import Callable
from signal import Signals

from elo.local.children import Child


class ProcessContainer:
    def __init__(self, child: Child, start: Callable[[], None], url: str) -> None:
        self.name = child.name
        self.celeryconfig = {"url": url, "host_url": url}
        self._child = child
        self._start = start

    @property
    def status(self) -> str:
        return "running" if self._child.is_running else "exited"

    def ready(self) -> bool:
        return self._child.is_running

    def logs(self) -> str:
        return self._child.log.read_text(errors="replace")

    def kill(self, signal: str = "SIGKILL") -> None:
        {Signals.SIGKILL: self._child.kill, Signals.SIGTERM: self._child.stop}[Signals[signal]]()

    def restart(self, timeout: float | None = None) -> None:
        self._child.stop()
        self._start()

    def reload(self) -> None:
        """Nothing is cached."""

    def teardown(self) -> None:
        """The stack and the servers end their own processes."""
