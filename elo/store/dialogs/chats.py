"""Dialogs that came through one of a tenant's own channels, and what was said in them."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, DateTime, exists, func, select, update
from sqlalchemy.dialects.postgresql import insert

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.attachments import attachments_in
from elo.domain.values import Json
from elo.store.database import Transaction
from elo.store.dialogs import Dialog
from elo.store.dialogs import files as file_store
from elo.store.runs import IS_OPEN
from elo.store.tables import checkpoints, deliveries, dialogs, events, is_unfinished, runs, turns

Offer = tuple[list[str], bool]
"""The labels of a question's options, and whether it is still the open question."""

_TEXT = turns.c.message["text"].astext


def dialog_id(channel: str, chat: str) -> str:
    """Names the dialog of a new chat. It keeps that name if the chat's id changes."""
    return f"{channel}-{chat}"


def find(
    tx: Transaction, tenant: Tenant, channel: str, chat: str, *, lock: bool = False
) -> Dialog | None:
    """Finds the dialog that began in this chat, or that has moved to it."""
    is_it = (dialogs.c.dialog_id == dialog_id(channel, chat)) | _is_bound_to(channel, chat)
    found = select(dialogs).where(dialogs.c.tenant_id == tenant.id, is_it).order_by(dialogs.c.id)
    row = tx.first(found.with_for_update(key_share=True) if lock else found)
    return Dialog.of(tenant, row) if row else None


def bind(tx: Transaction, tenant: Tenant, channel: str, chat: str) -> Dialog:
    """Locks the chat's dialog, which is begun if it is new, and lets the channel speak in it."""
    if (dialog := find(tx, tenant, channel, chat, lock=True)) and dialog.bound_chat:
        return dialog
    binding = {"bound_channel": channel, "bound_chat": chat}
    new = insert(dialogs).values(tenant_id=tenant.id, dialog_id=dialog_id(channel, chat), **binding)
    bound = new.on_conflict_do_update(index_elements=["tenant_id", "dialog_id"], set_=binding)
    return Dialog.of(tenant, tx.execute(bound.returning(dialogs)).one())


def move(tx: Transaction, tenant: Tenant, channel: str, old: str, new: str) -> bool:
    """Gives a dialog, and what waits to be sent in it, its chat's new id. False if none moved."""
    theirs = update(dialogs).where(dialogs.c.tenant_id == tenant.id, _is_bound_to(channel, old))
    moving = theirs.values(bound_chat=new, external_chat_id=new).returning(dialogs.c.id)
    if moved := tx.execute(moving).scalars().all():
        waiting = update(deliveries).where(deliveries.c.dialog.in_(moved))
        tx.execute(waiting.where(deliveries.c.channel == channel).values(address=new))
    return bool(moved)


def _is_bound_to(channel: str, chat: str) -> ColumnElement[bool]:
    return (dialogs.c.bound_channel == channel) & (dialogs.c.bound_chat == chat)


def chat_of(tx: Transaction, tenant: Tenant, channel: str, client_id: str) -> str | None:
    theirs = (dialogs.c.client_id == client_id) & (dialogs.c.bound_channel == channel)
    chats = select(dialogs.c.bound_chat).where(dialogs.c.tenant_id == tenant.id, theirs)
    return tx.execute(chats.order_by(dialogs.c.updated_at.desc())).scalar()


def silence_in(tx: Transaction, dialog: int) -> timedelta:
    """Returns the time since the customer last wrote, however late that message reached elo."""
    sent_at = turns.c.message["sent_at"].astext.cast(DateTime(timezone=True))
    last = func.max(func.least(turns.c.accepted_at, sent_at))
    silence = tx.execute(select(func.now() - last).where(turns.c.dialog == dialog)).scalar()
    return timedelta.max if silence is None else silence


