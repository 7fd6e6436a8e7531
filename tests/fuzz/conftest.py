"""What is parsed is stored in a real PostgreSQL, which alone knows what it refuses."""

import pytest

from tests.integration.conftest import servers
from tests.support.store import connected_to

__all__ = ["servers"]


@pytest.fixture(scope="package")
def store(servers):
    with connected_to(servers):
        yield
