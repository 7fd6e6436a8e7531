from uuid import uuid4

import pytest

from tests.support.diary import Shop
from tests.support.tenants import repair_with


@pytest.fixture
def shop(store):
    """Makes a tenant of its own with the given schedule."""

    def make(timezone="UTC", **schedule):
        settings = {"id": uuid4(), "timezone": timezone, "schedule": {"hours": "9-18"} | schedule}
        return Shop(repair_with(**settings))

    return make
