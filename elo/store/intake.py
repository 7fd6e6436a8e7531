"""Accepting a message. Once `accept` returns, nothing can lose it."""

import logging
from collections.abc import Callable
from typing import Any
from uuid import UUID, uuid4

from pydantic_core import to_json
from sqlalchemy import Interval, bindparam, func, select
from sqlalchemy.dialects.postgresql import insert

from elo import logs
from elo.broker import LAST_IN_LINE
from elo.domain.inbound import Inbound
from elo.domain.tenant import Tenant
from elo.domain.values import Value
from elo.store import backlog, database, leases
from elo.store.database import Transaction, transaction
from elo.store.prepared import Prepared
from elo.store.tables import dialogs, turns
from elo.store.turns import is_unfinished

log = logging.getLogger(__name__)

FLOOD = 50
"""With this many turns unfinished, a tenant's new ones wait behind every other tenant's."""

_ADDRESS = ("client_id", "channel", "external_chat_id")
_new_dialog = insert(dialogs).values(last_seq=1)
_TAKE_NEXT_SEQ = Prepared(
    _new_dialog.on_conflict_do_update(
        index_elements=["tenant_id", "dialog_id"],
        set_={name: func.coalesce(_new_dialog.excluded[name], dialogs.c[name]) for name in _ADDRESS}
        | {"last_seq": dialogs.c.last_seq + 1, "timer_at": None},
    ).returning(dialogs.c.id, dialogs.c.last_seq),
    "tenant_id",
    "dialog_id",
    *_ADDRESS,
)
_UNFINISHED = select(turns.c.id).where(turns.c.tenant_id == bindparam("tenant"), is_unfinished())
_PAST_FLOOD = _UNFINISHED.offset(FLOOD).limit(1)
_AT_FLOOD = _UNFINISHED.offset(FLOOD - 1).limit(1).correlate(None)  # it cannot see the new turn
_ADD_TURN = Prepared(
    insert(turns)
    .values(wake_at=func.now() + bindparam("pause", type_=Interval))
    .on_conflict_do_nothing(index_elements=["tenant_id", "trace_id"])
    .returning(turns.c.id, _AT_FLOOD.exists().label("is_flood")),
    *("tenant_id", "dialog", "seq", "trace_id", "message"),
)
_ENDING = Prepared(select(turns.c.status, turns.c.output).where(turns.c.id == bindparam("turn")))


class Receipt(Value):
    trace_id: str
    dialog_id: str
    seq: int
    status: str


class _Repeat(Exception):
    """Rolls back the `seq` that a repeated message took."""


def accept(
    tenant: Tenant,
    message: Inbound,
    *,
    may_refuse: bool = False,
    first: Callable[[Transaction], object] | None = None,
) -> tuple[int, Receipt]:
    """The turn's id and its receipt. A repeated trace_id gets those of the first message.

    `may_refuse` is for senders who will hear of a full backlog, and can send the message again.
    `first` runs in the same transaction, and may raise to keep the message out.
    """
    trace_id = message.trace_id or str(uuid4())
    try:
        with transaction() as tx:
            if first:
                first(tx)
            stored = _store(tx, tenant, message, trace_id)
            if may_refuse:
                backlog.require_room(tx, tenant.id, "turns", _UNFINISHED.params(tenant=tenant.id))
    except _Repeat:
        with transaction() as tx:
            kept = tx.execute(
                select(turns.c.id, turns.c.seq, turns.c.status, dialogs.c.dialog_id)
                .join(dialogs)
                .where(turns.c.tenant_id == tenant.id, turns.c.trace_id == trace_id)
            ).one()
        return kept.id, Receipt(
            trace_id=trace_id, dialog_id=kept.dialog_id, seq=kept.seq, status=kept.status
        )
    subject = logs.fields(trace_id=trace_id, tenant=tenant.name, dialog=message.dialog_id)
    log.info("accepted", extra=subject)
    return stored


def ending_of(turn: int) -> tuple[str, bytes | None]:
    """A turn's status, and its output as JSON once it is done."""
    row = database.run(_ENDING, turn=turn)
    if not row:
        return "dead", None
    return row.status, to_json(row.output) if row.output else None


def is_flooding(tx: Transaction, tenant_id: UUID) -> bool:
    return bool(tx.first(_PAST_FLOOD, tenant=tenant_id))


def _store(tx: Transaction, tenant: Tenant, message: Inbound, trace_id: str) -> tuple[int, Receipt]:
    dialog = _take_next_seq(tx, message)
    burst = tenant.settings.burst
    turn = tx.run(
        _ADD_TURN,
        tenant=tenant.id,
        tenant_id=tenant.id,
        dialog=dialog.id,
        seq=dialog.last_seq,
        trace_id=trace_id,
        message=message.model_dump(mode="json", exclude_none=True),
        pause=burst or leases.WAKE_AGAIN,
    )
    if not turn:
        raise _Repeat
    if not burst:
        tx.wake("elo.turn.start", dialog.id, priority=LAST_IN_LINE if turn.is_flood else None)
    return turn.id, Receipt(
        trace_id=trace_id, dialog_id=message.dialog_id, seq=dialog.last_seq, status="pending"
    )


def _take_next_seq(tx: Transaction, message: Inbound) -> Any:
    """Also locks the dialog's row until the turn is stored."""
    columns = message.model_dump(include={"tenant_id", "dialog_id", *_ADDRESS})
    return tx.run(_TAKE_NEXT_SEQ, **columns)
