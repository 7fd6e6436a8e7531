"""A tenant's dialogs as a list: the urgent first, then the longest wait, then the latest."""

from datetime import date, datetime, time, timedelta
from typing import Any, Literal, NamedTuple, get_args
from uuid import UUID
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Index, Select, case, exists, func, select, text, true, tuple_

from elo.domain.catalog.tenant import Tenant
from elo.store.appointments import IS_A_CONVERSATION
from elo.store.channel_states import DIALOG
from elo.store.channel_states import states as channel_states
from elo.store.database import Record, Transaction
from elo.store.dialogs import Dialog
from elo.store.dialogs.delivery_states import states
from elo.store.tables import dialogs, events, turns
from elo.store.views.customers import PLAYGROUND
from elo.store.views.search import Search

PAGE = 25

State = Literal["urgent", "waiting", "unconfirmed", "operator", "bot"]
STATES: tuple[State, ...] = get_args(State)
_IS_REAL = dialogs.c.channel.is_distinct_from(PLAYGROUND)

Index("elo_t_dialogs_inbox", *dialogs.c["tenant_id", "mode", "updated_at", "id"])

_IS_LEFT_TO_PEOPLE = (dialogs.c.mode == "operator") | dialogs.c.handed_off_at.is_not(None)
_IS_THE_BOTS = (dialogs.c.mode == "bot") & dialogs.c.handed_off_at.is_(None)
_IS_UNCONFIRMED = dialogs.c.unconfirmed_start > func.now()
_MAY_BE_IN = {
    "urgent": _IS_LEFT_TO_PEOPLE,
    "waiting": _IS_LEFT_TO_PEOPLE,
    "unconfirmed": _IS_THE_BOTS & _IS_UNCONFIRMED,
    "operator": dialogs.c.mode == "operator",
    "bot": _IS_THE_BOTS & _IS_UNCONFIRMED.is_not(True),
}
IS_ARRIVED_REPLY = (events.c.event == "operator_reply") & ~exists().where(
    states.c.event == events.c.id, states.c.status != "sent"
)


class Place(NamedTuple):
    """In the list. A page starts after one, so dialogs that move do not shift it."""

    group: State
    at: datetime  # since when it has waited, or else when it last changed
    id: int


class Filters(NamedTuple):
    state: State | None = None
    stage: str | None = None
    channel: str | None = None
    first_day: date | None = None  # on which it last changed, by the tenant's clock
    last_day: date | None = None
    search: Search | None = None


class Entry(NamedTuple):
    dialog: Dialog
    place: Place
    words: str | None  # those that were sought, or else the last


class Page(NamedTuple):
    entries: list[Entry]
    has_more: bool


def page(tx: Transaction, tenant: Tenant, filters: Filters, after: Place | None) -> Page:
    tx.execute(text("SET LOCAL jit = off"))  # compiling would take longer than the query
    listed = select(dialogs).where(*_conditions(tx, tenant, filters))
    since, rows = _waiting_since(), list[tuple[State, Record]]()
    for state in STATES[STATES.index(after.group) if after else 0 :]:
        is_wanted = filters.state in (None, state, "waiting" if state == "urgent" else None)
        if is_wanted and len(rows) <= PAGE:
            query = _in_order(
                listed, state, since, after if after and after.group == state else None
            )
            rows += [(state, row) for row in tx.execute(query.limit(PAGE + 1 - len(rows)))]
    shown = [row for _, row in rows[:PAGE]]
    last = select(turns.c.dialog, turns.c.message["text"].astext)
    last = last.where(tuple_(*turns.c["dialog", "seq"]).in_([(r.id, r.last_seq) for r in shown]))
    words: dict[int, str] = {row[0]: row[1] for row in tx.execute(last)}
    if filters.search:
        words |= filters.search.messages_in(tx, [row.id for row in shown])
    entries = [
        Entry(Dialog.of(tenant, row), Place(state, row.at, row.id), words.get(row.id))
        for state, row in rows[:PAGE]
    ]
    return Page(entries, has_more=len(rows) > PAGE)


def left_to_people(tx: Transaction, tenant_id: UUID) -> int:
    theirs = (dialogs.c.tenant_id == tenant_id, _IS_LEFT_TO_PEOPLE, IS_A_CONVERSATION, _IS_REAL)
    return int(tx.execute(select(func.count()).where(*theirs)).scalar_one())


