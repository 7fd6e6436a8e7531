import pytest

from tests.support.model import ModelStub, nothing, settings_from


@pytest.fixture(scope="module")
def service():
    with ModelStub() as stub, settings_from(stub.environment):
        yield stub


@pytest.fixture
def model(service):
    service.requests.clear()
    service.answer = nothing
    return service


@pytest.fixture
def always_asked(monkeypatch):
    """So that a test of the model's reading does not depend on how good the rules have become."""
    monkeypatch.setattr(
        "elo.services.turns.understanding.is_in_doubt",
        lambda scene, text, outcomes, commands: not any(each.by == "option" for each in commands),
    )