def thread_of(tx: Transaction, dialog: int, turn: int | None = None) -> str | None:
    """Returns the topic in which a turn was written, or with no turn, the last one."""
    which = turns.c.id == turn if turn else turns.c.dialog == dialog
    thread = select(turns.c.message["thread_id"].astext).where(which)
    return tx.execute(thread.order_by(turns.c.seq.desc()).limit(1)).scalar()


def has_event_for(tx: Transaction, dialog: Dialog, message_id: str) -> bool:
    is_it = events.c.data["message_id"].as_string() == message_id
    return bool(tx.first(select(events.c.id).where(events.c.dialog == dialog.id, is_it)))


def album(tx: Transaction, dialog: Dialog, name: str) -> int | None:
    """The id of its first turn."""
    its_turns = (turns.c.dialog == dialog.id, turns.c.message["media"]["album"].astext == name)
    return tx.execute(select(func.min(turns.c.id)).where(*its_turns)).scalar()


def attach(tx: Transaction, turn: int, files: list[Json]) -> None:
    """Adds those that the turn does not have yet."""
    is_it = turns.c.id == turn
    if message := tx.execute(select(turns.c.message).where(is_it).with_for_update()).scalar():
        kept = message["media"]["attachments"]
        kept += [each for each in files if each not in kept]
        tx.execute(update(turns).where(is_it).values(message=message))
        file_store.expect(tx, turn, [each.kind for each in attachments_in(message["media"])])


def latest_version(tx: Transaction, dialog: Dialog, original: str) -> tuple[str | None, int]:
    """Returns the text and `seq` of a message, or of its last edit. An unknown one's `seq` is 0."""
    its_edits = turns.c.trace_id.startswith(f"{original}-", autoescape=True)
    is_version = (turns.c.dialog == dialog.id) & ((turns.c.trace_id == original) | its_edits)
    row = tx.first(select(_TEXT, turns.c.seq).where(is_version).order_by(turns.c.id.desc()))
    return (row[0], row[1]) if row else (None, 0)


def has_said(tx: Transaction, dialog: Dialog, trace_id: str, text: str | None) -> bool:
    """Whether this turn is stored, or one with its text still waits for an answer."""
    is_same = (turns.c.trace_id == trace_id) | (is_unfinished() & (text == _TEXT))
    return bool(tx.first(select(turns.c.id).where(turns.c.dialog == dialog.id, is_same)))


def offer_of_checkpoint(tx: Transaction, dialog: Dialog, checkpoint: UUID) -> Offer:
    asked = select(checkpoints.c.question["options"], IS_OPEN).join(runs)
    row = tx.first(asked.where(checkpoints.c.id == checkpoint, runs.c.dialog == dialog.id))
    return ([option["label"] for option in row[0]], row[1]) if row else ([], False)


def offer_of_turn(tx: Transaction, dialog: Dialog, turn: int) -> Offer:
    is_last = (turns.c.seq == dialog.last_seq) & ~_has_spoken_since(dialog, turns.c.finished_at)
    offered = select(turns.c.output["options"], is_last)
    row = tx.first(offered.where(turns.c.id == turn, turns.c.dialog == dialog.id))
    return (row[0] or [], row[1]) if row else ([], False)


def offer_of_event(tx: Transaction, dialog: Dialog, event: int) -> Offer:
    is_later = is_unfinished() | (turns.c.finished_at > events.c.created_at)
    is_answered = exists().where(turns.c.dialog == dialog.id, is_later)
    is_last = ~is_answered & ~_has_spoken_since(dialog, events.c.created_at)
    offered = select(events.c.data["options"], is_last)
    row = tx.first(offered.where(events.c.id == event, events.c.dialog == dialog.id))
    return (row[0] or [], row[1]) if row else ([], False)


def _has_spoken_since(dialog: Dialog, moment: ColumnElement[datetime]) -> ColumnElement[bool]:
    """A `reminder` only asks the open question again."""
    later = events.alias()
    is_spoken = later.c.reply.is_not(None) & (later.c.event != "reminder")
    return exists().where(later.c.dialog == dialog.id, later.c.created_at > moment, is_spoken)
