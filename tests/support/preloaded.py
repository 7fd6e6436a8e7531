"""What the fork server has loaded. Nothing here keeps a setting or opens a connection."""

import gc
from importlib import import_module

from elo import configuration
from elo.domain.catalog.tenant import Tenant
from elo.extraction.rehearsal import rehearse
from elo.settings import SHIPPED_CONFIG, settings

MODULES = (
    "celery.apps.worker",
    "celery.backends.redis",
    "celery.bin.worker",
    "elo.cli",
    "elo.services.turns.commit",
    "elo.store.schema",
    "elo.web.app",
    "kombu.transport.redis",
    "sqlalchemy.dialects.postgresql.psycopg2",
    "uvicorn",
)

for module in MODULES:
    import_module(module)
catalog = configuration.read(SHIPPED_CONFIG)
for name in catalog.tenants:
    rehearse(Tenant.of(catalog, name))
settings.cache_clear()  # the rehearsal read ELO_ENCODER, and each fork has settings of its own
gc.freeze()
