from contextlib import ExitStack

import pytest

from elo.llm import client, negotiation
from tests.support.model import ModelStub, settings_from
from tests.unit.llm.asking import APPLE


@pytest.fixture
def model():
    negotiation._service.cache_clear()
    with ModelStub(lambda call: APPLE) as stub, settings_from(stub.environment):
        yield stub
    negotiation._service.cache_clear()


@pytest.fixture
def configure(model):
    """Sets ELO_LLM_ variables until the test ends."""
    with ExitStack() as changes:
        yield lambda **values: changes.enter_context(
            settings_from({f"ELO_LLM_{name.upper()}": str(each) for name, each in values.items()})
        )


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    taken = []
    monkeypatch.setattr(client, "sleep", taken.append)
    return taken
