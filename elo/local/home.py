"""ELO_HOME: the folder that one command at a time owns, and that others can ask about."""

import fcntl
import json
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from elo.domain.signatures import secret_for
from elo.local import markers
from elo.local.errors import LocalError
from elo.local.files import kept_secret, open_private, private_folder, write_private

OWNER_WAIT = 120.0


class Home:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.key_file = self.path / "api-key"
        self.pid_folders = self.path / "children"
        self._announcement = self.path / "running.json"

    @property
    def logs(self) -> Path:
        return private_folder(self.path / "logs")

    def admin_key(self) -> str:
        return kept_secret(self.key_file)

    def webhook_secret(self) -> str:
        return secret_for(bytes.fromhex(kept_secret(private_folder(self.path) / "webhook-key")))

    def running(self) -> dict[str, str] | None:
        """Returns the environment of the stack that runs here now: its URLs, ports and key."""
        try:
            if markers.is_held(self._announcement):
                return dict(json.loads(self._announcement.read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except PermissionError as error:
            raise self._unusable(error) from error
        return None

    @contextmanager
    def announce(self, environment: Mapping[str, str]) -> Iterator[None]:
        """Publishes the environment for `running`, under a lock that dies with the owner."""
        write_private(self._announcement, json.dumps(dict(environment)))
        with self._announcement.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            try:
                yield
            finally:
                self._announcement.unlink(missing_ok=True)

    @contextmanager
    def enter(self) -> Iterator[dict[str, str] | None]:
        """Own the home and yield None, or yield the environment of the stack that owns it."""
        try:
            lock = open_private(private_folder(self.path) / "lock")
        except OSError as error:
            raise self._unusable(error) from error
        with lock:
            running = self._wait_for(lock)
            if running is None:
                markers.stop_all(self.pid_folders)  # what a killed owner left
            yield running

    def _wait_for(self, lock: BinaryIO) -> dict[str, str] | None:
        """Waits for an owner that has announced nothing: it is starting, stopping, or brief."""
        started, said = time.monotonic(), False
        while not _try_lock(lock):
            if running := self.running():
                return running
            waited = time.monotonic() - started
            if waited > OWNER_WAIT:
                raise LocalError(f"Another elo command is still using {self.path}.")
            if waited > 1 and not said:
                print(f"Waiting for another elo command in {self.path}...", file=sys.stderr)
                said = True
            time.sleep(0.1)
        return None

    def _unusable(self, error: OSError) -> LocalError:
        return LocalError(f"Cannot use {self.path} as ELO_HOME: {error.strerror}.")


def _try_lock(file: BinaryIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
