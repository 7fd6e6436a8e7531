"""What the funnel was handed for each decision, and what it decided. Replays read it."""

from collections.abc import Sequence

from sqlalchemy import JSON, Column, DateTime, Index, Integer, Table, Text, func, insert, select

from elo.store.database import Record, Transaction
from elo.store.prepared import prepared
from elo.store.tables import metadata, moment, of_dialog, serial, turns

journal = Table(
    "elo_journal",
    metadata,
    serial(),
    of_dialog(),
    Column("seq", Integer),  # of the turn, if a customer's message caused it
    Column("decider", Text, nullable=False),
    Column("decided_for", DateTime(timezone=True), nullable=False),  # the funnel's "now"
    Column("arguments", JSON, nullable=False),
    Column("readers", JSON, nullable=False),  # the configuration's fingerprint
    Column("diary", JSON(none_as_null=True)),  # its answers
    Column("result", JSON, nullable=False),
    moment("created_at", now=True),
    Index(None, "dialog", "id"),
    Index(None, "created_at", postgresql_using="brin"),
)

_ADD = prepared(insert(journal).inline())


def add(tx: Transaction, **columns: object) -> None:
    tx.execute(_ADD, columns)


def entries_of(tx: Transaction, dialog: int) -> Sequence[Record]:
    """In order, each with its turn's `message`."""
    its_turn = (turns.c.dialog == journal.c.dialog) & (turns.c.seq == journal.c.seq)
    query = select(journal, turns.c.message).outerjoin_from(journal, turns, its_turn)
    return tx.execute(query.where(journal.c.dialog == dialog).order_by(journal.c.id)).all()


def count_answered(tx: Transaction, dialog: int) -> int:
    query = select(func.count()).where(turns.c.dialog == dialog, turns.c.output.is_not(None))
    return int(tx.execute(query).scalar_one())


def said_in(tx: Transaction, dialog: int, limit: int) -> Sequence[Record]:
    query = select(*turns.c["message", "output", "accepted_at"]).where(turns.c.dialog == dialog)
    return tx.execute(query.order_by(turns.c.seq).limit(limit)).all()
