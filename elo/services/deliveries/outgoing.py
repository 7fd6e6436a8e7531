"""Writing outputs and events to the outbox, in the transaction of the change that they report."""

from uuid import uuid4

from elo.broker import wake
from elo.channels import webhook
from elo.channels.telegram import parts as telegram_parts
from elo.domain.values import Json
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, outbox


def send_output(tx: Transaction, dialog: Dialog, output: Json) -> None:
    if url := webhook.output_url(dialog.tenant):
        enqueue(tx, dialog, "webhook", url, output)
    if chat := _telegram_chat(dialog):
        for part in telegram_parts.of_reply(output["reply"]):
            enqueue(tx, dialog, telegram_parts.CHANNEL, chat, part)


def send_event(
    tx: Transaction, dialog: Dialog, event: str, reply: str | None = None, **data: object
) -> None:
    """Something that no inbound message caused. It is kept in the dialog, whoever listens."""
    outbox.keep_event(tx, dialog.id, event, reply, data)
    if url := webhook.events_url(dialog.tenant):
        payload = {
            "event": event,
            "tenant_id": str(dialog.tenant.id),
            "dialog_id": dialog.dialog_id,
            "channel": dialog.channel,
            "external_chat_id": dialog.external_chat_id,
            "reply": reply,
            "data": data,
        }
        enqueue(tx, dialog, "webhook", url, payload)
    if chat := _telegram_chat(dialog):
        for part in telegram_parts.of_event(tx, dialog.run_id, event, reply, data):
            enqueue(tx, dialog, telegram_parts.CHANNEL, chat, part)


def enqueue(
    tx: Transaction,
    dialog: Dialog,
    channel: str,
    address: str,
    payload: Json,
    idempotency_key: str | None = None,
) -> None:
    outbox.add(tx, dialog, channel, address, payload, idempotency_key or str(uuid4()))
    tx.after_commit(wake.courier, dialog.id, channel, dialog.tenant.id)


def _telegram_chat(dialog: Dialog) -> str | None:
    return dialog.telegram_chat if dialog.tenant.settings.telegram else None
