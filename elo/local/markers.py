"""Finds and stops processes that elo started, even after whoever started them has died.

Every child inherits a lock on a marker file that holds its process id. The kernel drops the lock
when the child and its descendants are gone, so a held lock proves that the id is still theirs.

Run as a script, this file stops the children marked in a folder, with the standard library alone.
"""

import fcntl
import os
import shutil
import signal
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

ORPHAN_GRACE = 5.0
KILL_WAIT = 10.0


def mark(marker: Path, pid: int, stop_signal: int) -> None:
    marker.write_text(f"{pid} {stop_signal:d}")


def is_held(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False


def stop(markers: Sequence[Path], grace: float) -> None:
    """Ask the marked processes to stop, and kill those that outlast the grace."""
    try:
        for marker in markers:
            _signal(marker)
        _wait(markers, grace)
    finally:  # also on a second Ctrl-C
        kill(markers)


def kill(markers: Sequence[Path]) -> None:
    for marker in markers:
        _signal(marker, signal.SIGKILL)
    _wait(markers, KILL_WAIT)


def stop_all(folder: Path) -> None:
    """Stop whatever is marked anywhere under the folder, and remove it."""
    with suppress(FileNotFoundError):  # another sweep finished first
        stop(list(folder.rglob("*.pid")), ORPHAN_GRACE)
    shutil.rmtree(folder, ignore_errors=True)


def _signal(marker: Path, number: int | None = None) -> None:
    with suppress(FileNotFoundError, ProcessLookupError, PermissionError, ValueError):
        pid, stop_signal = map(int, marker.read_text().split())
        if is_held(marker):
            os.killpg(pid, number or stop_signal)


def _wait(markers: Sequence[Path], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while any(map(is_held, markers)) and time.monotonic() < deadline:
        time.sleep(0.02)


if __name__ == "__main__":
    stop_all(Path(sys.argv[1]))
