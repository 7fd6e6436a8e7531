"""Each tenant's line of turns, of runs and of jobs. A row is due from its `wake_at`."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from sqlalchemy import (
    ColumnElement,
    Table,
    Uuid,
    bindparam,
    exists,
    func,
    literal_column,
    select,
    true,
    update,
)

from elo.store import leases, tables
from elo.store.database import Record, Transaction
from elo.store.jobs.job_table import is_open, jobs
from elo.store.tables import is_unfinished

SHORT = 2
"""With more unfinished than this, a line is long, and gives way to those that are not."""

FLOOD = 32
"""With more than this, it is also paced while other tenants are being served."""

ON_ITS_WAY = timedelta(seconds=0.3)
"""For so long after a turn is accepted, the sweep leaves it to its own wake-up."""

_ALWAYS = true()


class Line:
    def __init__(
        self,
        kind: str,
        table: Table,
        is_in_line: ColumnElement[bool],
        may_begin: ColumnElement[bool] = _ALWAYS,
        may_be_lost: ColumnElement[bool] = _ALWAYS,
    ) -> None:
        """`may_be_lost` is false for a row whose own wake-up is still on its way."""
        self.kind = kind
        is_ripe = is_in_line & (table.c.wake_at <= func.now())
        is_due = is_ripe & may_begin
        self._tenants = select(table.c.tenant_id).where(is_due, may_be_lost).distinct()
        self._length: dict[bool, Any] = {}
        self._take: dict[bool, Any] = {}
        for tenant in (bindparam("tenant", type_=Uuid), None):  # the Redis list names none
            own = select(table.c.id).where(table.c.tenant_id == tenant).correlate(None)
            first = own.where(is_due).order_by(table.c.wake_at).limit(1)
            first = first.with_for_update(skip_locked=True, key_share=True)
            has_more = own.where(is_ripe).offset(1).exists()  # it still sees the taken one as due
            counted = own.where(is_in_line).limit(literal_column(str(FLOOD + 1))).subquery()
            self._length[tenant is None] = select(func.count()).select_from(counted)
            self._take[tenant is None] = (
                update(table)
                .where(table.c.id == first.scalar_subquery())
                .values(wake_at=func.now() + leases.WAKE_AGAIN)
                .returning(*table.c["id", "dialog", "status"], has_more.label("has_more"))
            )
        self.counting: ColumnElement[int] = self._length[False].scalar_subquery()

    def length(self, tx: Transaction, tenant_id: UUID | None) -> int:
        """Counts no further than it takes to tell a flood."""
        return int(tx.execute(self._length[not tenant_id], _of(tenant_id)).scalar_one())

    def take(self, tx: Transaction, tenant_id: UUID | None) -> Record | None:
        """The row that has been due longest. It is due again unless it is claimed soon."""
        return tx.execute(self._take[not tenant_id], _of(tenant_id)).first()

    def tenants_due(self, tx: Transaction) -> list[UUID | None]:
        return list(tx.execute(self._tenants).scalars())


def _of(tenant_id: UUID | None) -> dict[str, UUID]:
    return {"tenant": tenant_id} if tenant_id else {}


_earlier = tables.turns.alias()
_is_first_of_dialog = ~exists().where(
    _earlier.c.dialog == tables.turns.c.dialog,
    _earlier.c.seq < tables.turns.c.seq,
    is_unfinished(_earlier),
)
_is_not_new = tables.turns.c.accepted_at < func.now() - ON_ITS_WAY
TURNS = Line("turn", tables.turns, is_unfinished(), _is_first_of_dialog, _is_not_new)
RUNS = Line("run", tables.runs, tables.runs.c.status == "running")
JOBS = Line("job", jobs, is_open)
