import pytest

from elo.settings import settings
from tests.model.server import serving
from tests.support.model import settings_from


@pytest.fixture(scope="session")
def model_url():
    with serving() as url:
        yield url


@pytest.fixture
def real_model(model_url):
    with settings_from({"ELO_LLM_BASE_URL": model_url}):
        settings().llm_timeout = 900  # no turn is waiting, and the model has one core
        yield
