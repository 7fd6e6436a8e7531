"""A dialog's row. Whoever changes anything in a dialog locks this row first."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Self
from uuid import UUID

from sqlalchemy import Executable, Interval, bindparam, func, select, update
from sqlalchemy.dialects.postgresql import insert

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import DialogState
from elo.domain.dialog.timers import next_timer
from elo.domain.text.translatable import Translatable
from elo.store.database import NotFound, Record, Transaction
from elo.store.prepared import prepared
from elo.store.tables import dialogs

_TIMER = func.coalesce(
    dialogs.c.handed_off_at + bindparam("handoff_wait", type_=Interval),
    func.now() + bindparam("silence", type_=Interval),
)
_SAVE = prepared(
    update(dialogs)
    .where(dialogs.c.id == bindparam("dialog"))
    .values(timer_at=_TIMER, updated_at=func.now())
)
_KEEP = prepared(
    select(dialogs.c.id)
    .where(dialogs.c.id == bindparam("dialog"))
    .with_for_update(read=True, key_share=True)
)


@dataclass(frozen=True)
class Dialog:
    id: int
    tenant: Tenant
    dialog_id: str
    client_id: str | None
    channel: str | None
    external_chat_id: str | None
    last_seq: int
    run_id: UUID | None
    state: DialogState
    bound_channel: str | None = None
    bound_chat: str | None = None

    @classmethod
    def of(cls, tenant: Tenant, row: Record) -> Self:
        return cls(
            id=row.id,
            tenant=tenant,
            dialog_id=row.dialog_id,
            client_id=row.client_id,
            channel=row.channel,
            external_chat_id=row.external_chat_id,
            last_seq=row.last_seq,
            run_id=row.run_id,
            state=state_in(row),
            bound_channel=row.bound_channel,
            bound_chat=row.bound_chat,
        )


def state_in(row: Record) -> DialogState:
    stored = {"stage": row.current_stage, "mode": row.mode, "context": row.context, **row.memory}
    return DialogState.model_validate(stored, extra="ignore")  # the next release may add a key


def find(tx: Transaction, tenant: Tenant, key: int | str, *, lock: bool = False) -> Dialog:
    """By its row's id, or by the `dialog_id` that the tenant gave it."""
    query = _finding("id" if isinstance(key, int) else "dialog_id", lock)
    if row := tx.first(query, tenant=tenant.id, key=key):
        return Dialog.of(tenant, row)
    raise NotFound("dialog_id", Translatable("there is no such dialog"))


def hold_off_erasure(tx: Transaction, dialog: int) -> None:
    """Takes the weakest lock, which holds up no turn. Without it, erasing could deadlock."""
    tx.execute(_KEEP, {"dialog": dialog})


def find_or_begin(tx: Transaction, tenant: Tenant, dialog_id: str) -> Dialog:
    """Locks it."""
    new = insert(dialogs).values(tenant_id=tenant.id, dialog_id=dialog_id)
    tx.execute(new.on_conflict_do_nothing())
    return find(tx, tenant, dialog_id, lock=True)


@cache
def _finding(column: str, lock: bool) -> Executable:
    query = select(dialogs).where(
        dialogs.c.tenant_id == bindparam("tenant"), dialogs.c[column] == bindparam("key")
    )
    return prepared(query.with_for_update(key_share=True) if lock else query)


def save(tx: Transaction, dialog: Dialog, state: DialogState, run_id: UUID | None) -> None:
    """Also sets the dialog's timer anew, since any change ends a silence."""
    memory = state.model_dump(mode="json")
    changes = {
        "current_stage": memory.pop("stage"),
        "mode": memory.pop("mode"),
        "context": memory.pop("context"),
        "memory": memory,
        "run_id": run_id,
        "unconfirmed_start": _unconfirmed_start(dialog.tenant, state),
        "silence": next_timer(dialog.tenant, state) or None,
        "handoff_wait": dialog.tenant.settings.handoff_wait if state.mode == "operator" else None,
    }
    tx.execute(_SAVE, {"dialog": dialog.id, **changes})


def _unconfirmed_start(tenant: Tenant, state: DialogState) -> datetime | None:
    prompt = state.prompt if state.is_reminded and state.mode == "bot" else None
    starts = prompt.offered if prompt and prompt.kind == "proposal" else ()
    return tenant.local(starts[0]) if starts else None
