"""Storing a message as its dialog's next turn."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import ColumnElement, Executable, Interval, Text, Uuid, bindparam, func, select
from sqlalchemy.dialects.postgresql import JSONB, insert

from elo import tracing
from elo.domain.dialog.inbound import Inbound
from elo.store import backlog, lines
from elo.store.database import Record, Transaction
from elo.store.prepared import prepared
from elo.store.tables import dialogs, is_unfinished, turns

_ADDRESS = ("client_id", "channel", "external_chat_id")
_NAMES = ("dialog_id", *_ADDRESS)
_tenant, _trace_id = bindparam("tenant", type_=Uuid), bindparam("trace", type_=Text)
_is_the_same = (turns.c.tenant_id == _tenant) & (turns.c.trace_id == _trace_id)
_UNFINISHED = select(turns.c.id).where(turns.c.tenant_id == _tenant, is_unfinished())


def _storing() -> Executable:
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
        "traceparent": bindparam("parent", type_=Text),
        "message": bindparam("said", type_=JSONB),
        "wake_at": func.now() + bindparam("pause", type_=Interval),
    }
    in_line = lines.TURNS.counting + 1  # a statement does not see the row that it adds
    return (
        insert(turns)
        .from_select(list(turn), select(*turn.values()))
        .on_conflict_do_nothing(index_elements=["tenant_id", "trace_id"])
        .returning(turns.c.id, turns.c.dialog, turns.c.seq, in_line.label("in_line"))
    )


_STORE = prepared(_storing())
_FIND = select(*turns.c["seq", "status", "output"], dialogs.c.dialog_id).join(dialogs)


def store(tx: Transaction, message: Inbound, trace_id: str, wake_after: timedelta) -> Record | None:
    """None for a repeat, whose transaction must be rolled back, since it has taken a `seq`."""
    return tx.first(
        _STORE,
        tenant=message.tenant_id,
        trace=trace_id,
        parent=tracing.traceparent(),
        said=message.model_dump(mode="json", exclude_none=True),
        pause=wake_after,
        **{f"its_{name}": getattr(message, name) for name in _NAMES},
    )


def find(tx: Transaction, tenant_id: UUID, trace_id: str) -> Record | None:
    return tx.first(_FIND.where(_is_the_same), tenant=tenant_id, trace=trace_id)


def require_room(tx: Transaction, tenant_id: UUID) -> None:
    backlog.require_room(tx, tenant_id, "turns", _UNFINISHED.params(tenant=tenant_id))
