"""Booking, moving and cancelling, inside the transaction of whoever asked for it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import exc

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Conflict
from elo.domain.scheduling import notices
from elo.domain.scheduling.appointments import Appointment, Book, Change, Taken, booked, changed
from elo.domain.scheduling.reminders import reminder_times
from elo.domain.values import Json
from elo.services.deliveries import outgoing
from elo.store import appointments
from elo.store.appointments import reminders
from elo.store.appointments.diary import schedule_of
from elo.store.database import NotFound, Transaction
from elo.store.dialogs import Dialog

_LOST_THE_RACE = ("23P01", "40P01")  # an exclusion violation, a deadlock


def apply(
    tx: Transaction, dialog: Dialog, changes: Sequence[Change], now: datetime
) -> list[Appointment]:
    """Makes all the changes to the locked dialog's appointments, with reminders and events.

    If a time was taken meanwhile it makes none and raises `Taken`. The transaction is then still
    good, so the caller can decide again with fresh slots:

        while True:
            decision = decide(StoredDiary(tx, tenant, now, dialog.id))
            with suppress(Taken):
                changes.apply(tx, dialog, decision.changes, now)
                break

    The events carry no words for the customer: those are the caller's.
    """
    if not changes:
        return []
    with all_or_nothing(tx):
        return [write(tx, dialog.tenant, dialog, change, now) for change in changes]


@contextmanager
def all_or_nothing(tx: Transaction) -> Iterator[None]:
    """A savepoint. Losing a race for a time, in whichever way, raises `Taken`."""
    wake_ups = len(tx.afterwards)
    try:
        with tx.connection.begin_nested():
            yield
    except Exception as error:
        del tx.afterwards[wake_ups:]
        if (
            isinstance(error, exc.DBAPIError)
            and getattr(error.orig, "pgcode", "") in _LOST_THE_RACE
        ):
            raise Taken from None
        raise


def write(
    tx: Transaction,
    tenant: Tenant,
    dialog: Dialog | None,
    change: Change,
    now: datetime,
    *,
    tell: bool = False,
) -> Appointment:
    """One change, under `all_or_nothing`. With no dialog it is blocked time. A repeat does nothing.

    With `tell`, the event has words for the customer, if it concerns a time that is to come.
    """
    dialog_id = dialog.dialog_id if dialog else None
    before = appointments.get(tx, tenant, change.id, lock=True)
    if before and before.dialog_id != dialog_id:
        raise Conflict("id", "belongs to another dialog's appointment")
    if isinstance(change, Book):
        after = before or booked(change, dialog_id)
    elif before:
        after = changed(before, change)
    else:
        raise NotFound("id", "there is no such appointment")
    if after is before:
        return after

    if before:
        appointments.save(tx, after)
    elif not appointments.add(tx, tenant, dialog.id if dialog else None, after):
        raise Conflict("id", "is in use")
    if _held_by(before) != _held_by(after):
        if before:
            appointments.vacate(tx, after.id)
        if after.holds_its_time:
            appointments.occupy(tx, tenant, after)
    if dialog:
        if not before or (before.start, before.status) != (after.start, after.status):
            set_reminders(tx, tenant, after, now)
        _announce(tx, dialog, before, after, now, tell)
    return after


def set_reminders(tx: Transaction, tenant: Tenant, appointment: Appointment, now: datetime) -> None:
    zone = ZoneInfo(tenant.settings.timezone)
    times = reminder_times(schedule_of(tenant), zone, appointment.start, now)
    reminders.set_for(tx, appointment.id, times if appointment.status == "booked" else [])


def event_data(appointment: Appointment) -> Json:
    shown = appointment.as_json()
    keys = ("id", "status", "service", "start", "end", "resources", "name", "phone", "notes")
    return {key: shown[key] for key in (*keys, "is_confirmed")}


def _held_by(appointment: Appointment | None) -> object:
    if appointment and appointment.holds_its_time:
        return appointment.occupied, appointment.resources
    return None


def _announce(
    tx: Transaction,
    dialog: Dialog,
    before: Appointment | None,
    after: Appointment,
    now: datetime,
    tell: bool,
) -> None:
    data = event_data(after)
    if not before:
        happened = "booked"
    elif before.status != after.status:
        happened = "cancelled" if after.status == "cancelled" else "marked"
    elif _held_by(before) != _held_by(after):
        happened = "moved"
        data["previous_start"] = before.as_json()["start"]
    else:
        happened = "noted"
    is_news = not before or before.start != after.start or happened == "cancelled"
    reply = None
    if tell and is_news and after.start > now:
        reply = notices.of_change(dialog.tenant, dialog.state, happened, after, now)
    outgoing.send_event(tx, dialog, f"appointment_{happened}", reply, **data)
