"""Ports to listen on."""

import random
import socket
from pathlib import Path

from elo.local.errors import LocalError

LOOPBACK = "127.0.0.1"

# Below the range that outgoing connections draw from, so that none takes a port from a server
# between two of its lives.
_QUIET_PORTS = range(20_000, 32_000)
_handed_out: set[int] = set()


def network_address() -> str | None:
    """Returns the address by which a phone on the same network would reach this machine."""
    import psutil  # here, because only a stack that listens beyond loopback asks

    live = {name for name, it in psutil.net_if_stats().items() if it.isup}
    own = (each for name, its in psutil.net_if_addrs().items() if name in live for each in its)
    found = (each.address for each in own if each.family == socket.AF_INET)
    return next((each for each in found if not each.startswith(("127.", "169.254."))), None)


def free_port() -> int:
    for port in random.SystemRandom().sample(_QUIET_PORTS, 200):
        if port not in _handed_out and _obstacle(LOOPBACK, port) is None:
            _handed_out.add(port)
            return port
    raise LocalError(f"Found no free port on {LOOPBACK}.")


def kept_port(path: Path) -> int:
    """Returns last time's port if it is free, so that a server's URL outlives a restart."""
    kept = path.read_text() if path.exists() else ""
    if kept.isdigit() and _obstacle(LOOPBACK, int(kept)) is None:
        return int(kept)
    port = free_port()
    path.write_text(str(port))
    return port


def require_free(host: str, port: int, variable: str) -> None:
    if obstacle := _obstacle(host, port):
        raise LocalError(
            f"Cannot listen on {host}:{port}: {obstacle}. Set {variable} to another port."
        )


def _obstacle(host: str, port: int) -> str | None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with socket.socket(family) as probe:
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((host, port))
        except OSError as error:
            return error.strerror or str(error)
        except OverflowError:
            return "ports end at 65535"
    return None
