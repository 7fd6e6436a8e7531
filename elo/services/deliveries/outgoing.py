"""Writing outputs and events to the outbox, in the transaction of the change that they report."""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from elo import channels
from elo.broker import wake
from elo.channels import webhook
from elo.channels.replies import Button, compose
from elo.domain.catalog.requests import ANSWERS
from elo.domain.values import Json
from elo.services.channels import buttons
from elo.services.staff import contact, notices
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, delivery_states, outbox
from elo.store.dialogs.delivery_states import Owner
from elo.store.views import run_views
from elo.store.views.customers import PLAYGROUND


def is_reachable(dialog: Dialog) -> bool:
    """Says whether words that answer no message get to the dialog's customer."""
    if dialog.bound_chat:
        return channels.named(dialog.tenant.settings, dialog.bound_channel) is not None
    return dialog.channel == PLAYGROUND or bool(webhook.events_url(dialog.tenant))


def send_output(tx: Transaction, dialog: Dialog, turn: int, output: Json) -> None:
    owner: Owner = ("turn", turn)
    _post(tx, dialog, owner, webhook.output_url(dialog.tenant), output)
    _say(tx, dialog, owner, output["reply"], buttons.under(owner, output["options"]))


def send_event(
    tx: Transaction, dialog: Dialog, event: str, reply: str | None = None, **data: Any
) -> int:
    """Something that no inbound message caused. It is kept in the dialog, whoever listens."""
    owner = report_event(tx, dialog, event, reply, data)
    asks = reply and dialog.bound_chat and event in ("checkpoint", "release")
    asked = run_views.open_checkpoint(tx, dialog.run_id) if asks and dialog.run_id else None
    if asked:
        offered = buttons.under(asked.id, (each.label for each in asked.options))
    else:
        offered = buttons.under(owner, () if event == "checkpoint" else data.get("options", ()))
    links = data.get("documents", ()) if event == "run_finished" else ()
    files = [{"run_id": data["run_id"], "document": link["name"]} for link in links]
    _say(tx, dialog, owner, reply, offered, files)
    if reply and not dialog.bound_chat and not is_reachable(dialog):
        delivery_states.mark_not_sent(tx, dialog.id, owner)
    return owner[1]


def report_event(
    tx: Transaction, dialog: Dialog, event: str, reply: str | None, data: Json
) -> Owner:
    """Keeps it, posts it and tells the staff, but says nothing in the chat."""
    if event == "handoff":
        data = contact.of(tx, dialog) | data
    _tell_staff(tx, dialog, event, data)
    owner: Owner = ("event", outbox.keep_event(tx, dialog.id, event, reply, data))
    _post(tx, dialog, owner, webhook.events_url(dialog.tenant), _body(dialog, event, reply, data))
    return owner


def report_failed_message(tx: Transaction, dialog: Dialog, data: Json) -> None:
    """Tells the staff and the receiver of events. The dialog shows it on the message itself."""
    _tell_staff(tx, dialog, "message_failed", data)
    if data["channel"] != "webhook" and (url := webhook.events_url(dialog.tenant)):
        enqueue(tx, dialog, "webhook", url, _body(dialog, "message_failed", None, data))


def _tell_staff(tx: Transaction, dialog: Dialog, event: str, data: Json) -> None:
    for variable, notice in notices.of(tx, dialog, event, data):
        enqueue(tx, dialog, notices.CHANNEL + variable, variable, notice)


def _body(dialog: Dialog, event: str, reply: str | None, data: Json) -> Json:
    return {
        "event": event,
        "tenant_id": str(dialog.tenant.id),
        "dialog_id": dialog.dialog_id,
        "channel": dialog.channel,
        "external_chat_id": dialog.external_chat_id,
        "reply": reply,
        "data": data,
    }


def enqueue(
    tx: Transaction,
    dialog: Dialog,
    channel: str,
    address: str,
    payload: Json,
    idempotency_key: str | None = None,
) -> str:
    """Returns its idempotency key. One is given only when a dead letter is sent again."""
    if idempotency_key:
        delivery_states.begin_again(tx, idempotency_key)
    outbox.add(tx, dialog, channel, address, payload, key := idempotency_key or str(uuid4()))
    tx.after_commit(wake.courier, dialog.id, channel, dialog.tenant.id)
    return key


def _post(tx: Transaction, dialog: Dialog, owner: Owner, url: str | None, payload: Json) -> None:
    if url:
        key = enqueue(tx, dialog, "webhook", url, payload)
        if payload["reply"] and not dialog.bound_chat:  # then this is its way to the customer
            delivery_states.begin(tx, key, dialog.id, owner, None)


def _say(
    tx: Transaction,
    dialog: Dialog,
    owner: Owner,
    text: str | None,
    offered: Sequence[Button],
    files: Sequence[Json] = (),
) -> None:
    """In the chat that the dialog is bound to, if any."""
    chat = dialog.bound_chat
    if chat and (channel := channels.named(dialog.tenant.settings, dialog.bound_channel)):
        if not channel.limits.buttons and _are_yes_and_no(dialog, offered):
            offered = ()  # they would be numbered, and a "2" is not a no
        parts = compose(text, offered, channel.limits) if text else []
        for payload in (*(part.as_json() for part in parts), *files):
            key = enqueue(tx, dialog, channel.name, chat, payload)
            kept = payload if channel.reports_statuses else None
            delivery_states.begin(tx, key, dialog.id, owner, payload.get("text"), kept)
    elif chat and text:  # its channel has left the configuration
        delivery_states.mark_not_sent(tx, dialog.id, owner)


def _are_yes_and_no(dialog: Dialog, offered: Sequence[Button]) -> bool:
    labels = dialog.tenant.wordings[dialog.tenant.language(dialog.state.language)].options
    return [each.label for each in offered] == [labels.get(code) for code in ANSWERS]
