"""Servers as hosts run them: PostgreSQL behind a pooler, and Valkey over untrusted TLS."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from unittest import mock

import pytest
import trustme
from sqlalchemy import make_url

from elo.local import programs
from elo.local.ports import LOOPBACK, free_port
from tests.support.servers import CALLERS_PROXIES
from tests.support.waiting import eventually

POOLER = """
[databases]
elo = {server} pool_size=3
lone = {server} pool_size=1
[pgbouncer]
pool_mode = transaction
listen_addr = {host}
listen_port = {port}
unix_socket_dir =
auth_type = any
"""


@contextmanager
def pgbouncer(database_url, folder):
    """Its address. Clients of the database `elo` share three sessions, and those of `lone` one."""
    if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("this test needs the system's package pgbouncer")
    url, port = make_url(database_url), free_port()
    server = f"host={url.host} port={url.port} dbname={url.database}"
    server += f" user={url.username} password={url.password}"
    (folder / "pooler.ini").write_text(POOLER.format(server=server, host=LOOPBACK, port=port))
    for path in (folder, folder / "pooler.ini"):
        path.chmod(0o755)  # it refuses to run as root
    with _serving([program, "-q", "pooler.ini"], folder, port, **programs.unprivileged()):
        yield f"postgres://elo@{LOOPBACK}:{port}"


@contextmanager
def valkey(folder):
    """Its plain URL, and the one over TLS. CONFIG is forbidden, except to the user `host`."""
    with mock.patch.dict(os.environ, CALLERS_PROXIES):
        program = programs.fetch("valkey-server", 9) / "valkey-server"
    certificate = trustme.CA().issue_cert("elsewhere")
    certificate.private_key_and_cert_chain_pem.write_to_path(folder / "pem")
    port, tls_port = free_port(), free_port()
    options = f"--bind {LOOPBACK} --port {port} --tls-port {tls_port} --tls-auth-clients no"
    options += " --tls-cert-file pem --tls-key-file pem --user host on nopass +config"
    options += " --user default on nopass ~* &* +@all -config"
    with _serving([program, *options.split()], folder, port):
        yield f"redis://{LOOPBACK}:{port}", f"rediss://{LOOPBACK}:{tls_port}"


@contextmanager
def _serving(command, folder, port, **options):
    def is_listening():
        assert server.poll() is None, command
        with socket.socket() as probe:
            return not probe.connect_ex((LOOPBACK, port))

    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, **options) as server:
        try:
            eventually(is_listening)
            yield
        finally:
            server.kill()
