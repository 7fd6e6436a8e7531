"""Deliveries: written with the change that they report, then sent in order, at least once."""

from dataclasses import dataclass, field
from datetime import timedelta
from uuid import UUID, uuid4

from sqlalchemy import delete, func, insert, select, update

from elo import logs
from elo.domain.catalog.tenant import Tenant
from elo.domain.values import Json
from elo.settings import settings
from elo.store import leases, telegram_parts
from elo.store.database import Transaction, transaction
from elo.store.dialogs import Dialog
from elo.store.tables import deliveries, events
from elo.store.upkeep import dead_letters

GIVE_UP_AFTER = timedelta(hours=24)
TRIES_WHEN_REFUSED = 5
LONGEST_PAUSE = 30.0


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


def block3_url(tenant: Tenant) -> str | None:
    return tenant.settings.block3_url or settings().block3_url


def events_url(tenant: Tenant) -> str | None:
    return tenant.settings.events_url or settings().events_url


def send_output(tx: Transaction, dialog: Dialog, output: Json) -> None:
    if url := block3_url(dialog.tenant):
        add(tx, dialog, "webhook", url, output)
    if chat := _telegram_chat(dialog):
        for part in telegram_parts.of_reply(output["reply"]):
            add(tx, dialog, telegram_parts.CHANNEL, chat, part)


def send_event(
    tx: Transaction, dialog: Dialog, event: str, reply: str | None = None, **data: object
) -> None:
    """Something that no inbound message caused. It is kept in the dialog, whoever listens."""
    tx.execute(insert(events).values(dialog=dialog.id, event=event, reply=reply, data=data))
    if url := events_url(dialog.tenant):
        payload = {
            "event": event,
            "tenant_id": str(dialog.tenant.id),
            "dialog_id": dialog.dialog_id,
            "channel": dialog.channel,
            "external_chat_id": dialog.external_chat_id,
            "reply": reply,
            "data": data,
        }
        add(tx, dialog, "webhook", url, payload)
    if chat := _telegram_chat(dialog):
        for part in telegram_parts.of_event(tx, dialog.run_id, event, reply, data):
            add(tx, dialog, telegram_parts.CHANNEL, chat, part)


def add(
    tx: Transaction,
    dialog: Dialog,
    channel: str,
    address: str,
    payload: Json,
    idempotency_key: str | None = None,
) -> None:
    tx.execute(
        insert(deliveries).values(
            tenant_id=dialog.tenant.id,
            dialog=dialog.id,
            channel=channel,
            address=address,
            idempotency_key=idempotency_key or str(uuid4()),
            payload=payload,
            subject=logs.subject() | {"tenant": dialog.tenant.name, "dialog": dialog.dialog_id},
            wake_at=func.now() + leases.WAKE_AGAIN,
        )
    )
    tx.wake("elo.deliver", dialog.id, channel, str(dialog.tenant.id))


def claim(dialog: int, channel: str) -> Delivery | None:
    """The dialog's oldest delivery on the channel, unless it is being sent or is pausing."""
    in_line = (deliveries.c.dialog == dialog, deliveries.c.channel == channel)
    oldest = select(func.min(deliveries.c.id)).where(*in_line).correlate(None).scalar_subquery()
    columns = [deliveries.c[name] for name in Delivery.__annotations__ if name != "age"]
    with transaction() as tx:
        row = tx.first(
            update(deliveries)
            .where(deliveries.c.id == oldest, leases.is_free(deliveries))
            .values(leases.claimed(deliveries))
            .returning(*columns, (func.now() - deliveries.c.created_at).label("age"))
        )
    return Delivery(**row._asdict()) if row else None


def mark_sent(delivery: Delivery) -> None:
    with transaction() as tx:
        _remove(tx, delivery)


def mark_failed(
    delivery: Delivery,
    reason: str,
    *,
    is_refusal: bool = False,
    is_final: bool = False,
    retry_after: float | None = None,
) -> None:
    """An outage is waited out for a day. A receiver that keeps refusing is believed sooner."""
    is_believed = is_final or (is_refusal and delivery.tries >= TRIES_WHEN_REFUSED)
    with transaction() as tx:
        if is_believed or delivery.age > GIVE_UP_AFTER:
            if _remove(tx, delivery):
                _bury(tx, delivery, reason)
            return
        backoff = min(0.5 * 2 ** min(delivery.tries - 1, 10), LONGEST_PAUSE)
        pause = timedelta(seconds=min(retry_after or backoff, 3600))
        tx.execute(
            update(deliveries)
            .where(deliveries.c.id == delivery.id, deliveries.c.attempt == delivery.attempt)
            # A new attempt number, or a late heartbeat would turn the pause into a lease.
            .values(leases.renewed(pause) | {"attempt": delivery.attempt + 1})
        )


def _telegram_chat(dialog: Dialog) -> str | None:
    return dialog.telegram_chat if dialog.tenant.settings.telegram else None


def _remove(tx: Transaction, delivery: Delivery) -> bool:
    return bool(tx.execute(delete(deliveries).where(deliveries.c.id == delivery.id)).rowcount)


def _bury(tx: Transaction, delivery: Delivery, reason: str) -> None:
    kept = ("channel", "address", "idempotency_key", "payload")
    letter = {name: getattr(delivery, name) for name in kept}
    dead_letters.add(
        tx, "delivery", reason, letter, tenant_id=delivery.tenant_id, dialog=delivery.dialog
    )
