"""Accepting a message. Once `accept` returns, nothing can lose it."""

import logging
from collections.abc import Callable
from typing import Any
from uuid import UUID, uuid4

from pydantic_core import to_json
from sqlalchemy import ColumnElement, Interval, Text, Uuid, bindparam, func, select
from sqlalchemy.dialects.postgresql import JSONB, insert

from elo import logs
from elo.broker import LAST_IN_LINE
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.inbound import Inbound
from elo.domain.values import Value
from elo.store import backlog, database, leases
from elo.store.database import Transaction, transaction
from elo.store.dialogs.turns import is_unfinished
from elo.store.prepared import Prepared
from elo.store.tables import dialogs, turns

log = logging.getLogger(__name__)

FLOOD = 50
"""With this many turns unfinished, a tenant's new ones wait behind every other tenant's."""

_ADDRESS = ("client_id", "channel", "external_chat_id")
_NAMES = ("dialog_id", *_ADDRESS)
_tenant, _trace_id = bindparam("tenant", type_=Uuid), bindparam("trace", type_=Text)
_is_the_same = (turns.c.tenant_id == _tenant) & (turns.c.trace_id == _trace_id)
_UNFINISHED = select(turns.c.id).where(turns.c.tenant_id == _tenant, is_unfinished())
_PAST_FLOOD = _UNFINISHED.offset(FLOOD).limit(1)


def _storing() -> Prepared:
    """Takes the dialog's next `seq`, which locks its row, and adds the turn unless it repeats."""
    given = {name: bindparam(f"its_{name}", type_=Text) for name in _NAMES}
    new = insert(dialogs).values(tenant_id=_tenant, last_seq=1, **given)
    address = {name: func.coalesce(new.excluded[name], dialogs.c[name]) for name in _ADDRESS}
    dialog = (
        new.on_conflict_do_update(
            index_elements=["tenant_id", "dialog_id"],
            set_=address | {"last_seq": dialogs.c.last_seq + 1, "timer_at": None},
        )
        .returning(dialogs.c.id, dialogs.c.last_seq)
        .cte()
    )
    turn: dict[str, ColumnElement[Any]] = {
        "tenant_id": _tenant,
        "dialog": dialog.c.id,
        "seq": dialog.c.last_seq,
        "trace_id": _trace_id,
        "message": bindparam("said", type_=JSONB),
        "wake_at": func.now() + bindparam("pause", type_=Interval),
    }
    is_flood = _UNFINISHED.offset(FLOOD - 1).correlate(None).exists()  # not counting this one
    return Prepared(
        insert(turns)
        .from_select(list(turn), select(*turn.values()))
        .on_conflict_do_nothing(index_elements=["tenant_id", "trace_id"])
        .returning(turns.c.id, turns.c.dialog, turns.c.seq, is_flood.label("is_flood"))
    )


_STORE = _storing()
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
        return _first_with(tenant, trace_id)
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
    burst = tenant.settings.burst
    turn = tx.run(
        _STORE,
        tenant=tenant.id,
        trace=trace_id,
        said=message.model_dump(mode="json", exclude_none=True),
        pause=burst or leases.WAKE_AGAIN,
        **{f"its_{name}": getattr(message, name) for name in _NAMES},
    )
    if not turn:
        raise _Repeat
    if not burst:
        tx.wake("elo.turn.start", turn.dialog, priority=LAST_IN_LINE if turn.is_flood else None)
    return turn.id, Receipt(
        trace_id=trace_id, dialog_id=message.dialog_id, seq=turn.seq, status="pending"
    )


def _first_with(tenant: Tenant, trace_id: str) -> tuple[int, Receipt]:
    shown = select(turns.c.id, turns.c.seq, turns.c.status, dialogs.c.dialog_id).join(dialogs)
    with transaction() as tx:
        kept = tx.execute(shown.where(_is_the_same), {"tenant": tenant.id, "trace": trace_id}).one()
    return kept.id, Receipt(
        trace_id=trace_id, dialog_id=kept.dialog_id, seq=kept.seq, status=kept.status
    )
