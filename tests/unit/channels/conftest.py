import json
from contextlib import ExitStack

import pytest

from elo import channels
from tests.support.messengers import MESSENGERS
from tests.support.tenants import repair_with


@pytest.fixture
def account(monkeypatch):
    """Gives the repair shop's channel of this name, and the stub that it calls."""

    def start(name, public_url=None, **keys):
        stub = started.enter_context(MESSENGERS[name]())
        for variable, value in stub.environment().items():
            monkeypatch.setenv(variable, value)
        given = json.loads(json.dumps(stub.settings("repair") | keys), parse_int=str)
        tenant = repair_with(channels={name: given}, public_url=public_url)
        return channels.named(tenant.settings, name), stub

    with ExitStack() as started:
        yield start
