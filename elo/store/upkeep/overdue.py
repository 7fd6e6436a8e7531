"""Deliveries whose wake-up is overdue, and timers that are due."""

from datetime import timedelta

from sqlalchemy import Executable, exists, func, select, update

from elo.store import leases
from elo.store.database import Record, Transaction
from elo.store.tables import deliveries, dialogs

BATCH = 200
LONGEST_WAIT = timedelta(minutes=1)


def _deliveries() -> Executable:
    """Sets the next wake-up too. They grow rarer with the wait, so an outage does not fill Redis.

    Tenants take turns in a batch, so that one's thousands do not crowd out another's few.
    """
    row, earlier = deliveries.c, deliveries.alias().c
    is_first = ~exists().where(
        earlier.dialog == row.dialog, earlier.channel == row.channel, earlier.id < row.id
    )
    is_due = row.wake_at <= func.now()
    place = func.row_number().over(partition_by=row.tenant_id, order_by=row.wake_at)
    batch = select(row.id).where(is_first, is_due).order_by(place).limit(BATCH)
    due = (
        select(row.id)
        .where(row.id.in_(batch.correlate(None)), is_due)
        .with_for_update(skip_locked=True, key_share=True)
        .correlate(None)
    )
    tenth_of_wait = func.age(func.now(), row.created_at).op("/")(10)
    pause = func.least(func.greatest(leases.WAKE_AGAIN, tenth_of_wait), LONGEST_WAIT)
    postponed = update(deliveries).where(row.id.in_(due)).values(wake_at=func.now() + pause)
    return postponed.returning(row.dialog, row.channel, row.tenant_id)


DELIVERIES = _deliveries()
_TIMERS = select(dialogs.c.id).where(dialogs.c.timer_at <= func.now()).limit(BATCH)


def timers(tx: Transaction) -> list[int]:
    """The dialogs whose timers are due."""
    return list(tx.execute(_TIMERS).scalars())


def clear_timer(tx: Transaction, dialog: int) -> Record | None:
    """Locks the dialog, and returns it if its timer is still due."""
    clear = update(dialogs).where(dialogs.c.id == dialog, dialogs.c.timer_at <= func.now())
    return tx.first(clear.values(timer_at=None).returning(dialogs))
