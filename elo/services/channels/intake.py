"""Taking in one update, polled or posted. Only this makes a channel speak in a dialog."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from elo import channels, logs
from elo.broker import wake
from elo.channels.errors import ChannelError
from elo.channels.events import Message, Press, StaffReply, Status
from elo.channels.protocol import Channel
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import language_of
from elo.domain.dialog.inbound import Inbound
from elo.domain.incoming import MAX_TEXT, Conflict
from elo.domain.values import UNSTORABLE, Json
from elo.services.channels import buttons, health, staff
from elo.services.turns.accept import accept
from elo.store import database
from elo.store.backlog import Overloaded
from elo.store.catalog import tenants
from elo.store.database import Transaction, transaction
from elo.store.dialogs import chats, delivery_states
from elo.store.upkeep import dead_letters
from elo.store.upkeep.dead_letters import Letter

log = logging.getLogger(__name__)

_PASSING = (*database.UNREACHABLE, Overloaded)


class _NothingNew(Exception):
    """Keeps a message out of its dialog."""


def receive_posted(tenant: Tenant, channel: Channel[Any], body: bytes) -> None:
    try:
        update = json.loads(body)
    except (ValueError, RecursionError) as error:
        _keep(tenant, channel, body.decode(errors="replace"), error)
    else:
        receive(tenant, channel, update)


def receive(tenant: Tenant, channel: Channel[Any], batch: Any) -> None:
    """Once this returns, the service may forget it. Only our outage or a full backlog raises."""
    with logs.about(tenant=tenant.name, channel=channel.name):
        updates = []
        with _kept_if_it_fails(tenant, channel, batch):
            updates = channel.unbatch(batch)
        for update in updates:
            with _kept_if_it_fails(tenant, channel, update):
                _take(tenant, channel, update)


def redrive(letter: Letter) -> bool:
    """False if the letter is not a channel's update."""
    if not letter.tenant_id:
        return False
    tenant, update = tenants.get(letter.tenant_id), letter.payload
    known = channels.of(tenant.settings)
    if isinstance(update, dict) and update.keys() == {"channel", "update"}:
        if not (channel := known.get(update["channel"])):
            raise Conflict("id", f"the tenant no longer has the channel {update['channel']}")
        update = update["update"]
    elif not (channel := next((each for each in known.values() if each.recognizes(update)), None)):
        return False
    try:
        for each in channel.unbatch(update):
            _take(tenant, channel, each)
    except _PASSING:
        raise
    except Exception as error:
        raise Conflict("id", f"it still cannot be read: {dead_letters.reason_for(error)}") from None
    return True


@contextmanager
def _kept_if_it_fails(tenant: Tenant, channel: Channel[Any], update: Any) -> Iterator[None]:
    try:
        yield
    except _PASSING:
        raise
    except Exception as error:  # it would fail again, and hold up every update behind it
        _keep(tenant, channel, update, error)


def _keep(tenant: Tenant, channel: Channel[Any], update: Any, error: Exception) -> None:
    letter = {"channel": channel.name, "update": update}
    with transaction() as tx:
        dead_letters.add(tx, "message", dead_letters.reason_for(error), letter, tenant_id=tenant.id)


def _take(tenant: Tenant, channel: Channel[Any], update: Any) -> None:
    match channel.read(_storable(update)):
        case Message() as message:
            _take_message(tenant, channel.name, message)
        case Press() as press:
            _take_press(tenant, channel, press)
        case StaffReply() as reply:
            staff.take_reply(tenant, channel, reply)
        case Status() as status:
            _take_status(tenant, channel.name, status)


def _take_message(tenant: Tenant, channel: str, message: Message) -> None:
    joined = []

    def check(tx: Transaction) -> None:
        dialog = chats.bind(tx, tenant, channel, message.chat)
        # Edits that change no word are reported too. Taking one would bring back old facts.
        if message.edit_of and chats.latest_version(tx, dialog, message.edit_of) == message.text:
            raise _NothingNew
        # An album's later items join its first turn, unless they have words of their own.
        if message.album and not message.text and (turn := chats.album(tx, dialog, message.album)):
            joined.append(turn)
            raise _NothingNew

    if message.text.strip() or message.media or message.attachments:
        with suppress(_NothingNew):
            accept(tenant, _inbound(tenant, channel, message), may_refuse=True, first=check)
    for turn in joined:
        with transaction() as tx:
            chats.attach(tx, turn, _files_of(message))
            tx.after_commit(wake.files, turn)


def _take_status(tenant: Tenant, channel: str, status: Status) -> None:
    with transaction() as tx:
        cause = str(status.failure) if status.failure else None
        delivery_states.settle(tx, tenant.id, status.key, status.id, cause)
    if status.failure:
        log.warning("not delivered", extra=logs.fields(cause=cause))
        health.failed(tenant, channel, "delivering", status.failure)
    else:
        health.worked(tenant, channel, "delivering")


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
            accept(tenant, _inbound(tenant, channel.name, said), may_refuse=True, first=check)
    except buttons.Stale:
        notice = tenant.wordings[
            tenant.language(seen.state.language if seen else None)
        ].stale_button
    try:
        channel.acknowledge(press, notice)
    except ChannelError as error:  # it is of no use later, so it is not tried again
        log.warning("A button's press was not acknowledged", extra=logs.fields(cause=str(error)))


def _inbound(tenant: Tenant, channel: str, message: Message) -> Inbound:
    text, media = message.text, message.media
    if files := _files_of(message):
        album = {"album": message.album} if message.album else {}
        media = (media or {"type": files[0]["kind"]}) | {"attachments": files} | album
    if message.greets_in is not None:
        of_app = message.greets_in.lower().partition("-")[0]
        language = of_app or language_of(text, tenant.wordings, None)  # as the button is labelled
        text = tenant.wordings[tenant.language(language)].hello
    if len(text) > MAX_TEXT:
        media = (media or {"type": "long_text"}) | {"text": text}
    return Inbound(
        tenant_id=tenant.id,
        dialog_id=chats.dialog_id(channel, message.chat),
        trace_id=message.id,
        channel=channel,
        external_chat_id=message.chat,
        client_id=message.sender,
        client_phone=message.phone,
        text=text[:MAX_TEXT],
        media=media,
        sent_at=message.sent_at,
    )


def _files_of(message: Message) -> list[Json]:
    return [each.model_dump(exclude_none=True) for each in message.attachments]


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value) if isinstance(value, str) else value
