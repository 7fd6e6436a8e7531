"""What Heroku, Dokku and Docker ask of elo."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
from typer.testing import CliRunner
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from elo import broker
from elo.cli import app, config
from elo.local.ports import free_port
from elo.settings import PACKAGE, Settings, settings

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    ("given", "host"),
    [({}, "127.0.0.1"), ({"DYNO": "web.1"}, "0.0.0.0"), ({"DYNO": "a", "ELO_HOST": "::"}, "::")],
)
def test_the_web_leaves_loopback_only_on_a_platform(monkeypatch, given, host):
    monkeypatch.delenv("DYNO", raising=False)
    os.environ.update(given, PORT="")  # as Dokku sets it for a worker
    assert (Settings().host, Settings().port) == (host, 8000)


@pytest.mark.parametrize(
    ("query", "kept"),
    [("?pgbouncer=true", ""), ("?supa=x&sslmode=require&pgbouncer=true", "?sslmode=require")],
)
def test_hints_for_other_clients_are_dropped_from_the_databases_url(query, kept):
    url = Settings(database_url=f"postgres://u:p%40@host/db{query}").database_url
    assert url == f"postgresql+psycopg2://u:p%40@host/db{kept}"


def test_the_release_step_names_what_is_missing_and_otherwise_loads_and_ends(monkeypatch):
    monkeypatch.delenv("HONCHO_PROCESS_NAME", raising=False)
    monkeypatch.setattr(config, "load", load := mock.Mock())
    os.environ["REDIS_URL"] = f"redis://127.0.0.1:{free_port()}"
    assert "ELO_DATABASE_URL, ELO_API_KEY" in str(CliRunner().invoke(app, ["release"]).exception)
    assert not load.called
    os.environ.update(DATABASE_URL="postgres://unused", ELO_API_KEY="key-of-sixteen-letters")
    settings.cache_clear()
    broker.redis.cache_clear()
    done = CliRunner().invoke(app, ["release"])
    broker.redis.cache_clear()
    assert (done.exit_code, load.call_count) == (0, 1)
    assert "Warning: Redis" in done.output


def test_docker_is_given_whatever_the_package_links_to():
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    linked = {path.resolve().name for path in (ROOT / "elo").iterdir() if path.is_symlink()}
    assert {f"!{name}" for name in linked | {"elo"}} <= set(lines)


def test_tracing_that_is_off_imports_nothing():
    program = """
import sys
from elo import tracing
with tracing.span("any", "00-1-2-01"):
    tracing.mark_failed("any")
    assert tracing.traceparent() is None
assert "opentelemetry" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    ("platform", "peer", "visitor"),
    [
        ("compose", "172.18.0.1", "203.0.113.7"),
        ("compose", "192.168.65.1", "203.0.113.7"),
        ("heroku", "10.1.2.3", "203.0.113.7"),
        ("none", "::1", "203.0.113.7"),
        ("none", "172.18.0.1", "172.18.0.1"),
    ],
)
def test_each_visitor_behind_the_platforms_proxy_has_their_own_address(platform, peer, visitor):
    composed = re.search(r"_IPS:-(.*)}", (PACKAGE.parent / "compose.yaml").read_text())[1]
    variables = {"compose": {"FORWARDED_ALLOW_IPS": composed}, "heroku": {"DYNO": "web.1"}}
    os.environ.update(variables.get(platform, {}))
    forwarded = [(b"x-forwarded-for", b"198.51.100.1, 203.0.113.7")]  # the first is forged
    scope = {"type": "http", "client": (peer, 1), "headers": forwarded}
    proxied = ProxyHeadersMiddleware(mock.AsyncMock(), settings().forwarded_allow_ips)
    asyncio.run(proxied(scope, None, None))
    assert scope["client"][0] == visitor
