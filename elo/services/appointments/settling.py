"""Bringing the diary into line with a schedule that is new or has changed."""

import logging
import threading
from contextlib import suppress
from datetime import datetime
from functools import partial
from hashlib import sha256

from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import value_at
from elo.domain.scheduling import promises
from elo.domain.scheduling.appointments import Appointment, Book, Move, Slot, Taken
from elo.domain.scheduling.schedule import Service
from elo.domain.values import Json
from elo.services.appointments import changes
from elo.services.deliveries import outgoing
from elo.store import appointments, dialogs
from elo.store.appointments import calendars, listing, settling
from elo.store.appointments.diary import StoredDiary, schedule_of
from elo.store.catalog import tenants
from elo.store.database import NotFound, Transaction, transaction
from elo.store.dialogs import Dialog

log = logging.getLogger(__name__)

_at_work = threading.Lock()


def settle_all(now: datetime) -> None:
    """One query when nothing has changed. Each step can be repeated, so a crash loses nothing."""
    if not _at_work.acquire(blocking=False):
        return  # a large diary takes longer than the second between two sweeps
    try:
        known = tenants.all().values()
        with transaction() as tx:
            settled = settling.settled(tx)
        for tenant in known:
            _settle(tenant, settled.get(tenant.id), now)
    finally:
        _at_work.release()


def _settle(tenant: Tenant, before: Json | None, now: datetime) -> None:
    if (wanted := _what_rows_depend_on(tenant)) == before:
        return
    if wanted:
        _revisit(tenant, not before or before["reminders"] != wanted["reminders"], now)
    if not before:
        _adopt_promises(tenant, now)
    with transaction() as tx:
        calendars.keep_only(tx, tenant.id, wanted["calendars"] if wanted else {})
        settling.note(tx, tenant.id, wanted)


def _what_rows_depend_on(tenant: Tenant) -> Json | None:
    if not (schedule := tenant.settings.schedule):
        return None
    return {
        "resources": list(schedule.resources),
        "reminders": [lead.total_seconds() for lead in schedule.reminders],
        "calendars": {
            code: sha256(each.calendar.encode()).hexdigest()
            for code, each in schedule.resources.items()
            if each.calendar
        },
    }


def _revisit(tenant: Tenant, are_reminders_stale: bool, now: datetime) -> None:
    with transaction() as tx:
        booked = listing.still_booked(tx, tenant, now)
    for each in booked:
        if each.dialog_id and (are_reminders_stale or _has_no_place(tenant, each)):
            with suppress(NotFound), transaction() as tx:  # not found: erased meanwhile
                dialog = dialogs.find(tx, tenant, each.dialog_id, lock=True)
                current = appointments.find(tx, tenant, each.id)
                if are_reminders_stale:
                    changes.set_reminders(tx, tenant, current, now)
                if current.status == "booked" and _has_no_place(tenant, current):
                    _reassign(tx, dialog, current, now)


def _has_no_place(tenant: Tenant, appointment: Appointment) -> bool:
    schedule = schedule_of(tenant)
    if not appointment.resources or not set(appointment.resources) <= schedule.resources.keys():
        return True
    kinds = {schedule.resources[code].kind for code in appointment.resources}
    return not kinds.issuperset(schedule.service(appointment.service).needs)


def _reassign(tx: Transaction, dialog: Dialog, appointment: Appointment, now: datetime) -> None:
    """One whose resource is gone, or that needs a new kind, gets others at the same time."""
    service = schedule_of(dialog.tenant).service(appointment.service, appointment.length)
    staff = appointment.staff if appointment.staff in schedule_of(dialog.tenant).resources else None
    _place(tx, dialog, service, Move(id=appointment.id, slot=appointment, staff=staff), now)


def _adopt_promises(tenant: Tenant, now: datetime) -> None:
    """Dialogs that were booked for a coming time get their appointments, first come first."""
    stages = promises.successful_stages(tenant)
    with transaction() as tx:
        candidates = settling.without_appointment(tx, tenant.id, stages, now)
    for row in candidates:
        start = promises.promised_time(tenant, dialogs.state_in(row))
        if start and tenant.local(start) > now:
            with suppress(NotFound), transaction() as tx:
                _adopt(tx, dialogs.find(tx, tenant, row.id, lock=True), now)


def _adopt(tx: Transaction, dialog: Dialog, now: datetime) -> None:
    tenant, state = dialog.tenant, dialog.state
    diary = StoredDiary(tx, tenant, now, dialog.id)
    start = promises.promised_time(tenant, state)
    if not start or state.stage not in promises.successful_stages(tenant) or diary.appointments():
        return  # a turn got there first
    service = promises.promised_service(tenant, diary.schedule, state)
    start = diary.local(start)
    slot = Slot(service=service.code, start=start, end=start + service.length, resources=())
    name, phone = (value_at(state.context, f"owner.{key}") for key in ("label", "phone"))
    details = {"name": name and str(name), "phone": phone and str(phone)}
    _place(tx, dialog, service, Book(slot=slot, facts=state.context, **details), now)


def _place(
    tx: Transaction, dialog: Dialog, service: Service, change: Book | Move, now: datetime
) -> None:
    """A promise stands, even outside the hours. If nobody is free for it, the owner is told."""
    tenant, promised = dialog.tenant, change.slot
    diary = StoredDiary(tx, tenant, now)
    look = partial(diary.slot_at, service, promised.start, staff=change.staff, ignoring=change.id)
    while True:
        found = (look(for_business=True, outside_hours=waived) for waived in (False, True))
        slot = next((each for each in found if isinstance(each, Slot)), None)
        placed = change.model_copy(
            update={"slot": slot or promised.model_copy(update={"resources": ()})}
        )
        with suppress(Taken), changes.all_or_nothing(tx):
            written = changes.write(tx, tenant, dialog, placed, now)
            break
    if not slot and (isinstance(change, Book) or promised.resources):
        log.warning("%s: nobody is free for the appointment %s", tenant.name, written.id)
        outgoing.send_event(tx, dialog, "appointment_clash", **changes.event_data(written))
