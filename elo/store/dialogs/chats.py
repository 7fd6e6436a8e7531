"""Dialogs that came through one of a tenant's own channels, and what was said in them."""

from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import ColumnElement, exists, func, select, update
from sqlalchemy.dialects.postgresql import insert

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.attachments import attachments_in
from elo.domain.values import Json
from elo.store import dialogs as dialog_store
from elo.store.database import NotFound, Transaction
from elo.store.dialogs import Dialog
from elo.store.dialogs import files as file_store
from elo.store.runs import IS_OPEN
from elo.store.tables import checkpoints, dialogs, events, is_unfinished, runs, turns

Offer = tuple[list[str], bool]
"""The labels of a question's options, and whether it is still the open question."""

_TEXT = turns.c.message["text"].astext


def dialog_id(channel: str, chat: str) -> str:
    return f"{channel}-{chat}"


def find(tx: Transaction, tenant: Tenant, channel: str, chat: str) -> Dialog | None:
    with suppress(NotFound):
        return dialog_store.find(tx, tenant, dialog_id(channel, chat))
    return None


def bind(tx: Transaction, tenant: Tenant, channel: str, chat: str) -> Dialog:
    """Also begins the dialog if it is new, and locks it."""
    binding = {"bound_channel": channel, "bound_chat": chat}
    new = insert(dialogs).values(tenant_id=tenant.id, dialog_id=dialog_id(channel, chat), **binding)
    bound = new.on_conflict_do_update(index_elements=["tenant_id", "dialog_id"], set_=binding)
    return Dialog.of(tenant, tx.execute(bound.returning(dialogs)).one())


def chat_of(tx: Transaction, tenant: Tenant, channel: str, client_id: str) -> str | None:
    theirs = (dialogs.c.client_id == client_id) & (dialogs.c.bound_channel == channel)
    chats = select(dialogs.c.bound_chat).where(dialogs.c.tenant_id == tenant.id, theirs)
    return tx.execute(chats.order_by(dialogs.c.updated_at.desc())).scalar()


def silence_in(tx: Transaction, dialog: int) -> timedelta:
    """Since the customer last wrote."""
    since = select(func.now() - func.max(turns.c.accepted_at)).where(turns.c.dialog == dialog)
    silence = tx.execute(since).scalar()
    return timedelta.max if silence is None else silence


def has_staff_reply(tx: Transaction, dialog: Dialog, message_id: str) -> bool:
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


def latest_version(tx: Transaction, dialog: Dialog, original: str) -> str | None:
    """The text of a message, or of its last edit."""
    its_edits = turns.c.trace_id.startswith(f"{original}-", autoescape=True)
    is_version = (turns.c.dialog == dialog.id) & ((turns.c.trace_id == original) | its_edits)
    return tx.execute(select(_TEXT).where(is_version).order_by(turns.c.id.desc())).scalar()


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
