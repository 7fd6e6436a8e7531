"""Who did what from outside a chat, and what it changed. A form's key is here at most once."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from sqlalchemy import JSON, Column, ForeignKey, Index, Table, Text, Uuid, select, update
from sqlalchemy.dialects.postgresql import insert

from elo.domain.values import Value
from elo.store import tables
from elo.store.database import Transaction

acts = Table(
    "elo_acts",
    tables.metadata,
    tables.serial(),
    Column("tenant_id", Uuid),
    tables.of_dialog(nullable=True),
    Column("event", ForeignKey(tables.events.c.id, ondelete="CASCADE")),  # that reports it
    Column("key", Text, unique=True),
    Column("who", Text, nullable=False),
    Column("what", Text, nullable=False),
    Column("changes", JSON, nullable=False, server_default="[]"),
    tables.moment("created_at", now=True),
    Index(None, "tenant_id", "id"),
    Index(None, "dialog"),
    Index(None, "event"),
)


class Change(Value):
    label: str
    before: str | None
    after: str | None
    language: str | None = None  # of a change that is kept once in each language


class ActView(Value):
    id: int
    dialog: int | None
    event: int | None
    who: str
    what: str
    changes: list[Change]
    created_at: datetime


def begin(
    tx: Transaction, tenant_id: UUID | None, key: str | None, who: str, what: str
) -> int | None:
    """None if the key was used. Waits for an act with the same key that is under way."""
    new = insert(acts).values(tenant_id=tenant_id, key=key, who=who, what=what)
    return tx.execute(new.on_conflict_do_nothing().returning(acts.c.id)).scalar()


def is_done(tx: Transaction, key: str) -> bool:
    return bool(tx.first(select(acts.c.id).filter_by(key=key)))


def finish(
    tx: Transaction, act: int, dialog: int | None, event: int | None, changes: Sequence[Change]
) -> None:
    done = {"dialog": dialog, "event": event, "changes": [each.as_json() for each in changes]}
    tx.execute(update(acts).where(acts.c.id == act).values(done))


def latest(
    tx: Transaction, limit: int | None, *, before: int | None = None, **of: object
) -> list[ActView]:
    """Newest first, of a `dialog` or a `tenant_id`."""
    query = select(*acts.c[*ActView.model_fields]).filter_by(**of).order_by(acts.c.id.desc())
    rows = tx.execute((query.where(acts.c.id < before) if before else query).limit(limit))
    return [ActView(**row._asdict()) for row in rows]
