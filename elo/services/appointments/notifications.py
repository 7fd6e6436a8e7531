"""Everything that elo tells a customer about a visit when they have not written."""

import logging
from collections.abc import Iterable
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from elo.channels import webhook
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.engine import decide
from elo.domain.dialog.events import Notified
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.notices import Notice
from elo.domain.values import Json
from elo.services.appointments import sms_and_mail
from elo.services.deliveries import outgoing
from elo.store import database, dialogs
from elo.store.appointments import customers
from elo.store.appointments.diary import diary_of
from elo.store.database import Transaction
from elo.store.dialogs import Dialog

log = logging.getLogger(__name__)

_IN_EVENTS = {
    *("id", "status", "service", "start", "end", "resources", "name", "phone", "notes"),
    *("is_confirmed", "customer_id", "for_whom", "reason", "price", "needs_attention"),
}


def event_data(appointment: Appointment) -> Json:
    return appointment.model_dump(mode="json", include=_IN_EVENTS)


def tell(
    tx: Transaction, dialog: Dialog, notice: Notice, event: str, now: datetime, **data: Any
) -> None:
    """Sends the event in the visit's dialog, and says the notice where its customer will read it.

    That is the dialog itself, or for a desk booking the customer's chat. With no chat that rings
    on their phone, they also get an SMS or a mail.
    """
    chat = dialogs.find(tx, dialog.tenant, chat_for(tx, dialog).id, lock=True)
    reply, options = _say(tx, chat, notice, now)
    data = event_data(notice.appointment) | data
    offered = {"options": options} if options or notice.kind == "reminder" else {}
    if chat.id != dialog.id:
        outgoing.send_event(tx, dialog, event, **data)
    said_in = event if chat.id == dialog.id else "appointment_notice"
    outgoing.send_event(tx, chat, said_in, reply, **data, **offered)
    if not _has_messenger(chat):
        sms_and_mail.send(tx, chat, notice, now)


def words_of(tx: Transaction, dialog: Dialog, notice: Notice, now: datetime) -> str | None:
    """Returns what `tell` would say in a chat, or else in an SMS or a mail, and changes nothing."""
    chat = chat_for(tx, dialog)
    if not chat.last_seq:
        return (
            sms_and_mail.words_of(chat, notice, now)
            if sms_and_mail.addresses(chat, notice.appointment)
            else None
        )
    return _decision(tx, chat, notice, now).reply


def can_reach(tx: Transaction, dialog: Dialog, visit: Appointment) -> bool:
    """Whether a notice would get to the customer, wherever they are."""
    chat = chat_for(tx, dialog)
    return _has_messenger(chat) or bool(sms_and_mail.addresses(chat, visit))


def unreached(
    tx: Transaction, tenant: Tenant, visits: Iterable[Appointment]
) -> dict[UUID, Literal["left_in_chat", "not_sent"]]:
    """Returns what became of each apology that cannot be counted on to have got to its customer."""
    told = ((v, dialogs.find(tx, tenant, str(v.dialog_id))) for v in visits if v.is_told)
    return {
        visit.id: "left_in_chat" if chat_for(tx, dialog).last_seq else "not_sent"
        for visit, dialog in told
        if not can_reach(tx, dialog, visit)
    }


def chat_for(tx: Transaction, dialog: Dialog) -> Dialog:
    """Returns the dialog if its customer wrote in it, or else their latest that is vouched for."""
    link = None if dialog.last_seq else customers.link_of(tx, dialog.id)
    theirs = customers.dialogs_of(tx, link.customer.id) if link else ()
    return next((Dialog.of(dialog.tenant, row) for row in theirs if row.vouched_by), dialog)


def _has_messenger(chat: Dialog) -> bool:
    """A web chat is none, since its visitor has probably left. An app that relays events is one."""
    if chat.bound_chat:
        return chat.bound_channel != "web"
    return bool(chat.last_seq and webhook.events_url(chat.tenant))


def _decision(tx: Transaction, chat: Dialog, notice: Notice, now: datetime) -> Decision:
    event = Notified(now=now, notice=notice)
    return decide(chat.tenant, chat.state, event, diary_of(tx, chat, now))


def _say(
    tx: Transaction, chat: Dialog, notice: Notice, now: datetime
) -> tuple[str | None, tuple[str, ...]]:
    try:
        told = _decision(tx, chat, notice, now)
    except database.UNREACHABLE:
        raise
    except Exception as error:  # a tenant's broken template must not stop the change itself
        log.error("A notice of %s failed: %s", chat.tenant.name, type(error).__name__)
        return None, ()
    if told.state != chat.state:
        dialogs.save(tx, chat, told.state, chat.run_id)
    return told.reply, tuple(told.options)
