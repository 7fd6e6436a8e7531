"""Taking in one update, polled or posted. Only this makes a channel speak in a dialog."""

import logging
from contextlib import suppress
from typing import Any

from elo import logs
from elo.channels.errors import ChannelError
from elo.channels.events import Message, Press
from elo.channels.protocol import Channel
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.inbound import Inbound
from elo.domain.incoming import MAX_TEXT
from elo.domain.values import UNSTORABLE
from elo.services.channels import buttons
from elo.services.turns.accept import accept
from elo.store import database
from elo.store.database import Transaction, transaction
from elo.store.dialogs import chats
from elo.store.upkeep import dead_letters

log = logging.getLogger(__name__)


class _NothingNew(Exception):
    """Keeps a message out of its dialog."""


def receive(tenant: Tenant, channel: Channel[Any], update: Any) -> None:
    """Once this returns, the service may forget the update. Only an outage of ours raises."""
    with logs.about(tenant=tenant.name, channel=channel.name):
        try:
            match channel.read(_storable(update)):
                case Message() as message:
                    _take_message(tenant, channel.name, message)
                case Press() as press:
                    _take_press(tenant, channel, press)
        except database.UNREACHABLE:
            raise
        except Exception as error:  # it would fail again, and hold up every update behind it
            with transaction() as tx:
                reason = dead_letters.reason_for(error)
                dead_letters.add(tx, "message", reason, update, tenant_id=tenant.id)


def _take_message(tenant: Tenant, channel: str, message: Message) -> None:
    def check(tx: Transaction) -> None:
        dialog = chats.bind(tx, tenant, channel, message.chat)
        # Edits that change no word are reported too. Taking one would bring back old facts.
        if message.edit_of and chats.latest_version(tx, dialog, message.edit_of) == message.text:
            raise _NothingNew

    if message.text.strip() or message.media:
        with suppress(_NothingNew):
            accept(tenant, _inbound(tenant, channel, message), first=check)


def _take_press(tenant: Tenant, channel: Channel[Any], press: Press) -> None:
    """A press is a turn that says the button's label.

    The dialog is locked while that is checked, so any later question is asked after this turn was
    accepted, and cannot be answered by it.
    """
    chat, notice = press.chat or "", None
    with transaction() as tx:
        seen = chats.find(tx, tenant, channel.name, chat)
        label = buttons.label_of(tx, seen, press.data) if seen else None

    def check(tx: Transaction) -> None:
        dialog = chats.bind(tx, tenant, channel.name, chat)
        if chats.has_said(tx, dialog, press.id, label):  # a repeat, or a double tap
            raise _NothingNew
        buttons.require_open(tx, dialog, press.data)

    try:
        if not label:
            raise buttons.Stale
        said = Message(id=press.id, chat=chat, sender=press.sender, text=label)
        with suppress(_NothingNew):
            accept(tenant, _inbound(tenant, channel.name, said), first=check)
    except buttons.Stale:
        notice = tenant.wordings[
            tenant.language(seen.state.language if seen else None)
        ].stale_button
    try:
        channel.acknowledge(press, notice)
    except ChannelError as error:  # it is of no use later, so it is not tried again
        log.warning("A button's press was not acknowledged: %s", error)


def _inbound(tenant: Tenant, channel: str, message: Message) -> Inbound:
    text, media = message.text, message.media
    if message.greets_in is not None:
        text = tenant.wordings[tenant.language(message.greets_in.lower().partition("-")[0])].hello
    if len(text) > MAX_TEXT:
        media = (media or {"type": "long_text"}) | {"text": text}
    return Inbound(
        tenant_id=tenant.id,
        dialog_id=chats.dialog_id(channel, message.chat),
        trace_id=message.id,
        channel=channel,
        external_chat_id=message.chat,
        client_id=message.sender,
        text=text[:MAX_TEXT],
        media=media,
        sent_at=message.sent_at,
    )


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value) if isinstance(value, str) else value
