"""A variable that is missing or wrong is named, with no traceback and no password."""

import os
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg2
import pytest
from redis import Redis

from elo.local.ports import free_port


@pytest.fixture
def run(tmp_path):
    def run(*command, **changes):
        given = {
            "PATH": os.environ["PATH"],
            "ELO_HOME": str(tmp_path),
            "ELO_API_KEY": "key-of-sixteen-letters",
            "ELO_DATABASE_URL": f"postgresql://elo@127.0.0.1:{free_port()}/elo",
            "ELO_REDIS_URL": f"redis://127.0.0.1:{free_port()}",
        }
        command = [sys.executable, "-m", *command]
        done = subprocess.run(
            command, env=given | changes, capture_output=True, text=True, timeout=120
        )
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.mark.parametrize(
    ("command", "variable", "value"),
    [
        ("elo.tasks worker", "ELO_REDIS_URL", ""),
        ("elo.tasks beat", "ELO_RETENTION", "90"),
        ("elo.tasks.flower", "ELO_REDIS_URL", "redis://:hush/hush@127.0.0.1"),
        ("elo.web", "ELO_DATABASE_URL", ""),
        ("elo.jobs.lists", "ELO_REDIS_URL", "127.0.0.1:1"),
        ("elo.poller", "ELO_DATABASE_URL", "postgresql://elo@127.0.0.1:hush/elo"),
        ("elo release", "ELO_DATABASE_URL", "mysql://elo:hush@127.0.0.1:1/elo"),
    ],
)
def test_a_process_ends_and_names_the_variable(run, command, variable, value):
    done = run(*command.split(), **{variable: value})
    assert done.returncode == 1
    assert done.stderr.startswith(variable)
    assert "hush" not in done.stderr


def test_a_user_who_may_not_migrate_is_told_what_to_grant(run, servers):
    url, user = servers.new_database(), f"guest_{uuid4().hex}"
    with closing(psycopg2.connect(url)) as connection, connection:
        connection.cursor().execute(f"CREATE USER {user} PASSWORD 'guest'")
    address = urlsplit(url)
    guest = f"postgresql://{user}:guest@{address.hostname}:{address.port}{address.path}"
    done = run("elo", "migrate", ELO_DATABASE_URL=guest)
    assert done.returncode == 1
    assert "permission denied" in done.stderr
    assert "GRANT CREATE" in done.stderr


def test_release_warns_of_a_redis_that_evicts(run, servers):
    url = servers.new_redis()
    with Redis.from_url(url) as redis:
        redis.config_set("maxmemory-policy", "allkeys-lru")
        try:
            done = run("elo", "release", ELO_DATABASE_URL=servers.new_database(), ELO_REDIS_URL=url)
        finally:
            redis.config_set("maxmemory-policy", "noeviction")
    assert done.returncode == 0
    assert "Warning: Eviction" in done.stderr
