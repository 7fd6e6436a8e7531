"""Ringing the reminders that are due. Each looks at its appointment again first."""

import logging
from contextlib import suppress
from datetime import datetime
from uuid import UUID

from elo.domain.scheduling import notices
from elo.services.appointments.changes import event_data
from elo.services.deliveries import outgoing
from elo.store import appointments, dialogs
from elo.store.appointments import reminders
from elo.store.catalog import tenants
from elo.store.database import NotFound, Transaction, transaction
from elo.store.dialogs import Dialog, turns

log = logging.getLogger(__name__)


def ring_due(now: datetime) -> None:
    """A reminder's row is deleted with its effect, in one transaction, so it rings once."""
    known = {id: tenant for id, tenant in tenants.all().items() if tenant.settings.schedule}
    if not known:
        return
    with transaction() as tx:
        due = reminders.due(tx, known.keys(), now)
    for row in due:
        with suppress(NotFound), transaction() as tx:  # not found: erased meanwhile
            _ring(tx, dialogs.find(tx, known[row.tenant_id], row.dialog, lock=True), row.id, now)


def _ring(tx: Transaction, dialog: Dialog, id: UUID, now: datetime) -> None:
    if turns.latest_waiting(tx, dialog.id):
        return  # what the customer has just written must not be read as the answer
    appointment = appointments.find(tx, dialog.tenant, id)
    if (
        not reminders.take(tx, id, now)
        or appointment.status != "booked"
        or appointment.start <= now
    ):
        return
    try:
        notice = notices.reminder(dialog.tenant, dialog.state, appointment, now)
    except Exception as error:  # a tenant's broken template must not stop every other reminder
        log.error("A reminder of %s failed: %s", dialog.tenant.name, type(error).__name__)
        return
    if notice.state != dialog.state:
        dialogs.save(tx, dialog, notice.state, dialog.run_id)
    data = event_data(appointment) | {"options": notice.options}
    outgoing.send_event(tx, dialog, "appointment_reminder", notice.text, **data)
