"""Sending one delivery to a chat: a part of a reply, or a document."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from elo import channels
from elo.channels.errors import ChannelError, FileRefused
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
    with transaction() as tx:
        if delivery.tries > 1 and delivery_states.is_sent(tx, delivery.idempotency_key):
            return None  # the answer to the last try was lost, but its status has come
        is_late = bool(channel.window and chats.silence_in(tx, delivery.dialog) > channel.window)
    to, payload = Envelope(delivery.address, delivery.idempotency_key, is_late), delivery.payload
    try:
        if "text" in payload:
            sent = channel.send(to, Reply(**payload))
        else:
            sent = _send_document(channel, to, UUID(payload["run_id"]), payload["document"])
    except ChannelError as error:
        # One that only waited for a worker is old too, and has seen no outage.
        lasted = delivery.age if delivery.tries > _TRIES_OF_AN_OUTAGE else timedelta()
        health.failed(tenant, channel.name, "sending", error, lasted)
        raise
    health.worked(tenant, channel.name, "sending")
    return sent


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
