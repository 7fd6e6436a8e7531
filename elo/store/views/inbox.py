"""A tenant's dialogs as a list: those left to a person first, then the latest."""

import re
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Index, Text, cast, exists, func, or_, select, true, tuple_
from sqlalchemy.dialects.postgresql import JSONPATH

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.state import Mode
from elo.store.appointments import IS_A_CONVERSATION
from elo.store.database import Transaction
from elo.store.dialogs import Dialog
from elo.store.tables import dialogs, events, turns

PAGE = 25
SEARCHED_FOR_WORDS = 5000
"""Messages are searched in this many dialogs from the top: an index would slow every turn."""

_ORDER = dialogs.c["mode", "updated_at", "id"]  # descending, as "operator" sorts after "bot"
_FROM_THE_TOP = [column.desc() for column in _ORDER]
_SCALARS = 'strict $.** ? (@.type() == "string" || @.type() == "number")'

Index("elo_t_dialogs_inbox", dialogs.c.tenant_id, *_ORDER)


class Place(NamedTuple):
    """In the list. A page starts after one, so dialogs that move up do not shift it."""

    mode: Mode
    updated_at: datetime
    id: int


class Entry(NamedTuple):
    dialog: Dialog
    place: Place
    last_words: str | None
    awaits_reply: bool  # from a person


class Page(NamedTuple):
    entries: list[Entry]
    has_more: bool


def page(tx: Transaction, tenant: Tenant, search: str = "", after: Place | None = None) -> Page:
    listed = select(dialogs).where(dialogs.c.tenant_id == tenant.id, IS_A_CONVERSATION)
    if search:
        listed = listed.where(_matches(tenant.id, search))
    if after:
        listed = listed.where(tuple_(*_ORDER) < tuple(after))
    found = listed.order_by(*_FROM_THE_TOP).limit(PAGE + 1).subquery()
    last_turn = (
        select(turns.c.message["text"].astext.label("last_words"), turns.c.accepted_at)
        .where(turns.c.dialog == found.c.id, turns.c.seq == found.c.last_seq)
        .lateral()
    )
    is_answered = exists().where(
        events.c.dialog == found.c.id,
        events.c.event == "operator_reply",
        events.c.created_at > func.coalesce(last_turn.c.accepted_at, found.c.created_at),
    )
    rows = tx.execute(
        select(found, last_turn.c.last_words, is_answered.label("is_answered"))
        .outerjoin_from(found, last_turn, true())
        .order_by(*(found.c[column.name].desc() for column in _ORDER))
    ).all()
    entries = [
        Entry(
            dialog=Dialog.of(tenant, row),
            place=Place(row.mode, row.updated_at, row.id),
            last_words=row.last_words,
            awaits_reply=row.mode == "operator" and not row.is_answered,
        )
        for row in rows[:PAGE]
    ]
    return Page(entries, has_more=len(rows) > PAGE)


def left_to_people(tx: Transaction, tenant_id: UUID) -> int:
    theirs = (dialogs.c.tenant_id == tenant_id, dialogs.c.mode == "operator")
    return int(tx.execute(select(func.count()).where(*theirs)).scalar_one())


def _matches(tenant_id: UUID, search: str) -> ColumnElement[bool]:
    pattern = _pattern_for(search)

    def holds_it(text: ColumnElement[Any]) -> ColumnElement[bool]:
        return cast(text, Text).regexp_match(pattern)

    top = select(dialogs.c.id).where(dialogs.c.tenant_id == tenant_id).order_by(*_FROM_THE_TOP)
    searched = top.limit(SEARCHED_FOR_WORDS).subquery()
    said_it = (
        select(turns.c.dialog)
        .where(turns.c.dialog == searched.c.id, holds_it(turns.c.message["text"].astext))
        .limit(1)
        .lateral()
    )
    values = func.jsonb_path_query_array(dialogs.c.context, cast(_SCALARS, JSONPATH))
    return or_(
        *map(holds_it, dialogs.c["dialog_id", "client_id", "external_chat_id"]),
        holds_it(dialogs.c.context) & holds_it(values),  # the first is quick, but sees keys too
        dialogs.c.id.in_(select(said_it.c.dialog).join_from(searched, said_it, true())),
    )


def _pattern_for(search: str) -> str:
    """Both cases are spelled out, since ILIKE folds only ASCII in a database of the C locale."""
    if re.fullmatch(r"\+?[0-9 ()-]{7,}", search) and (digits := re.findall("[0-9]", search)):
        return "[ ()-]*".join(digits)  # a phone number, however it is spaced
    return "".join(
        f"[{each.lower()}{each.upper()}]" if each.isalpha() else re.escape(each) for each in search
    )
