"""elo's store and broker in the test's own process."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import text

from elo import broker
from elo.broker.celery_app import celery_app
from elo.services.turns import attempts
from elo.store import catalog, database, schema
from tests.support import tenants
from tests.support.model import settings_from
from tests.support.servers import Servers


@contextmanager
def connected_to(servers: Servers) -> Iterator[None]:
    urls = {"ELO_DATABASE_URL": servers.new_database(), "ELO_REDIS_URL": servers.new_redis()}
    forget_connections()
    with settings_from(urls), celery_app(), broker.redis():
        schema.upgrade()
        catalog.save(tenants.catalog())
        yield
        database.engine().dispose()
    forget_connections()


def sql(statement: str, **values: object) -> Any:
    """The first value of the first row."""
    with database.transaction() as tx:
        result = tx.execute(text(statement), values)
        return result.scalar() if result.returns_rows else None


def forget_connections() -> None:
    celery_app.cache_clear()
    broker.redis.cache_clear()
    catalog.tenants.__init__()
    attempts._shared_read.cache_clear()
