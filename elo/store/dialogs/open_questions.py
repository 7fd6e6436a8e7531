"""Customers' questions that got no sure answer. Each is its turn's, and is deleted with it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Column, ForeignKey, Index, Table, Text, func, insert, select
from sqlalchemy.dialects.postgresql import aggregate_order_by

from elo.domain.dialog.answers import Answer
from elo.domain.text.display import shortened
from elo.store.database import Transaction
from elo.store.tables import dialogs, metadata, moment, serial, tenant_id, turns

_LONGEST = 300  # characters

questions = Table(
    "elo_open_questions",
    metadata,
    serial(),
    tenant_id(),
    Column("turn", ForeignKey("elo_turns.id", ondelete="CASCADE"), nullable=False),
    Column("text", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    moment("asked_at", now=True),
    Index(None, "turn"),
    Index(None, "tenant_id", "asked_at"),
)


class Asked(NamedTuple):
    """One wording. All but `times` is of the last time."""

    text: str
    times: int
    outcome: str
    at: datetime
    dialog: int
    seq: int


def record(tx: Transaction, tenant: UUID, turn: int, answers: Sequence[Answer]) -> None:
    rows = [
        {"text": shortened(answer.question, _LONGEST), "outcome": answer.outcome}
        for answer in answers
        if answer.outcome != "sure" and any(map(str.isalpha, answer.question))
    ]
    if rows:
        tx.execute(insert(questions).values(tenant_id=tenant, turn=turn), rows)


def commonest(
    tx: Transaction, tenant: UUID, period: timedelta | None, most: int, *, but: str
) -> list[Asked]:
    """`but` is a channel whose dialogs are left out."""
    of_last_time = (questions.c.outcome, questions.c.asked_at, turns.c.dialog, turns.c.seq)
    last = (
        func.array_agg(aggregate_order_by(each, questions.c.id.desc()))[1] for each in of_last_time
    )
    wordings = (
        select(questions.c.text, func.count(), *last)
        .select_from(questions.join(turns).join(dialogs, dialogs.c.id == turns.c.dialog))
        .where(questions.c.tenant_id == tenant, dialogs.c.channel.is_distinct_from(but))
        .group_by(questions.c.text)
        .order_by(func.count().desc(), func.max(questions.c.id).desc())
        .limit(most)
    )
    if period:
        wordings = wordings.where(questions.c.asked_at > func.now() - period)
    return [Asked(*row) for row in tx.execute(wordings)]
