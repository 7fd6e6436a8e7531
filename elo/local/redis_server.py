"""The embedded Redis."""

import socket
from pathlib import Path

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


class RedisServer:
    def __init__(self, folder: Path, nursery: Path, logs: Path) -> None:
        private_folder(folder)
        self._port = kept_port(folder / "port")
        self._password = kept_secret(folder / "password")
        write_private(
            folder / "redis.conf",
            CONFIGURATION.format(host=LOOPBACK, port=self._port, password=self._password),
        )
        self.child = Child(
            name="redis",
            command=[str(programs.redis_server()), "redis.conf"],
            environment={"LC_ALL": "C"},
            nursery=nursery,
            log=logs / "redis.log",
            options={"cwd": folder},
        )

    def url(self, database: int = 0) -> str:
        return f"redis://:{self._password}@{LOOPBACK}:{self._port}/{database}"

    def start(self) -> None:
        self.child.start()
        self.child.wait_until(self._answers)

    def close(self) -> None:
        self.child.stop()

    def _answers(self) -> bool:
        """Asked by hand: redis-py would add 15 MB to a process that has no other use for it."""
        try:
            with socket.create_connection((LOOPBACK, self._port), timeout=2) as connection:
                connection.sendall(f"AUTH {self._password}\r\nPING\r\nQUIT\r\n".encode())
                with connection.makefile("rb") as replies:
                    return b"+PONG" in replies.read()
        except OSError:
            return False
