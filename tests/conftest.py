"""Every test starts from default settings, whatever the caller's shell or an earlier test set."""

import os
from unittest import mock

import pytest

from elo.settings import settings
from tests.support.servers import neutral

for name in os.environ.keys() - neutral(os.environ).keys():
    del os.environ[name]


@pytest.fixture(scope="session", autouse=True)
def _home_of_its_own(tmp_path_factory):
    os.environ["ELO_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def _fresh_settings():
    settings.cache_clear()
    with mock.patch.dict(os.environ):
        yield
    settings.cache_clear()
