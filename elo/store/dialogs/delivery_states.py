"""What became of each message to a customer. A row lasts as long as its turn or event."""

from hashlib import sha256
from typing import Literal
from uuid import UUID, uuid4

from sqlalchemy import Column, ForeignKey, Index, Table, Text, exists, func, insert, select, update

from elo.domain.values import Value
from elo.store.database import Transaction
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
    *(Index(None, name) for name in ("dialog", "turn", "event", "message_id")),
)


class DeliveryView(Value):
    status: Status
    cause: str | None = None


def begin(tx: Transaction, key: str, dialog: int, owner: Owner, text: str | None) -> None:
    known = {"key": key, "dialog": dialog, "fingerprint": text and _fingerprint(text)}
    tx.execute(insert(states), known | dict([owner]))


def mark_not_sent(tx: Transaction, dialog: int, owner: Owner) -> None:
    """For words that have no way to the customer. They will not go when there is one."""
    row = {"key": str(uuid4()), "dialog": dialog, "status": "not_sent"}
    tx.execute(insert(states), row | dict([owner]))


def note(
    tx: Transaction, key: str, now: Status, cause: str | None = None, message_id: str | None = None
) -> None:
    """Only while it is being sent: the service's later word may have come first."""
    changing = update(states).where(states.c.key == key, states.c.status == "sending")
    tx.execute(changing.values(status=now, cause=cause, message_id=message_id))


def note_hold_up(tx: Transaction, dialog: int, channel: str, cause: str) -> None:
    """On all that wait in the line, since what fails at its head may be an event with no words."""
    in_line = select(deliveries.c.idempotency_key).filter_by(dialog=dialog, channel=channel)
    waiting = update(states).where(states.c.key.in_(in_line), states.c.status == "sending")
    tx.execute(waiting.where(states.c.cause.is_distinct_from(cause)).values(cause=cause))


def begin_again(tx: Transaction, key: str) -> None:
    tx.execute(update(states).where(states.c.key == key).values(status="sending", cause=None))


def settle(
    tx: Transaction, tenant_id: UUID, key: str | None, message_id: str, failure: str | None
) -> None:
    """By the service's later word. Statuses come in any order, so a failure is never undone."""
    is_it = (states.c.key == key) | (states.c.message_id == message_id)
    is_ours = exists().where(dialogs.c.id == states.c.dialog, dialogs.c.tenant_id == tenant_id)
    settling = update(states).where(is_it, is_ours, states.c.status != "failed")
    now = "failed" if failure else "sent"
    tx.execute(settling.values(status=now, cause=failure, message_id=message_id))


def is_sent(tx: Transaction, key: str) -> bool:
    return bool(tx.first(select(1).where(states.c.key == key, states.c.status == "sent")))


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
