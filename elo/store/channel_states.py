"""What is remembered about a tenant's channel: how far it was polled, and whether it is broken."""

from typing import Any
from uuid import UUID

from sqlalchemy import JSON, Column, ColumnElement, Table, Text, Uuid, select, update
from sqlalchemy.dialects.postgresql import insert

from elo.store.database import Transaction
from elo.store.tables import metadata

DIALOG = "elo-channels"
"""Events are kept and delivered by dialog, and a channel's are about no customer."""

states = Table(
    "elo_channel_states",
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("channel", Text, primary_key=True),
    Column("cursor", JSON),
    Column("cursor_owner", Text),  # the account that it is good for
    Column("broken_at", Text),  # what failed, such as polling; null while all is well
)


def cursor(tx: Transaction, tenant_id: UUID, channel: str, owner: str) -> Any:
    kept = select(states.c.cursor).where(_is(tenant_id, channel), states.c.cursor_owner == owner)
    return tx.execute(kept).scalar()


def keep_cursor(tx: Transaction, tenant_id: UUID, channel: str, owner: str, cursor: Any) -> None:
    _put(tx, tenant_id, channel, {"cursor": cursor, "cursor_owner": owner})


def mark_broken(tx: Transaction, tenant_id: UUID, channel: str, doing: str) -> bool:
    """Returns False if it was broken already. A broken template hides no other fault."""
    was = states.c.broken_at
    is_news = was.is_(None) | ((was == "templates") & (was != doing))
    return _put(tx, tenant_id, channel, {"broken_at": doing}, is_news)


def mark_mended(tx: Transaction, tenant_id: UUID, channel: str, doing: str) -> None:
    mending = update(states).where(_is(tenant_id, channel), states.c.broken_at == doing)
    tx.execute(mending.values(broken_at=None))


def _is(tenant_id: UUID, channel: str) -> ColumnElement[bool]:
    return (states.c.tenant_id == tenant_id) & (states.c.channel == channel)


def _put(
    tx: Transaction,
    tenant_id: UUID,
    channel: str,
    values: dict[str, Any],
    only_if: ColumnElement[bool] | None = None,
) -> bool:
    new = insert(states).values(tenant_id=tenant_id, channel=channel, **values)
    put = new.on_conflict_do_update(index_elements=states.primary_key, set_=values, where=only_if)
    return bool(tx.first(put.returning(states.c.channel)))
