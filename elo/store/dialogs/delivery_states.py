"""What became of each message to a customer. A row lasts as long as its turn or event."""

from hashlib import sha256
from typing import Literal
from uuid import UUID, uuid4

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Table,
    Text,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects.postgresql import ARRAY

from elo.domain.values import Json, Value
from elo.store.database import Record, Transaction
from elo.store.tables import deliveries, dialogs, events, metadata, of_dialog, status, turns

Status = Literal["sent", "sending", "failed", "not_sent"]
Owner = tuple[Literal["turn", "event"], int]

_WORST_LAST = ("sent", "sending", "failed", "not_sent")

states = Table(
    "elo_delivery_states",
    metadata,
    Column("key", Text, primary_key=True),  # the delivery's idempotency key
    of_dialog(),
    Column("turn", ForeignKey(turns.c.id, ondelete="CASCADE")),
    Column("event", ForeignKey(events.c.id, ondelete="CASCADE")),
    *status("sending", "sent", "failed", "not_sent"),
    Column("cause", Text),  # of the last failure, also while it is being tried again
    Column("message_id", Text),  # the channel's own
    Column("fingerprint", Text),  # of its text, by which an echo is known
    # Only for a channel that may fail a message after it has taken it:
    Column("payload", JSON(none_as_null=True)),  # to send it again
    Column("failed_ids", ARRAY(Text), nullable=False, server_default="{}"),  # of earlier tries
    Column("is_late", Boolean, nullable=False, server_default="false"),  # it goes as a template
    *(Index(None, name) for name in ("dialog", "turn", "event", "message_id")),
)


class DeliveryView(Value):
    status: Status
    cause: str | None = None


def begin(
    tx: Transaction,
    key: str,
    dialog: int,
    owner: Owner,
    text: str | None,
    payload: Json | None = None,
) -> None:
    known = {"key": key, "dialog": dialog, "fingerprint": text and _fingerprint(text)}
    tx.execute(insert(states), known | dict([owner]) | {"payload": payload})


def mark_not_sent(tx: Transaction, dialog: int, owner: Owner) -> None:
    """For words that have no way to the customer. They will not go when there is one."""
    row = {"key": str(uuid4()), "dialog": dialog, "status": "not_sent"}
    tx.execute(insert(states), row | dict([owner]))


def note(
    tx: Transaction, key: str, now: Status, cause: str | None = None, message_id: str | None = None
) -> bool:
    """Records how sending ended, unless the service's later word came first. True if it did."""
    changing = update(states).where(states.c.key == key, states.c.status == "sending")
    if message_id:
        changing = changing.where(states.c.failed_ids.all_() != message_id)
    return bool(
        tx.execute(changing.values(status=now, cause=cause, message_id=message_id)).rowcount
    )


def change(tx: Transaction, key: str, **values: object) -> None:
    tx.execute(update(states).where(states.c.key == key).values(**values))


def note_hold_up(tx: Transaction, dialog: int, channel: str, cause: str) -> None:
    """On all that wait in the line, since what fails at its head may be an event with no words."""
    in_line = select(deliveries.c.idempotency_key).filter_by(dialog=dialog, channel=channel)
    waiting = update(states).where(states.c.key.in_(in_line), states.c.status == "sending")
    tx.execute(waiting.where(states.c.cause.is_distinct_from(cause)).values(cause=cause))


def begin_again(tx: Transaction, key: str) -> None:
    change(tx, key, status="sending", cause=None, is_late=False)


def find(tx: Transaction, key: str) -> Record | None:
    return tx.first(select(states).where(states.c.key == key))


def find_locked(
    tx: Transaction, tenant_id: UUID, key: str | None, message_id: str
) -> Record | None:
    """Finds the message that a service's status is about."""
    is_it = (states.c.key == key) | (states.c.message_id == message_id)
    theirs = select(states).join(dialogs).where(is_it, dialogs.c.tenant_id == tenant_id)
    return tx.first(theirs.with_for_update(of=states))


def owner_of(tx: Transaction, dialog: int, message_id: str) -> Owner | None:
    """Returns the turn or event that said a message, by the channel's id for it."""
    said = select(states.c.turn, states.c.event).filter_by(dialog=dialog, message_id=message_id)
    if not (row := tx.first(said)):
        return None
    return ("turn", row.turn) if row.turn else ("event", row.event)


def is_ours(tx: Transaction, dialog: int, message_id: str, text: str) -> bool:
    """An echo may come before the message's id is known, or the answer with that id be lost."""
    is_it = (states.c.message_id == message_id) | (states.c.fingerprint == _fingerprint(text))
    return bool(tx.first(select(1).where(states.c.dialog == dialog, is_it)))


def of(tx: Transaction, kind: Literal["turn", "event"], ids: list[int]) -> dict[int, DeliveryView]:
    """By the id of each turn or event. One that went in several parts has its worst part's."""
    owner = states.c[kind]
    rows = select(owner, states.c.status, func.max(states.c.cause)).where(owner.in_(ids))
    found = tx.execute(rows.group_by(owner, states.c.status))
    return {
        number: DeliveryView(status=now, cause=cause)
        for number, now, cause in sorted(found, key=lambda row: _WORST_LAST.index(row[1]))
    }


def _fingerprint(text: str) -> str:
    return sha256("".join(text.split()).encode()).hexdigest()[:32]
