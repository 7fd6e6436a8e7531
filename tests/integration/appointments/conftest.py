from uuid import uuid4

import pytest

from elo.domain.catalog.tenant_settings import TenantSettings
from elo.services.appointments import reconcile
from elo.store import catalog
from tests.support import tenants
from tests.support.diary import AHEAD, Shop


@pytest.fixture
def shop(store):
    """Loads a repair shop of the test's own with this schedule. A second call replaces it."""
    tenant_id = uuid4()

    def load(timezone="UTC", settings=(), **schedule):
        shipped = tenants.catalog()
        own = {"id": tenant_id, "timezone": timezone, "schedule": {"hours": "9-18"} | schedule}
        settings = TenantSettings(**dict(shipped.tenants["repair"]) | own | dict(settings))
        catalog.save(shipped.model_copy(update={"tenants": {"shop": settings}}))
        catalog.tenants.__init__()
        return Shop(catalog.tenants.get(tenant_id))

    return load


@pytest.fixture
def salon(shop):
    """As `shop`, a century on and with Anna and Boris. Each call reconciles, as a load does."""

    def load(*zone, **schedule):
        loaded = shop(*zone, **{"staff": ["Anna", "Boris"]} | schedule)
        loaded.now = AHEAD
        reconcile.reconcile_all(AHEAD)
        return loaded

    return load
