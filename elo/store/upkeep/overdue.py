"""Recovery: whatever is overdue is woken again, however its first wake-up was lost."""

import logging
from datetime import UTC, datetime, timedelta
from uuid import UUID

from sqlalchemy import JSON, ColumnElement, Executable, Table, exists, func, select, update

from elo.broker import AFTER_OTHERS, LAST_IN_LINE
from elo.domain.dialog.timers import ring
from elo.services import decisions
from elo.store import dialogs, leases, tables
from elo.store.catalog import tenants
from elo.store.database import Record, Transaction, transaction
from elo.store.dialogs import intake, outbox
from elo.store.dialogs.turns import is_unfinished
from elo.store.jobs import job_intake
from elo.store.jobs.job_table import is_open, jobs
from elo.store.tables import deliveries, runs, turns

log = logging.getLogger(__name__)

BATCH = 200
FAIR_SHARE = 3  # turns that a flooding tenant keeps running, however busy the others are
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
_TURNS = _overdue(turns, _is_first_turn, turns.c.accepted_at)
_RUNS = _overdue(runs, runs.c.status == "running", runs.c.updated_at)
_DELIVERIES = _overdue(deliveries, _is_first_delivery, deliveries.c.created_at)
_JOBS = _overdue(jobs, is_open, jobs.c.created_at)


def wake_overdue() -> None:
    with transaction() as tx:
        _wake_turns(tx, list(tx.execute(_TURNS)))
        for run in tx.execute(_RUNS):
            # Its next step may only be waiting in line, and must not be overtaken and voided.
            tx.wake("elo.run.resume", str(run.id), priority=AFTER_OTHERS)
        for delivery in tx.execute(_DELIVERIES):
            tx.wake("elo.deliver", delivery.dialog, delivery.channel, str(delivery.tenant_id))
        for job in tx.execute(_JOBS):
            job_intake.wake(tx, job.id, None if job.finished_at else job.type, LAST_IN_LINE)


def _wake_turns(tx: Transaction, due: list[Record]) -> None:
    shares = {tenant_id: _share_of(tx, tenant_id) for tenant_id in {turn.tenant_id for turn in due}}
    for turn in due:
        is_last = turn.status == "pending" and shares[turn.tenant_id] <= 0
        shares[turn.tenant_id] -= 1
        tx.wake("elo.turn.start", turn.dialog, priority=LAST_IN_LINE if is_last else None)


def _share_of(tx: Transaction, tenant_id: UUID) -> int:
    """How many of the tenant's waiting turns need not go last in line."""
    if not intake.is_flooding(tx, tenant_id):
        return BATCH
    running = select(func.count()).where(
        turns.c.tenant_id == tenant_id, turns.c.status == "running"
    )
    return FAIR_SHARE - int(tx.execute(running).scalar_one())


def ring_timers() -> None:
    """A timer is cleared with its effect, in one transaction, so it rings once."""
    known = tenants.all()
    is_due = tables.dialogs.c.timer_at <= func.now()
    with transaction() as tx:
        due = tx.execute(select(tables.dialogs.c.id).where(is_due).limit(BATCH)).scalars().all()
    for dialog_id in due:
        with transaction() as tx:
            clear = update(tables.dialogs).where(tables.dialogs.c.id == dialog_id, is_due)
            row = tx.first(clear.values(timer_at=None).returning(tables.dialogs))
            if row and row.tenant_id in known:
                _ring(tx, dialogs.Dialog.of(known[row.tenant_id], row))


def _ring(tx: Transaction, dialog: dialogs.Dialog) -> None:
    if tx.first(select(turns.c.id).where(turns.c.dialog == dialog.id, is_unfinished()).limit(1)):
        return  # the customer has written, and that turn will set the timer anew
    try:
        event, decision = ring(dialog.tenant, dialog.state, datetime.now(UTC))
    except Exception as error:  # a tenant's broken template must not stop every other timer
        log.error("A timer of %s failed: %s", dialog.tenant.name, type(error).__name__)
        return
    outbox.send_event(tx, dialog, event, decision.reply, stage=dialog.state.stage)
    decisions.carry_out(tx, dialog, decision)
