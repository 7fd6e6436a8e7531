"""Child processes that can be restarted, and that never outlive their parent for long."""

import fcntl
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from elo.local import markers
from elo.local.errors import LocalError
from elo.local.files import last_lines, open_private, private_folder

DRAIN = 30.0  # what platforms give; a worker ends by itself a little sooner
START_TIMEOUT = 180.0
# Its input ends when this process does, however it does. A waiting shell takes next to no memory.
_AFTER_INPUT_ENDS = 'read -r line; exec "$0" "$@"'


@contextmanager
def pid_folder_in(parent: Path) -> Iterator[Path]:
    """Makes a folder for children's pid files, and stops those children when it closes.

    They are also stopped if this process is killed.
    """
    folder = Path(tempfile.mkdtemp(dir=private_folder(parent)))
    with subprocess.Popen(
        ["/bin/sh", "-c", _AFTER_INPUT_ENDS, sys.executable, "-I", "-S", markers.__file__, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ):
        yield folder


@dataclass(eq=False)
class Child:
    name: str
    command: Sequence[str]
    environment: Mapping[str, str] = field(repr=False)
    pid_folder: Path
    log: Path
    stop_signal: int = signal.SIGTERM
    inherits: Sequence[int] = ()
    options: Mapping[str, Any] = field(default_factory=dict)  # for subprocess.Popen
    _process: subprocess.Popen[bytes] | None = field(default=None, init=False)

    @property
    def marker(self) -> Path:
        return self.pid_folder / f"{self.name}.pid"

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def exit_code(self) -> int | None:
        return self._process.poll() if self._process else None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        self.kill()  # what an earlier life may have left
        with open_private(self.marker, "wb") as marker, open_private(self.log) as log:
            fcntl.flock(marker, fcntl.LOCK_EX)
            self._process = subprocess.Popen(
                self.command,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=(marker.fileno(), *self.inherits),
                start_new_session=True,  # Ctrl-C reaches only the parent, which stops all in order
                **self.options,
            )
            markers.mark(self.marker, self._process.pid, self.stop_signal)

    def wait_until(self, is_ready: Callable[[], bool]) -> None:
        wait_until(is_ready, [self], f"{self.name} to start")

    def stop(self) -> None:
        stop_together([self])

    def kill(self) -> None:
        markers.kill([self.marker])
        self.marker.unlink(missing_ok=True)
        if self._process:
            self._process.wait()

    def failure(self) -> LocalError:
        return LocalError(
            f"{self.name} stopped with code {self.exit_code}. "
            f"The end of {self.log}:\n{last_lines(self.log)}"
        )


def stop_together(children: Iterable[Child]) -> None:
    stopping = list(children)
    markers.stop([child.marker for child in stopping], DRAIN)
    for child in stopping:
        child.kill()


def wait_until(is_ready: Callable[[], bool], children: Sequence[Child], what: str) -> None:
    """Wait for something that the children bring about; fail at once if one of them stops."""
    deadline = time.monotonic() + START_TIMEOUT
    while not is_ready():
        for child in children:
            if not child.is_running:
                raise child.failure()
        if time.monotonic() > deadline:
            logs = "".join(f"\nSee {child.log}" for child in children)
            raise LocalError(f"Waited {START_TIMEOUT:.0f} s for {what}.{logs}")
        time.sleep(0.05)
