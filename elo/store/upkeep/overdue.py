"""Work whose wake-up is overdue. Each query also sets the time of the next one."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import JSON, ColumnElement, Executable, Table, exists, func, select, update

from elo.store import leases
from elo.store.database import Record, Transaction
from elo.store.dialogs.turns import is_unfinished
from elo.store.jobs.job_table import is_open, jobs
from elo.store.tables import deliveries, dialogs, runs, turns

BATCH = 200
LONGEST_WAIT = timedelta(minutes=1)


def _overdue(
    table: Table, is_waiting: ColumnElement[bool], since: ColumnElement[datetime]
) -> Executable:
    """The longer a row has waited, the rarer its wake-ups, so an outage does not fill Redis.

    Tenants take turns in a batch, so that one's thousands do not crowd out another's few.
    """
    is_due = table.c.wake_at <= func.now()
    place = func.row_number().over(partition_by=table.c.tenant_id, order_by=table.c.wake_at)
    batch = select(table.c.id).where(is_waiting, is_due).order_by(place).limit(BATCH)
    due = (
        select(table.c.id)
        .where(table.c.id.in_(batch.correlate(None)), is_due)
        .with_for_update(skip_locked=True, key_share=True)
        .correlate(None)
    )
    tenth_of_wait = func.age(func.now(), since).op("/")(10)
    pause = func.least(func.greatest(leases.WAKE_AGAIN, tenth_of_wait), LONGEST_WAIT)
    shown = [column for column in table.c if not isinstance(column.type, JSON)]
    postponed = update(table).where(table.c.id.in_(due)).values(wake_at=func.now() + pause)
    return postponed.returning(*shown)


_earlier_turn, _earlier = turns.alias(), deliveries.alias()
_is_first_turn = is_unfinished() & ~exists().where(
    _earlier_turn.c.dialog == turns.c.dialog,
    _earlier_turn.c.seq < turns.c.seq,
    is_unfinished(_earlier_turn),
)
_is_first_delivery = ~exists().where(
    _earlier.c.dialog == deliveries.c.dialog,
    _earlier.c.channel == deliveries.c.channel,
    _earlier.c.id < deliveries.c.id,
)
TURNS = _overdue(turns, _is_first_turn, turns.c.accepted_at)
RUNS = _overdue(runs, runs.c.status == "running", runs.c.updated_at)
DELIVERIES = _overdue(deliveries, _is_first_delivery, deliveries.c.created_at)
JOBS = _overdue(jobs, is_open, jobs.c.created_at)


def running_turns(tx: Transaction, tenant_id: UUID) -> int:
    running = (turns.c.tenant_id == tenant_id, turns.c.status == "running")
    return int(tx.execute(select(func.count()).where(*running)).scalar_one())


def timers(tx: Transaction) -> list[int]:
    """The dialogs whose timers are due."""
    due = select(dialogs.c.id).where(dialogs.c.timer_at <= func.now())
    return list(tx.execute(due.limit(BATCH)).scalars())


def clear_timer(tx: Transaction, dialog: int) -> Record | None:
    """Locks the dialog, and returns it if its timer is still due."""
    clear = update(dialogs).where(dialogs.c.id == dialog, dialogs.c.timer_at <= func.now())
    return tx.first(clear.values(timer_at=None).returning(dialogs))
