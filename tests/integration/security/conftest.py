"""One stack for these tests, with the store and the commands at hand in this process."""

from pathlib import Path

import httpx
import pytest
from typer.testing import CliRunner

from elo import broker, cli
from elo.store import database
from tests.integration.security.world import BACKLOG, CONFIG, NAMED_SECRET, SECRET, price
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.model import settings_from
from tests.support.stack import Stack
from tests.support.store import forget_connections
from tests.support.tenants import copy_of_config


@pytest.fixture(scope="package")
def outside():
    with HttpStub() as own, HttpStub() as prices:
        yield own, prices


@pytest.fixture
def own(outside):
    """The receiver of the tenants that have their own."""
    outside[0].requests.clear()
    outside[0].handler = in_turn(Reply(json={}))
    return outside[0]


@pytest.fixture(autouse=True)
def prices(outside):
    outside[1].handler = price
    return outside[1]


@pytest.fixture(scope="package")
def stack(servers, delivering, outside, tmp_path_factory):
    own, prices = outside
    config = copy_of_config(tmp_path_factory.mktemp("config"))
    for name, text in CONFIG.items():
        (config / name).write_text(text.replace("OWN_URL", own.url))
    environment = delivering | {
        "ELO_ALLOWED_HOSTS": f"127.0.0.1:{own.port}",
        "ELO_MAX_BACKLOG": str(BACKLOG),
        "ELO_RETENTION": "1000d",
        "ELO_WEBHOOK_SECRET": SECRET,
        "NAMED_SECRET": NAMED_SECRET,
        "PRICES_URL": prices.url,
        "PYTHONPATH": str(Path(__file__).parents[3]),
    }
    with Stack(servers, environment, config=config) as started:
        yield started


@pytest.fixture
def store(stack):
    """Points this process at the stack's servers."""
    with settings_from(stack.environment):
        forget_connections()
        yield
        broker.redis().close()
        database.engine().dispose()
        forget_connections()


@pytest.fixture
def elo(store):
    """Runs a command, and gives what it printed."""
    return lambda *words: (
        CliRunner().invoke(cli.app, list(map(str, words)), catch_exceptions=False).stdout.strip()
    )


@pytest.fixture
def call(stack):
    """Makes a request with the given key, or with none."""
    with httpx.Client(base_url=stack.url, timeout=90, trust_env=False) as http:
        yield lambda key, method, path, **options: http.request(
            method, path, headers={"Authorization": f"Bearer {key}"} if key else {}, **options
        )
