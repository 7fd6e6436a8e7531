import os
import socket
import stat
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import psycopg2
import pytest
import redis

from elo.local.home import Home
from elo.local.servers import DATABASE_URL, REDIS_URL, embedded
from elo.local.servers import servers as local_servers
from elo.settings import Settings
from tests.support.processes import alive, descendants
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("servers")  # which fetches the programs, if need be

OWNER = """
import sys
import tempfile
from elo.local.servers import servers
from elo.settings import Settings
with servers(Settings(home=sys.argv[1])) as urls:
    print(urls["ELO_DATABASE_URL"], urls["ELO_REDIS_URL"], flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Long, with spaces and Cyrillic, under a folder that is closed to other users."""
    closed = tmp_path_factory.mktemp("closed")
    closed.chmod(0o700)
    return closed / ("a long name " * 10).strip() / "дом"


def sql(url, statement):
    with closing(psycopg2.connect(url)) as connection, connection, connection.cursor() as cursor:
        cursor.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def owner(home):
    """Another process that runs the servers, and their URLs."""
    command = [sys.executable, "-c", OWNER, home]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield process, *process.stdout.readline().decode().split()


def test_data_and_urls_outlive_a_restart_and_no_process_does(home, monkeypatch):
    monkeypatch.setenv("LC_ALL", "xx_XX.KOI8-R")
    before = descendants(os.getpid())
    with local_servers(Settings(home=home)) as first:
        sql(first[DATABASE_URL], "CREATE TABLE kept AS SELECT 'Привет 👋' AS text")
        with redis.from_url(first[REDIS_URL]) as client:
            client.set("kept", "yes")
            assert client.config_get("appendonly") == {"appendonly": "yes"}
        started = [process for process in descendants(os.getpid()) if process not in before]
    assert started
    assert alive(started) == []

    with local_servers(Settings(home=home)) as second, redis.from_url(second[REDIS_URL]) as client:
        assert second == first
        assert sql(second[DATABASE_URL], "SELECT text, length(text) FROM kept") == [
            ("Привет 👋", 8)
        ]
        assert client.get("kept") == b"yes"


def test_other_local_users_are_kept_out(home):
    with owner(home) as (process, database_url, redis_url):
        database, broker = urlsplit(database_url), urlsplit(redis_url)
        with pytest.raises(psycopg2.OperationalError, match="password authentication failed"):
            sql(database_url.replace(database.password, "wrong"), "SELECT 1")
        with (
            redis.Redis("127.0.0.1", broker.port) as client,
            pytest.raises(redis.AuthenticationError),
        ):
            client.get("kept")

        ours = descendants(process.pid)
        listening = {
            connection.laddr
            for server in psutil.Process(process.pid).children()
            for connection in server.net_connections("tcp")
            if connection.status == psutil.CONN_LISTEN
        }
        assert listening == {("127.0.0.1", database.port), ("127.0.0.1", broker.port)}
        command_lines = " ".join(str(p.as_dict(["cmdline"])) for p in ours[:3])
        assert database.password not in command_lines
        assert broker.password not in command_lines
    for folder in (home.parent.parent, home / "postgres", home / "redis", home / "logs"):
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    for secret in ("postgres/password", "redis/password", "redis/redis.conf"):
        assert stat.S_IMODE((home / secret).stat().st_mode) == 0o600


@pytest.mark.parametrize("temporary", [None, "a long name " * 10])
def test_the_sockets_need_the_passwords_too_and_leave_no_file(
    home, tmp_path, monkeypatch, temporary
):
    if temporary:  # where Redis can have no socket, and is reached by its port
        (tmp_path / temporary).mkdir()
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / temporary))
    with Home(home).enter(), embedded(Home(home), {DATABASE_URL, REDIS_URL}) as started:
        database, broker = (started[name].socket_url() for name in (DATABASE_URL, REDIS_URL))
        assert sql(database, "SELECT inet_client_addr()") == [(None,)]
        with pytest.raises(psycopg2.OperationalError, match="password authentication failed"):
            sql(database.replace(urlsplit(database).password, "wrong"), "SELECT 1")
        with redis.from_url(broker) as client:
            path = client.config_get("unixsocket")["unixsocket"]
        with pytest.raises(redis.AuthenticationError):
            redis.from_url(broker.replace(urlsplit(broker).password, "")).get("kept")
    assert bool(path) == (not temporary)
    assert temporary or not Path(path).parent.exists()


def test_servers_stop_by_themselves_when_their_owner_is_killed(home):
    with owner(home) as (process, _, _):
        started = descendants(process.pid)
        process.kill()
    eventually(lambda: not alive(started))


@pytest.mark.parametrize("killed", ["the owner and its watcher", "everything"])
def test_the_next_start_clears_up_after_a_crash(home, killed):
    with owner(home) as (process, database_url, _):
        sql(database_url, "DROP TABLE IF EXISTS crash; CREATE TABLE crash AS SELECT 7")
        started = descendants(process.pid)
        for child in psutil.Process(process.pid).children():
            if killed == "everything" or "markers.py" in " ".join(child.cmdline()):
                child.kill()
        process.kill()

    with local_servers(Settings(home=home)) as urls:
        assert sql(urls[DATABASE_URL], "SELECT * FROM crash") == [(7,)]
        eventually(lambda: not alive(started))


def test_a_server_moves_when_its_port_has_been_taken(home):
    given = Settings(home=home, database_url="postgresql://elsewhere/elo")
    with local_servers(given) as urls:
        port = urlsplit(urls[REDIS_URL]).port
    with (
        socket.create_server(("127.0.0.1", port)),
        local_servers(given) as urls,
        redis.from_url(urls[REDIS_URL]) as client,
    ):
        assert client.ping()
        assert urls[DATABASE_URL] == given.database_url


def test_given_urls_start_nothing(tmp_path):
    given = Settings(home=tmp_path / "home", database_url="postgresql://a/b", redis_url="redis://c")
    with local_servers(given) as urls:
        assert urls == {DATABASE_URL: given.database_url, REDIS_URL: "redis://c"}
    assert not given.home.exists()


def test_a_running_stack_lends_its_servers(tmp_path):
    announced = {DATABASE_URL: "postgresql://a/b", REDIS_URL: "redis://c"}
    home = Home(tmp_path)
    with home.enter(), home.announce(announced), local_servers(Settings(home=tmp_path)) as urls:
        assert urls == announced
    assert home.running() is None
