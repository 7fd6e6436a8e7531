"""Taking in one update, polled or posted. Only this makes a channel speak in a dialog."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from elo import channels, logs
from elo.broker import wake
from elo.channels.errors import ChannelError
from elo.channels.events import ChatMoved, Message, Press, StaffReply, Status
from elo.channels.protocol import Channel
from elo.domain.catalog.tenant import Tenant
from elo.domain.catalog.wording import language_of
from elo.domain.dialog.inbound import Inbound
from elo.domain.incoming import MAX_TEXT, Conflict
from elo.domain.values import UNSTORABLE, Json
from elo.services.channels import buttons, staff, statuses
from elo.services.deliveries import outgoing
from elo.services.turns.accept import accept
from elo.store import database
from elo.store.backlog import Overloaded
from elo.store.catalog import tenants
from elo.store.database import Transaction, transaction
from elo.store.dialogs import Dialog, chats
from elo.store.upkeep import dead_letters
from elo.store.upkeep.dead_letters import Letter

log = logging.getLogger(__name__)

_PASSING = (*database.UNREACHABLE, Overloaded)


class _NothingNew(Exception):
    """Keeps a message out of its dialog."""


class _OldMessageEdited(Exception):
    """Reading it again would bring back facts that later messages have replaced."""


class _PartOfAlbum(Exception):
    """An album's later item joins the album's first turn, unless it has words of its own."""

    def __init__(self, turn: int) -> None:
        self.turn = turn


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
    """Reads a dead letter again. Returns False if it is not a channel's update."""
    kept = letter.payload
    if not (letter.tenant_id and isinstance(kept, dict) and kept.keys() == {"channel", "update"}):
        return False
    tenant = tenants.get(letter.tenant_id)
    if not (channel := channels.named(tenant.settings, kept["channel"])):
        raise Conflict("id", f"the tenant no longer has the channel {kept['channel']}")
    try:
        for each in channel.unbatch(kept["update"]):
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
            statuses.take(tenant, channel.name, status)
        case ChatMoved(old=old, new=new):
            with transaction() as tx:
                if not chats.move(tx, tenant, channel.name, old, new):
                    chat = chats.chat_of(tx, tenant, channel.name, client_id=old)
                    chats.move(tx, tenant, channel.name, chat or old, new)


def _take_message(tenant: Tenant, channel: str, message: Message) -> None:
    if not (message.text.strip() or message.media or message.attachments):
        return
    inbound = _inbound(tenant, channel, message)  # checked before its ids reach a query
    with transaction() as tx:
        seen = chats.find(tx, tenant, channel, message.chat)
        former = message.former_chat
        if not seen and former and chats.move(tx, tenant, channel, former, message.chat):
            seen = chats.find(tx, tenant, channel, message.chat)
        if seen and message.reaction_to:  # it names no topic, and is about the last reply
            inbound = inbound.model_copy(update={"thread_id": chats.thread_of(tx, seen.id)})

    def check(tx: Transaction) -> None:
        _require_new_turn(tx, chats.bind(tx, tenant, channel, message.chat), message)

    try:
        accept(tenant, _within(seen, inbound), may_refuse=True, first=check)
    except _NothingNew:
        pass
    except _PartOfAlbum as album:
        with transaction() as tx:
            chats.attach(tx, album.turn, _files_of(message))
            tx.after_commit(wake.files, album.turn)
    except _OldMessageEdited:
        with transaction() as tx:
            dialog = chats.bind(tx, tenant, channel, message.chat)
            if not chats.has_event_for(tx, dialog, message.id):
                data = {"message_id": message.id, "text": inbound.text}
                outgoing.report_event(tx, dialog, "message_edited", None, data)


def _require_new_turn(tx: Transaction, dialog: Dialog, message: Message) -> None:
    """Raises if the message must not become a turn of its own. The dialog is locked."""
    if message.edit_of:
        text, seq = chats.latest_version(tx, dialog, message.edit_of)
        if text == message.text:  # edits that change no word are reported too
            raise _NothingNew
        if seq != dialog.last_seq:
            raise _OldMessageEdited
    # A thumb on an earlier message is no answer to the question that is open now.
    if message.reaction_to and not buttons.is_last_word(tx, dialog, message.reaction_to):
        raise _NothingNew
    if message.album and not message.text and (turn := chats.album(tx, dialog, message.album)):
        raise _PartOfAlbum(turn)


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
        said = Message(
            id=press.id,
            chat=chat,
            thread=press.thread,
            sender=press.sender,
            text=label,
            sent_at=press.sent_at,
        )
        with suppress(_NothingNew):
            inbound = _within(seen, _inbound(tenant, channel.name, said))
            accept(tenant, inbound, may_refuse=True, first=check)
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
        thread_id=message.thread,
        client_id=message.sender,
        client_phone=message.phone,
        text=text[:MAX_TEXT],
        media=media,
        sent_at=message.sent_at,
    )


def _within(dialog: Dialog | None, inbound: Inbound) -> Inbound:
    """Addresses the message to the dialog, which keeps its first name when its chat moves."""
    return inbound.model_copy(update={"dialog_id": dialog.dialog_id}) if dialog else inbound


def _files_of(message: Message) -> list[Json]:
    return [each.model_dump(exclude_none=True) for each in message.attachments]


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_storable(item) for item in value]
    return UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", value) if isinstance(value, str) else value
