"""The embedded Redis."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from elo.local import programs
from elo.local.children import Child
from elo.local.files import kept_secret, private_folder, write_private
from elo.local.ports import LOOPBACK, kept_port

CONFIGURATION = """\
bind {host}
port {port}
requirepass {password}
appendonly yes
save ""
databases 256
"""
_USABLE_SOCKET = re.compile(r"[\w./-]{1,100}", re.ASCII)  # the system's limit, and a URL's


class RedisServer:
    def __init__(self, folder: Path, pid_folder: Path, logs: Path) -> None:
        private_folder(folder)
        self._port = kept_port(folder / "port")
        self._password = kept_secret(folder / "password")
        # Not in the home, whose path may be too long, and whose file system may have no sockets.
        self._socket_folder = TemporaryDirectory(prefix="elo-redis-")
        socket = f"{self._socket_folder.name}/socket"
        self._socket = socket if _USABLE_SOCKET.fullmatch(socket) else None
        written = CONFIGURATION.format(host=LOOPBACK, port=self._port, password=self._password)
        write_private(
            folder / "redis.conf", f"{written}unixsocket {socket}\n" if self._socket else written
        )
        self.child = Child(
            name="redis",
            command=[str(programs.redis_server()), "redis.conf"],
            environment={"LC_ALL": "C"},
            pid_folder=pid_folder,
            log=logs / "redis.log",
            options={"cwd": folder},
        )

    def url(self, database: int = 0) -> str:
        return f"redis://:{self._password}@{LOOPBACK}:{self._port}/{database}"

    def socket_url(self) -> str:
        """For the stack's own processes, to which a Unix socket is cheaper than TCP."""
        return f"unix://:{self._password}@{self._socket}" if self._socket else self.url()

    def start(self) -> None:
        self.child.start()
        self.child.wait_until(self._answers)

    def close(self) -> None:
        self.child.stop()
        self._socket_folder.cleanup()

    def _answers(self) -> bool:
        no_retry = Retry(NoBackoff(), 0)
        try:
            with redis.Redis.from_url(self.url(), socket_timeout=2, retry=no_retry) as client:
                return bool(client.ping())
        except redis.RedisError:
            return False
