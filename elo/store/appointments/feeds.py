"""The secret addresses of a tenant's iCalendar feeds. The whole shop's has no resource."""

import secrets
from uuid import UUID

from sqlalchemy import delete, select
from sqlalchemy.dialects.postgresql import insert

from elo.store.appointments.diary_tables import feeds
from elo.store.database import Record, Transaction


def of_tenant(tx: Transaction, tenant_id: UUID) -> dict[str | None, str]:
    """Each one's secret, by resource."""
    rows = tx.execute(select(feeds).where(feeds.c.tenant_id == tenant_id).order_by("resource"))
    return {row.resource or None: row.secret for row in rows}


def publish(tx: Transaction, tenant_id: UUID, resource: str | None) -> str:
    """The secret that it has, or a new one."""
    new = {"secret": secrets.token_urlsafe(24), "tenant_id": tenant_id, "resource": resource or ""}
    adding = insert(feeds).values(new)
    keeping = adding.on_conflict_do_update(
        index_elements=["tenant_id", "resource"], set_={"secret": feeds.c.secret}
    )
    return str(tx.execute(keeping.returning(feeds.c.secret)).scalar_one())


def revoke(tx: Transaction, tenant_id: UUID, resource: str | None) -> None:
    its = (feeds.c.tenant_id == tenant_id, feeds.c.resource == (resource or ""))
    tx.execute(delete(feeds).where(*its))


def find(tx: Transaction, secret: str) -> Record | None:
    return tx.first(select(feeds).where(feeds.c.secret == secret))
