"""A dialog's earlier requests, each as it stood when the next began. Every request is a lead."""

from collections.abc import Collection, Sequence
from uuid import UUID

from sqlalchemy import Column, DateTime, Index, Table, Text, Uuid, insert, literal, select
from sqlalchemy.dialects.postgresql import JSONB

from elo.store.database import Record, Transaction
from elo.store.tables import dialogs, metadata, moment, of_dialog, serial

past_requests = Table(
    "elo_past_requests",
    metadata,
    serial(),
    of_dialog(),
    Column("appointment", Uuid),  # that it booked, and which has the truth about its time
    Column("stage", Text),
    Column("context", JSONB, nullable=False),
    Column("updated_at", DateTime(timezone=True), nullable=False),
    moment("followed_at", now=True),  # when the next one began
    Index(None, "dialog"),
    Index(None, "followed_at"),
)


def keep(tx: Transaction, dialog: int, appointment: UUID | None) -> None:
    """Copies the request from the dialog's row, which must not have been saved yet."""
    stored = select(
        *dialogs.c["id", "current_stage", "context", "updated_at"], literal(appointment, Uuid)
    )
    names = ["dialog", "stage", "context", "updated_at", "appointment"]
    tx.execute(insert(past_requests).from_select(names, stored.where(dialogs.c.id == dialog)))


def of_dialogs(tx: Transaction, ids: Collection[int]) -> Sequence[Record]:
    theirs = select(past_requests).where(past_requests.c.dialog.in_(ids))
    return tx.execute(theirs.order_by(past_requests.c.id)).all()
