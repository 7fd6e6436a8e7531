"""What is waiting, for monitoring. No query here reads finished work."""

from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, Table, func, select, true

from elo.store.database import Transaction
from elo.store.jobs.job_table import is_open, jobs
from elo.store.runs import IS_OPEN
from elo.store.tables import checkpoints, dead_letters, deliveries, is_unfinished, runs, turns

_QUEUES: dict[str, tuple[Table, ColumnElement[datetime], ColumnElement[bool]]] = {
    "turn": (turns, turns.c.accepted_at, is_unfinished()),
    "run": (runs, runs.c.updated_at, runs.c.status == "running"),
    "job": (jobs, jobs.c.created_at, is_open),
    "delivery": (deliveries, deliveries.c.created_at, true()),
}
KINDS = tuple(_QUEUES)


class Queued(NamedTuple):
    depth: int = 0
    age: timedelta = timedelta(0)  # of the oldest


def queued(tx: Transaction) -> dict[tuple[UUID | None, str], Queued]:
    """By tenant and kind. Jobs from the Redis list have no tenant."""
    found = {}
    for kind, (table, since, is_waiting) in _QUEUES.items():
        query = select(table.c.tenant_id, func.count(), func.clock_timestamp() - func.min(since))
        rows = tx.execute(query.where(is_waiting).group_by(table.c.tenant_id))
        for tenant_id, depth, age in rows:
            found[tenant_id, kind] = Queued(depth, age)
    return found


def open_checkpoints(tx: Transaction) -> dict[UUID, int]:
    query = select(runs.c.tenant_id, func.count()).join(checkpoints).where(IS_OPEN)
    return {row[0]: row[1] for row in tx.execute(query.group_by(runs.c.tenant_id))}


def given_up(tx: Transaction) -> dict[tuple[UUID | None, str], int]:
    """Dead letters, by tenant and kind."""
    keys = dead_letters.c["tenant_id", "kind"]
    rows = tx.execute(select(*keys, func.count()).group_by(*keys))
    return {(tenant_id, kind): count for tenant_id, kind, count in rows}
