"""Which schedule each tenant's rows were last brought into line with."""

from collections.abc import Collection
from datetime import datetime
from uuid import UUID

from sqlalchemy import delete, exists, select
from sqlalchemy.dialects.postgresql import insert

from elo.domain.values import Json
from elo.store.appointments.diary_tables import appointments, diaries
from elo.store.database import Record, Transaction
from elo.store.tables import dialogs


def settled(tx: Transaction) -> dict[UUID, Json]:
    return {row.tenant_id: row.settled_for for row in tx.execute(select(diaries))}


def note(tx: Transaction, tenant_id: UUID, settled_for: Json | None) -> None:
    """None for a tenant that keeps a diary no longer."""
    tx.execute(delete(diaries).where(diaries.c.tenant_id == tenant_id))
    if settled_for:
        noting = insert(diaries).values(tenant_id=tenant_id, settled_for=settled_for)
        tx.execute(noting.on_conflict_do_nothing())


def without_appointment(
    tx: Transaction, tenant_id: UUID, stages: Collection[str], now: datetime
) -> list[Record]:
    """The dialogs at these stages that have none to come, those that got there first at the top."""
    has_one = exists().where(appointments.c.dialog == dialogs.c.id, appointments.c.ends_at > now)
    found = select(dialogs).where(
        dialogs.c.tenant_id == tenant_id, dialogs.c.current_stage.in_(stages), ~has_one
    )
    return list(tx.execute(found.order_by(dialogs.c.updated_at)))
