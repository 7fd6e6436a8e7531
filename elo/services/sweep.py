"""Recovery and timers: whatever is overdue is woken again, however its first wake-up was lost."""

import logging
from datetime import UTC, datetime

from elo.broker import wake
from elo.domain.dialog.events import Silence
from elo.domain.dialog.timers import due
from elo.services import decisions, interventions, lines
from elo.services.deliveries import outgoing
from elo.store import database
from elo.store.catalog import tenants
from elo.store.database import Transaction, lone_statements, transaction
from elo.store.dialogs import Dialog, turns
from elo.store.upkeep import overdue

log = logging.getLogger(__name__)


def wake_overdue() -> None:
    with lone_statements() as tx:
        lines.wake_all_due(tx)
        for delivery in tx.execute(overdue.DELIVERIES):
            tx.after_commit(wake.courier, delivery.dialog, delivery.channel, delivery.tenant_id)


def ring_timers() -> None:
    """A timer is cleared with its effect, in one transaction, so it rings once."""
    known = tenants.all()
    with lone_statements() as tx:
        due = overdue.timers(tx)
    for dialog in due:
        with transaction() as tx:
            row = overdue.clear_timer(tx, dialog)
            if not row or row.tenant_id not in known:
                continue
            try:
                with tx.connection.begin_nested():
                    _ring(tx, Dialog.of(known[row.tenant_id], row))
            except database.UNREACHABLE:
                raise
            except Exception as error:  # a tenant's broken template must not stop every other timer
                name = known[row.tenant_id].name
                log.error("A timer of %s failed: %s", name, type(error).__name__)


def _ring(tx: Transaction, dialog: Dialog) -> None:
    if turns.latest_waiting(tx, dialog.id):
        return  # the customer has written, and that turn will set the timer anew
    if dialog.state.mode == "operator":
        interventions.stop_waiting(tx, dialog)
        return
    event = due(dialog.tenant, dialog.state)
    decision = decisions.reach(tx, dialog, Silence(now=datetime.now(UTC)))
    offered = {"options": list(decision.options)} if decision.options else {}
    outgoing.send_event(tx, dialog, event, decision.reply, stage=dialog.state.stage, **offered)
    decisions.carry_out(tx, dialog, decision)
