"""Leases: how turns, runs and deliveries are claimed, kept and taken back.

`attempt` only grows, and fences off a worker that was given up on. `tries` counts claims since
the last progress. From `wake_at` on, a row is due: the sweep sees that a worker is asked for it.
"""

from collections.abc import Collection
from datetime import timedelta
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Table, Update, bindparam, func, or_, select, tuple_, update

from elo.store.database import Transaction

LEASE = timedelta(seconds=10)
WAKE_AGAIN = timedelta(seconds=5)
MAX_TRIES = 8

Values = dict[str, Any]


def is_free(table: Table) -> ColumnElement[bool]:
    return or_(table.c.lease_until.is_(None), table.c.lease_until < func.now())


def is_running_out(table: Table) -> ColumnElement[bool]:
    return table.c.lease_until < func.now() + LEASE / 2


def claimed(table: Table) -> Values:
    return renewed() | {"attempt": table.c.attempt + 1, "tries": table.c.tries + 1}


def renewed(length: timedelta = LEASE) -> Values:
    return {"lease_until": func.now() + length, "wake_at": func.now() + length}


def awaiting_claim(table: Table) -> Values:
    """Voids whatever attempt is under way. The caller sends the wake-up."""
    return {
        "attempt": table.c.attempt + 1,
        "tries": 0,
        "lease_until": None,
        "wake_at": func.now(),
    }


def renew(tx: Transaction, table: Table, attempts: Collection[tuple[Any, int]]) -> None:
    """Takes (id, attempt) pairs. A row that is locked is being committed, and needs no lease."""
    tx.execute(_renewing(table), {"held": list(attempts)})


@cache
def _renewing(table: Table) -> Update:
    held = select(table.c.id).where(tuple_(table.c.id, table.c.attempt).in_(bindparam("held")))
    if "status" in table.c:
        held = held.where(table.c.status == "running")
    held = held.with_for_update(skip_locked=True, key_share=True)
    return update(table).where(table.c.id.in_(held)).values(renewed())
