"""Rings the reminders and invitations that are due. Each looks at its appointment again first."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from uuid import UUID
from zoneinfo import ZoneInfo

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.notices import Notice
from elo.domain.scheduling.reminders import invitation_times
from elo.services.appointments import notifications, writing
from elo.store import appointments
from elo.store.appointments import customers, listing, reminders
from elo.store.appointments.diary import schedule_of
from elo.store.catalog import tenants
from elo.store.database import NotFound, Transaction, lone_statements, transaction
from elo.store.dialogs import Dialog, turns


def ring_due(now: datetime) -> None:
    """A reminder's row is deleted with its effect, in one transaction, so it rings once."""
    known = {id: tenant for id, tenant in tenants.all().items() if tenant.settings.schedule}
    if not known:
        return
    with lone_statements() as tx:
        due = reminders.due(tx, known.keys(), now)
    for row in due:
        with suppress(NotFound), transaction() as tx:  # not found: erased meanwhile
            tenant = known[row.tenant_id]
            if dialog := writing.lock_dialog_of(tx, tenant, appointments.find(tx, tenant, row.id)):
                _ring(tx, dialog, row.id, now)


def _ring(tx: Transaction, dialog: Dialog, id: UUID, now: datetime) -> None:
    """Several reminders that an outage has let pile up ring as one."""
    if turns.latest_waiting(tx, notifications.chat_for(tx, dialog).id):
        return  # what the customer has just written must not be read as the answer
    visit, due = appointments.find(tx, dialog.tenant, id), reminders.take(tx, id, now)
    if not due or visit.needs_attention:
        return
    if visit.status == "booked" and visit.start > now:
        notifications.tell(tx, dialog, Notice("reminder", visit), "appointment_reminder", now)
    for service in _due_again(tx, dialog.tenant, visit, due):
        notice = Notice("due", visit.model_copy(update={"service": service}))
        notifications.tell(tx, dialog, notice, "appointment_due", now)


def _due_again(
    tx: Transaction, tenant: Tenant, visit: Appointment, rung: Sequence[datetime]
) -> list[str]:
    """Returns the visit's services that are due and not booked since for whom it was for."""
    schedule = schedule_of(tenant)
    times = invitation_times(schedule, ZoneInfo(tenant.settings.timezone), visit)
    due = [code for code, moment in times.items() if moment in rung]
    if not (due and visit.customer_id):
        return []
    if customers.find(tx, tenant.id, visit.customer_id).refuses_invitations:
        return []
    since = {
        code
        for later in listing.of_customer(tx, tenant, visit.customer_id)
        if later.start > visit.start and later.holds_its_time and _whom(later) == _whom(visit)
        for code in schedule.parts_of(later.service)
    }
    return [code for code in due if code not in since]


def _whom(visit: Appointment) -> str:
    return (visit.for_whom or "").casefold()
