"""Recovery and timers: whatever is overdue is woken again, however its first wake-up was lost."""

import logging
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from uuid import UUID

from elo.broker import wake
from elo.broker.queues import Priority
from elo.domain.dialog.timers import due, ring
from elo.services import decisions
from elo.services.deliveries import outgoing
from elo.store import database
from elo.store.catalog import tenants
from elo.store.database import Record, Transaction, transaction
from elo.store.dialogs import Dialog, intake, turns
from elo.store.upkeep import overdue

log = logging.getLogger(__name__)

FAIR_SHARE = 3  # turns that a flooding tenant keeps running, however busy the others are


def wake_overdue() -> None:
    with transaction() as tx:
        _wake_turns(tx, tx.execute(overdue.TURNS).all())
        for run in tx.execute(overdue.RUNS):
            # Its next step may only be waiting in line, and must not be overtaken and voided.
            tx.after_commit(wake.run, run.id, priority=Priority.AFTER_WORK_IN_HAND)
        for delivery in tx.execute(overdue.DELIVERIES):
            tx.after_commit(wake.courier, delivery.dialog, delivery.channel, delivery.tenant_id)
        for job in tx.execute(overdue.JOBS):
            to_do = None if job.finished_at else job.type
            tx.after_commit(wake.job, job.id, to_do, last_in_line=True)


def _wake_turns(tx: Transaction, due: Sequence[Record]) -> None:
    shares = {tenant_id: _share_of(tx, tenant_id) for tenant_id in {turn.tenant_id for turn in due}}
    for turn in due:
        is_last = turn.status == "pending" and shares[turn.tenant_id] <= 0
        shares[turn.tenant_id] -= 1
        tx.after_commit(wake.turn, turn.dialog, last_in_line=is_last)


def _share_of(tx: Transaction, tenant_id: UUID) -> int:
    """How many of the tenant's waiting turns need not go last in line."""
    if not intake.is_flooding(tx, tenant_id):
        return overdue.BATCH
    return FAIR_SHARE - overdue.running_turns(tx, tenant_id)


def ring_timers() -> None:
    """A timer is cleared with its effect, in one transaction, so it rings once."""
    known = tenants.all()
    with transaction() as tx:
        due = overdue.timers(tx)
    for dialog in due:
        with transaction() as tx:
            row = overdue.clear_timer(tx, dialog)
            if row and row.tenant_id in known:
                _ring(tx, Dialog.of(known[row.tenant_id], row))


def _ring(tx: Transaction, dialog: Dialog) -> None:
    if turns.latest_waiting(tx, dialog.id):
        return  # the customer has written, and that turn will set the timer anew
    now, event = datetime.now(UTC), due(dialog.tenant, dialog.state)
    try:
        decision = decisions.reach(tx, dialog, now, partial(ring, dialog.tenant, dialog.state, now))
    except database.UNREACHABLE:
        raise
    except Exception as error:  # a tenant's broken template must not stop every other timer
        log.error("A timer of %s failed: %s", dialog.tenant.name, type(error).__name__)
        return
    outgoing.send_event(tx, dialog, event, decision.reply, stage=dialog.state.stage)
    decisions.carry_out(tx, dialog, decision)
