"""The embedded PostgreSQL."""

import os
import shutil
import signal
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

import psycopg2

from elo.local import programs
from elo.local.children import Child, wait_until
from elo.local.files import kept_secret, private_folder, write_private
from elo.local.ports import LOOPBACK, kept_port

USER = "elo"
SOCKET = "@elo" if sys.platform == "linux" else ""  # abstract: it has no file, as a port has none
SETTINGS = {
    "listen_addresses": LOOPBACK,
    "unix_socket_directories": SOCKET,
    "jit": "off",  # compiling costs more than it saves on queries of this size
    "max_connections": "400",
    "max_locks_per_transaction": "20",  # times the connections, for all of them to share
    "max_pred_locks_per_transaction": "10",  # the least; only serializable transactions take any
    "max_logical_replication_workers": "0",  # or a process idles for it
    "shared_buffers": "8MB",  # the system caches the files too, and gives that memory back
    "timezone": "UTC",
    # A failed statement and its details would put customers' text in the log.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
}


class PostgresServer:
    def __init__(self, folder: Path, pid_folder: Path, logs: Path) -> None:
        self._folder = private_folder(folder)
        self._pid_folder = pid_folder
        self._log = logs / "postgres.log"
        self._data = folder / "data"
        self._password = kept_secret(folder / "password")
        self._programs = programs.postgres_folder(self._major_version())
        if not self._data.exists():
            self._create_data()
        _hand_over(self._data)
        self._port = kept_port(folder / "port")
        self._handle = os.open(self._data, os.O_RDONLY)
        settings = [f"--{name}={value}" for name, value in SETTINGS.items()]
        place = ["-D", _reach(self._data, self._handle), "-p", str(self._port)]
        self.child = self._child("postgres", [*place, *settings], self._handle)

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://{USER}:{self._password}@{LOOPBACK}:{self._port}/{database}"

    def socket_url(self) -> str:
        """For the stack's own processes, to which a Unix socket is cheaper than TCP."""
        place = urlencode({"host": SOCKET, "port": self._port})
        return f"postgresql://{USER}:{self._password}@/postgres?{place}" if SOCKET else self.url()

    def start(self) -> None:
        self.child.kill()
        self._forget_killed_server()
        self.child.start()
        write_private(self._folder / "last-pid", str(self.child.pid))
        self.child.wait_until(self._answers)

    def close(self) -> None:
        self.child.stop()
        os.close(self._handle)

    def _major_version(self) -> int | None:
        """Returns the major version that made the data, which alone can read it."""
        version = self._data / "PG_VERSION"
        return int(version.read_text()) if version.exists() else None

    def _create_data(self) -> None:
        """Creates the cluster aside and moves it in, so that none is ever left half made."""
        draft = self._folder / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        write_private(private_folder(draft) / "password", self._password)
        _hand_over(draft)
        handle = os.open(draft, os.O_RDONLY)
        place = _reach(draft, handle)
        arguments = [f"--pgdata={place}/data", f"--pwfile={place}/password", f"--username={USER}"]
        arguments += ["--auth=scram-sha-256", "--encoding=UTF8", "--locale=C"]
        initdb = self._child("initdb", arguments, handle)
        try:
            initdb.start()
            wait_until(lambda: not initdb.is_running, [], "initdb")
        finally:
            initdb.kill()
            os.close(handle)
        if initdb.exit_code != 0:
            raise initdb.failure()
        (draft / "data").rename(self._data)
        shutil.rmtree(draft)

    def _forget_killed_server(self) -> None:
        """Removes the lock file of a server of ours that was killed.

        PostgreSQL takes any process with its last id for itself, and would refuse to start.
        """
        lock, ours = self._data / "postmaster.pid", self._folder / "last-pid"
        if lock.exists() and ours.exists() and lock.read_text().split()[:1] == [ours.read_text()]:
            lock.unlink()

    def _child(self, program: str, arguments: list[str], handle: int) -> Child:
        return Child(
            name=program,
            command=[str(self._programs / program), *arguments],
            environment={"LC_ALL": "C", "PATH": os.defpath},
            pid_folder=self._pid_folder,
            log=self._log,
            stop_signal=signal.SIGINT,  # SIGTERM would wait for every client to leave
            inherits=[handle],
            options={"cwd": "/", **programs.unprivileged()},
        )

    def _answers(self) -> bool:
        try:
            with closing(psycopg2.connect(self.url(), connect_timeout=2)):
                return True
        except psycopg2.OperationalError:
            return False


def _hand_over(folder: Path) -> None:
    """Give the folder to the user that PostgreSQL will run as."""
    if (owner := programs.unprivileged()) and folder.stat().st_uid != owner["user"]:
        for path in (*folder.rglob("*"), folder):
            os.chown(path, owner["user"], owner["group"], follow_symlinks=False)


def _reach(folder: Path, handle: int) -> str:
    """Returns a path by which PostgreSQL's user can get to the folder.

    Root's folders are closed to the user that it runs as. An inherited descriptor lets it into
    this one alone, and no parent has to be opened up.
    """
    by_descriptor = Path(f"/proc/self/fd/{handle}")
    return str(by_descriptor if programs.unprivileged() and by_descriptor.exists() else folder)
