"""Deliveries: written with the change that they report, then sent in order, at least once."""

from dataclasses import dataclass, field
from datetime import timedelta
from uuid import UUID

from sqlalchemy import delete, func, insert, select, update

from elo import logs, tracing
from elo.domain.values import Json
from elo.store import leases
from elo.store.database import Transaction
from elo.store.dialogs import Dialog
from elo.store.prepared import prepared
from elo.store.tables import deliveries, events

_KEEP_EVENT = prepared(insert(events).returning(events.c.id))


@dataclass(frozen=True)
class Delivery:
    id: int
    attempt: int
    tries: int
    age: timedelta
    tenant_id: UUID
    dialog: int
    channel: str
    address: str
    idempotency_key: str
    payload: Json
    subject: dict[str, str] = field(default_factory=dict)


def keep_event(tx: Transaction, dialog: int, event: str, reply: str | None, data: Json) -> int:
    row = {"dialog": dialog, "event": event, "reply": reply, "data": data}
    return int(tx.execute(_KEEP_EVENT, row).scalar_one())


def add(
    tx: Transaction,
    dialog: Dialog,
    channel: str,
    address: str,
    payload: Json,
    idempotency_key: str,
    pause: timedelta | None = None,
) -> None:
    subject = logs.subject() | {"tenant": dialog.tenant.name, "dialog": dialog.dialog_id}
    if traceparent := tracing.traceparent():
        subject[tracing.TRACEPARENT] = traceparent
    tx.execute(
        insert(deliveries).values(
            tenant_id=dialog.tenant.id,
            dialog=dialog.id,
            channel=channel,
            address=address,
            idempotency_key=idempotency_key,
            payload=payload,
            subject=subject,
            **(leases.renewed(pause) if pause else {"wake_at": func.now() + leases.WAKE_AGAIN}),
        )
    )


def claim(tx: Transaction, dialog: int, channel: str) -> Delivery | None:
    """The dialog's oldest delivery on the channel, unless it is being sent or is pausing."""
    in_line = (deliveries.c.dialog == dialog, deliveries.c.channel == channel)
    oldest = select(func.min(deliveries.c.id)).where(*in_line).correlate(None).scalar_subquery()
    columns = [deliveries.c[name] for name in Delivery.__annotations__ if name != "age"]
    row = tx.first(
        update(deliveries)
        .where(deliveries.c.id == oldest, leases.is_free(deliveries))
        .values(leases.claimed(deliveries))
        .returning(*columns, (func.now() - deliveries.c.created_at).label("age"))
    )
    return Delivery(**row._asdict()) if row else None


def postpone(tx: Transaction, delivery: Delivery, pause: timedelta) -> None:
    tx.execute(
        update(deliveries)
        .where(deliveries.c.id == delivery.id, deliveries.c.attempt == delivery.attempt)
        # A new attempt number, or a late heartbeat would turn the pause into a lease.
        .values(leases.renewed(pause) | {"attempt": delivery.attempt + 1})
    )


def remove(tx: Transaction, delivery: Delivery) -> bool:
    return bool(tx.execute(delete(deliveries).where(deliveries.c.id == delivery.id)).rowcount)


def withdraw(tx: Transaction, dialog: int, idempotency_key: str) -> None:
    tx.execute(delete(deliveries).filter_by(dialog=dialog, idempotency_key=idempotency_key))