def broken_channels(tx: Transaction, tenant_id: UUID) -> dict[str, str | None]:
    """Each with the cause that was last reported."""
    cause = (
        select(events.c.data["cause"].as_string())
        .join(dialogs)
        .where(dialogs.c.tenant_id == tenant_id, dialogs.c.dialog_id == DIALOG)
        .where(events.c.data["channel"].as_string() == channel_states.c.channel)
        .order_by(events.c.id.desc())
        .limit(1)
    )
    broken = select(channel_states.c.channel, cause.scalar_subquery()).where(
        channel_states.c.tenant_id == tenant_id, channel_states.c.broken_at.is_not(None)
    )
    return {row[0]: row[1] for row in tx.execute(broken.order_by(channel_states.c.channel))}


def _conditions(tx: Transaction, tenant: Tenant, filters: Filters) -> list[ColumnElement[bool]]:
    def start_of(day: date) -> datetime:
        return datetime.combine(day, time(), ZoneInfo(tenant.settings.timezone))

    conditions = [dialogs.c.tenant_id == tenant.id, IS_A_CONVERSATION]
    if filters.stage:
        conditions.append(dialogs.c.current_stage == filters.stage)
    conditions.append(dialogs.c.channel == filters.channel if filters.channel else _IS_REAL)
    if filters.first_day:
        conditions.append(dialogs.c.updated_at >= start_of(filters.first_day))
    if filters.last_day:
        conditions.append(dialogs.c.updated_at < start_of(filters.last_day + timedelta(days=1)))
    return conditions + (filters.search.conditions(tx) if filters.search else [])


def _in_order(
    listed: Select[*tuple[Any, ...]], state: State, since: ColumnElement[Any], after: Place | None
) -> Select[*tuple[Any, ...]]:
    listed = listed.where(_MAY_BE_IN[state])
    if state in ("urgent", "waiting"):
        listed = listed.where(_is_urgent() if state == "urgent" else ~_is_urgent())
        # The offset keeps the planner from working `since` out again at each mention.
        theirs = listed.add_columns(since.label("at")).offset(0).subquery()
        place = theirs.c["at", "id"]
        is_later = tuple_(*place) > after[1:] if after else theirs.c.at.is_not(None)
        return select(theirs).where(is_later).order_by(*place)
    place = dialogs.c["updated_at", "id"]
    return (
        listed.add_columns(dialogs.c.updated_at.label("at"))
        .where(since.is_(None) if state == "operator" else true())
        .where(tuple_(*place) < after[1:] if after else true())
        .order_by(*(column.desc() for column in place))
    )


def _is_urgent() -> ColumnElement[bool]:
    """Whether no person has replied or handed the dialog back since an urgent handoff."""
    handoff = events.alias("handoff")
    is_handed_back = (events.c.event == "release") & events.c.data["reason"].as_string().is_(None)
    is_settled = exists().where(
        events.c.dialog == handoff.c.dialog,
        events.c.id > handoff.c.id,
        IS_ARRIVED_REPLY | is_handed_back,
    )
    return exists().where(
        handoff.c.dialog == dialogs.c.id,
        handoff.c.event == "handoff",
        handoff.c.data["is_urgent"].as_boolean(),
        ~is_settled,
    )


def _waiting_since() -> ColumnElement[Any]:
    """The handover, or the first message after a person's last reply that arrived. Else null."""
    last = (
        select(
            func.max(events.c.created_at).filter(IS_ARRIVED_REPLY).label("answer"),
            func.max(events.c.created_at)
            .filter(events.c.event != "operator_reply")
            .label("passed"),
        )
        .where(events.c.dialog == dialogs.c.id)
        .where(events.c.event.in_(("operator_reply", "takeover", "handoff")))
        .correlate(dialogs)
        .subquery()
    )
    passed = func.coalesce(last.c.passed, dialogs.c.created_at)
    unanswered = (
        select(func.min(turns.c.accepted_at))
        .where(turns.c.dialog == dialogs.c.id, turns.c.accepted_at > last.c.answer)
        .correlate(dialogs, last)
    )
    since = case((last.c.answer >= passed, unanswered.scalar_subquery()), else_=passed)
    return select(since).select_from(last).correlate(dialogs).scalar_subquery()
