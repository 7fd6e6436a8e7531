"""Sending one delivery to a chat: a part of a reply, or a document."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from elo import channels
from elo.channels.errors import ChannelError, ChatHasMoved, FileRefused
from elo.channels.protocol import Channel
from elo.channels.replies import Envelope, Reply
from elo.services.channels import health, links
from elo.store.catalog import tenants
from elo.store.database import transaction
from elo.store.dialogs import chats, delivery_states
from elo.store.dialogs.outbox import Delivery
from elo.store.views import run_views

_TRIES_OF_AN_OUTAGE = 5


def send(delivery: Delivery) -> str | None:
    """Returns the channel's id for the message, if it has one."""
    tenant = tenants.all().get(delivery.tenant_id)
    if not tenant or not (channel := channels.named(tenant.settings, delivery.channel)):
        raise ChannelError(f"the tenant no longer has the channel {delivery.channel}", "refused")
    if not (to := _envelope_of(delivery, channel)):
        return None
    payload = delivery.payload
    try:
        if "text" in payload:
            sent = channel.send(to, Reply(**payload))
        else:
            sent = _send_document(channel, to, UUID(payload["run_id"]), payload["document"])
    except ChatHasMoved as moved:
        with transaction() as tx:
            chats.move(tx, tenant, channel.name, to.chat, moved.new_chat)
        raise
    except ChannelError as error:
        # One that only waited for a worker is old too, and has seen no outage.
        lasted = delivery.age if delivery.tries > _TRIES_OF_AN_OUTAGE else timedelta()
        health.failed(tenant, channel.name, "sending", error, lasted)
        raise
    health.worked(tenant, channel.name, "sending")
    return sent


def _envelope_of(delivery: Delivery, channel: Channel[Any]) -> Envelope | None:
    """Returns None if the answer to the last try was lost, but its status has come."""
    to = Envelope(delivery.address, delivery.idempotency_key)
    if not (channel.reports_statuses or channel.has_threads):
        return to
    with transaction() as tx:
        state = delivery_states.find(tx, to.key)
        if state and state.status == "sent" and delivery.tries > 1:
            return None
        if channel.has_threads:
            to = to._replace(
                thread=chats.thread_of(tx, delivery.dialog, state.turn if state else None)
            )
        if channel.window:
            # The service may know better. By a later try, the customer may have written.
            was_refused = bool(state and state.is_late and delivery.tries == 1)
            is_late = was_refused or chats.silence_in(tx, delivery.dialog) > channel.window
            delivery_states.change(tx, to.key, is_late=is_late)
            to = to._replace(is_late=is_late)
    return to


def _send_document(channel: Channel[Any], to: Envelope, run_id: UUID, name: str) -> str | None:
    with transaction() as tx:
        documents = run_views.documents_of(tx, run_id)
    if not (document := next((each for each in documents if each.name == name), None)):
        return None  # the run has been revised meanwhile, and the new revision will send its own
    try:
        return channel.send_document(to, document)
    except FileRefused:
        link = links.link_to(channel, run_id, name)
        return channel.send(to, Reply(text=f"{document.title or document.filename}\n{link}"))
