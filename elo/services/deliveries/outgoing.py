"""Writing outputs and events to the outbox, in the transaction of the change that they report."""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from elo import channels
from elo.broker import wake
from elo.channels import webhook
from elo.channels.replies import Button, Reply, split
from elo.domain.values import Json
from elo.services.channels import buttons
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, outbox
from elo.store.views import run_views


def send_output(tx: Transaction, dialog: Dialog, turn: int, output: Json) -> None:
    if url := webhook.output_url(dialog.tenant):
        enqueue(tx, dialog, "webhook", url, output)
    _say(tx, dialog, output["reply"], buttons.under(turn, output["options"]))


def send_event(
    tx: Transaction, dialog: Dialog, event: str, reply: str | None = None, **data: Any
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
    asks = reply and dialog.bound_chat and event in ("checkpoint", "release")
    asked = run_views.open_checkpoint(tx, dialog.run_id) if asks and dialog.run_id else None
    offered = buttons.under(asked.id, (each.label for each in asked.options)) if asked else []
    links = data.get("documents", ()) if event == "run_finished" else ()
    files = [{"run_id": data["run_id"], "document": link["name"]} for link in links]
    _say(tx, dialog, reply, offered, files)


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


def _say(
    tx: Transaction,
    dialog: Dialog,
    text: str | None,
    offered: Sequence[Button],
    files: Sequence[Json] = (),
) -> None:
    """In the chat that the dialog is bound to, if any."""
    chat = dialog.bound_chat
    if chat and (channel := channels.named(dialog.tenant.settings, dialog.bound_channel)):
        parts = [Reply(text=piece) for piece in split(text or "", channel.max_text)]
        parts[-1:] = [Reply(text=last.text, buttons=offered) for last in parts[-1:]]
        for payload in (*(part.as_json() for part in parts), *files):
            enqueue(tx, dialog, channel.name, chat, payload)
