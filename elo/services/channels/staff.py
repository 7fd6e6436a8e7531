"""When staff answer from the messenger's own app, that is a takeover and an operator's reply."""

from typing import Any

from elo.channels.events import StaffReply
from elo.channels.protocol import Channel
from elo.domain.catalog.tenant import Tenant
from elo.services import interventions
from elo.services.channels import links
from elo.services.deliveries import outgoing
from elo.store.database import transaction
from elo.store.dialogs import chats, delivery_states


def take_reply(tenant: Tenant, channel: Channel[Any], reply: StaffReply) -> None:
    if reply.may_be_ours and links.is_in(reply.text, channel):
        return
    with transaction() as tx:
        chat = reply.chat
        if reply.customer == chat:  # the service has named the customer, and maybe not the chat
            chat = chats.chat_of(tx, tenant, channel.name, reply.customer) or chat
        dialog = chats.bind(tx, tenant, channel.name, chat)
        if chats.has_event_for(tx, dialog, reply.id):
            return
        if reply.may_be_ours and delivery_states.is_ours(tx, dialog.id, reply.id, reply.text):
            return
        interventions.silence_bot(tx, dialog)
        data = {"via": channel.name, "message_id": reply.id}
        outgoing.report_event(tx, dialog, "operator_reply", reply.text or None, data)
