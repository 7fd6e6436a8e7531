"""Every test starts from default settings, whatever the caller's shell or an earlier test set."""

import gc
import os
from unittest import mock

import pytest

from elo.settings import settings
from tests.support.servers import neutral

for name in os.environ.keys() - neutral(os.environ).keys():
    del os.environ[name]

gc.set_threshold(50_000)  # each full collection walks thousands of tests and the rules' tables


@pytest.fixture(scope="session", autouse=True)
def _home_of_its_own(tmp_path_factory):
    os.environ["ELO_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def _fresh_settings():
    settings.cache_clear()
    with mock.patch.dict(os.environ):
        yield
    settings.cache_clear()


# These mostly wait, so they begin first and the rest fills the time beside them.
LONGEST = (
    "test_chaos.py",
    "test_from_a_fresh_start.py",
    "test_up.py",
    "channels",
    "security",
    "test_trips.py",
)
SHARING_A_STACK = ("channels", "security", "jobs", "console", "chat", "replay")


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    """Tests that share a stack run in one process, so that it starts once."""

    def is_integration(item):
        return "integration" in item.path.parts

    def group_of(item):
        folder = item.path.parent.name
        is_shared = folder == "fuzz" or (is_integration(item) and folder in SHARING_A_STACK)
        return folder if is_shared else item.path.name

    items.sort(key=lambda item: (not is_integration(item), group_of(item) not in LONGEST))
    for item in items:
        item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}.{group_of(item)}"))
