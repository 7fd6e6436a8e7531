"""How a tenant's dialogs went, in the figures that an owner asks for."""

from datetime import timedelta

from sqlalchemy import ColumnElement, column, exists, func, select, true
from sqlalchemy.dialects.postgresql import JSONB

from elo.domain.catalog.tenant import Tenant
from elo.domain.values import Value
from elo.store.appointments.diary_tables import appointments
from elo.store.database import Transaction
from elo.store.tables import dialogs, events, turns
from elo.store.views import customers
from elo.store.views.customers import Selection
from elo.store.views.inbox import IS_ARRIVED_REPLY

SAMPLED = 1_000  # of the latest dialogs, whose outputs are read for the failed questions
FIRST_TURNS = 50  # of each, so that one endless dialog neither slows nor skews them

_TO_A_PERSON = ("handoff", "takeover")
_GAVE_UP = "no answer for "  # how that reason for a handoff begins
_MOST_QUESTIONS = 5


class FailedQuestion(Value):
    path: str
    answers: int
    failed: int


class Overview(Value):
    appointments: int
    cancelled: int
    with_a_person: int
    replied_to: int
    first_reply: timedelta | None  # the median
    questions: list[FailedQuestion]


def begun_within(tenant: Tenant, period: timedelta | None) -> list[ColumnElement[bool]]:
    recent = [dialogs.c.created_at > func.now() - period] if period else []
    return [*customers.conditions(tenant, Selection()), *recent]


def of(tx: Transaction, tenant: Tenant, period: timedelta | None) -> Overview:
    """Of the customers' dialogs begun within the period, and of visits booked by chat in it."""
    chosen = begun_within(tenant, period)
    is_cancelled = appointments.c.status == "cancelled"
    made = select(func.count(), func.count().filter(is_cancelled)).join_from(appointments, dialogs)
    recent = [appointments.c.created_at > func.now() - period] if period else []
    booked, cancelled = tx.execute(made.where(*begun_within(tenant, None), *recent)).one()

    was_handed = exists().where(events.c.dialog == dialogs.c.id, events.c.event.in_(_TO_A_PERSON))
    first = func.min(events.c.created_at)
    wait = first.filter(IS_ARRIVED_REPLY) - first.filter(events.c.event.in_(_TO_A_PERSON))
    waits = select(wait.label("wait")).join_from(events, dialogs).where(*chosen)
    each = waits.group_by(events.c.dialog).subquery().c.wait
    replied_to, median = tx.execute(
        select(func.count(each), func.percentile_cont(0.5).within_group(each))
    ).one()
    helped = select(func.count()).where(*chosen, was_handed | (dialogs.c.mode == "operator"))
    return Overview(
        appointments=booked,
        cancelled=cancelled,
        with_a_person=tx.execute(helped).scalar_one(),
        replied_to=replied_to,
        first_reply=median,
        questions=_failed_questions(tx, chosen),
    )


def _failed_questions(tx: Transaction, chosen: list[ColumnElement[bool]]) -> list[FailedQuestion]:
    """An answer fails if it gives no fact, asks nothing, and is asked for again or given up on."""
    latest = (
        select(dialogs.c.id).where(*chosen).order_by(dialogs.c.created_at.desc()).limit(SAMPLED)
    )
    output = (  # each `->` on the stored JSON would parse all of it again
        func.json_to_record(turns.c.output)
        .table_valued(column("funnel", JSONB), column("answers", JSONB))
        .render_derived(with_types=True)
    )
    funnel = output.c.funnel
    parts = (
        select(turns.c.dialog, turns.c.seq)
        .add_columns(funnel["response"]["field"].as_string().label("asks"))
        .add_columns(funnel["actions"].as_string().contains(_GAVE_UP).label("gave_up"))
        .add_columns(funnel["masks"]["current"].as_string().label("filled"))
        .add_columns(func.coalesce(func.jsonb_array_length(output.c.answers), 0).label("asides"))
        .join_from(turns, output, true())
        .where(turns.c.dialog.in_(latest), turns.c.seq <= FIRST_TURNS, turns.c.reply.is_not(None))
        .subquery()
    )
    asked, had = (
        func.lag(part).over(partition_by=parts.c.dialog, order_by=parts.c.seq)
        for part in (parts.c.asks, parts.c.filled)
    )
    is_stuck = ((parts.c.asks == asked) & (parts.c.filled == had)) | parts.c.gave_up
    answers = select(asked.label("path"), (is_stuck & (parts.c.asides == 0)).label("has_failed"))
    path, has_failed = answers.subquery().c
    failed = func.count().filter(has_failed)
    rows = tx.execute(
        select(path, func.count().label("answers"), failed.label("failed"))
        .where(path.is_not(None))
        .group_by(path)
        .having(failed > 0)
        .order_by(failed.desc(), path)
        .limit(_MOST_QUESTIONS)
    )
    return [FailedQuestion(**row._asdict()) for row in rows]
