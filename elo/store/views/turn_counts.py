"""Running totals of finished turns, which cost a turn nothing.

They are added up from the turns' own rows, each row once: from where the last count ended.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from uuid import UUID

from sqlalchemy import Column, DateTime, Double, Integer, Table, Text, Uuid, select, text, update
from sqlalchemy.dialects.postgresql import insert

from elo.store.database import Transaction, transaction
from elo.store.tables import metadata

BUCKETS = (0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, 60.0)  # seconds
BOUNDS = (*map(str, BUCKETS), "+Inf")

turn_counts = Table(
    "elo_turn_counts",
    metadata,
    Column("tenant_id", Uuid, primary_key=True),
    Column("measure", Text, primary_key=True),
    Column("label", Text, primary_key=True),
    Column("total", Double, nullable=False),
)

counted_until = Table(
    "elo_turn_counts_until",  # one row
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("moment", DateTime(timezone=True), nullable=False),
)

# A transaction that is still writing may yet commit a turn that finished since it began.
_SETTLED = text("""
    SELECT least(statement_timestamp(), min(xact_start)) FROM pg_stat_activity
    WHERE datname = current_database() AND backend_xid IS NOT NULL AND pid <> pg_backend_pid()
""")

_COUNT = text("""
    WITH finished AS (
        SELECT tenant_id, status, output -> 'integrity' -> 'errors' AS errors,
               extract(epoch FROM finished_at - accepted_at)::float8 AS seconds
        FROM elo_turns WHERE finished_at >= :since AND finished_at < :until
    ), amounts (tenant_id, measure, label, amount) AS (
        SELECT tenant_id, 'turns', status, 1 FROM finished
        UNION ALL
        SELECT tenant_id, 'seconds', '', seconds FROM finished WHERE status = 'done'
        UNION ALL
        SELECT tenant_id, 'buckets', (:bounds)[width_bucket(seconds, (:buckets)::float8[]) + 1], 1
        FROM finished WHERE status = 'done'
        UNION ALL
        SELECT tenant_id, 'failures', error ->> 'type', 1
        FROM finished, json_array_elements(errors) AS error
    )
    INSERT INTO elo_turn_counts (tenant_id, measure, label, total)
    SELECT tenant_id, measure, label, sum(amount) FROM amounts GROUP BY 1, 2, 3
    ON CONFLICT (tenant_id, measure, label)
    DO UPDATE SET total = elo_turn_counts.total + excluded.total
""").bindparams(buckets=list(BUCKETS), bounds=list(BOUNDS))


@dataclass
class Counts:
    turns: Counter[str] = field(default_factory=Counter)  # by status
    buckets: Counter[str] = field(default_factory=Counter)  # by bound, each turn in one
    failures: Counter[str] = field(default_factory=Counter)  # by context type
    seconds: float = 0.0


def by_tenant(tx: Transaction) -> dict[UUID, Counts]:
    counts = defaultdict[UUID, Counts](Counts)
    for row in tx.execute(select(turn_counts)):
        if row.measure == "seconds":
            counts[row.tenant_id].seconds = row.total
        else:
            getattr(counts[row.tenant_id], row.measure)[row.label] = int(row.total)
    return counts


def catch_up() -> None:
    with transaction() as tx:
        since = _lock(tx)
        until = max(since, tx.execute(_SETTLED).scalar_one())
        tx.execute(_COUNT, {"since": since, "until": until})
        tx.execute(update(counted_until).values(moment=until))


def _lock(tx: Transaction) -> datetime:
    """Where the last count ended. One count runs at a time."""
    first = insert(counted_until).values(id=1, moment=datetime.fromtimestamp(0, UTC))
    held = first.on_conflict_do_update(index_elements=["id"], set_={"id": 1})
    moment: datetime = tx.execute(held.returning(counted_until.c.moment)).scalar_one()
    return moment
