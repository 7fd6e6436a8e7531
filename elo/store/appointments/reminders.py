"""Reminders: timer rows, each deleted with its effect."""

from collections.abc import Collection, Sequence
from datetime import datetime
from uuid import UUID

from sqlalchemy import bindparam, delete, insert, select

from elo.store.appointments.diary_tables import appointments, reminders
from elo.store.database import Record, Transaction
from elo.store.prepared import prepared

BATCH = 200

_CLEAR = prepared(delete(reminders).where(reminders.c.appointment == bindparam("id")))
_DUE = (
    select(*appointments.c["id", "tenant_id"])
    .join(reminders)
    .where(reminders.c.due_at <= bindparam("now"))
    .where(appointments.c.tenant_id.in_(bindparam("tenants")))
    .order_by(reminders.c.due_at)
    .limit(BATCH)
)


def set_for(tx: Transaction, id: UUID, times: Sequence[datetime]) -> None:
    tx.execute(_CLEAR, {"id": id})
    if times:
        tx.execute(insert(reminders), [{"appointment": id, "due_at": each} for each in times])


def due(tx: Transaction, tenant_ids: Collection[UUID], now: datetime) -> Sequence[Record]:
    """Returns each appointment's `id` and `tenant_id`."""
    return tx.execute(_DUE, {"now": now, "tenants": list(tenant_ids)}).all()


def take(tx: Transaction, id: UUID, now: datetime) -> Sequence[datetime]:
    """Deletes those that are due, and returns their times."""
    taking = delete(reminders).where(reminders.c.appointment == id, reminders.c.due_at <= now)
    return tx.execute(taking.returning(reminders.c.due_at)).scalars().all()
