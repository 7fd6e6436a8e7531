"""Writes one change to the diary, with all that must change in the same transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import exc

from elo.domain.catalog.booking_form import BookingForm, form_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import promises
from elo.domain.facts.paths import value_at, with_value
from elo.domain.incoming import Conflict
from elo.domain.scheduling import trouble
from elo.domain.scheduling.appointments import (
    Amendment,
    Appointment,
    Book,
    Flag,
    Move,
    Taken,
    booked,
    changed,
)
from elo.domain.scheduling.notices import Notice
from elo.domain.scheduling.opening import Period
from elo.domain.scheduling.reminders import invitation_times, reminder_times
from elo.domain.text.translatable import Translatable
from elo.domain.values import Json
from elo.services.appointments import customers, notifications
from elo.services.deliveries import outgoing
from elo.store import appointments, dialogs
from elo.store.appointments import reminders, waiting
from elo.store.appointments.customers import drop_orphans
from elo.store.appointments.diary import schedule_of
from elo.store.database import NotFound, Transaction
from elo.store.dialogs import Dialog
from elo.store.views.customers import PLAYGROUND

_LOST_THE_RACE = ("23P01", "40P01")  # an exclusion violation, a deadlock


class Written(NamedTuple):
    before: Appointment | None
    after: Appointment

    @property
    def freed(self) -> list[tuple[str, Period]]:
        held = self.before.held if self.before else []
        return [each for each in held if each not in self.after.held]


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


def lock_dialog_of(tx: Transaction, tenant: Tenant, visit: Appointment) -> Dialog | None:
    """Locks the visit's dialog, and before it the customer's chat, as a turn there would."""
    if not visit.dialog_id:
        return None
    chat = notifications.chat_for(tx, dialogs.find(tx, tenant, visit.dialog_id))
    if chat.dialog_id != visit.dialog_id:
        dialogs.find(tx, tenant, chat.id, lock=True)
    return dialogs.find(tx, tenant, visit.dialog_id, lock=True)


def write(
    tx: Transaction,
    tenant: Tenant,
    dialog: Dialog | None,
    change: Book | Amendment,
    now: datetime,
    *,
    tell: bool = False,
    is_its_own: bool = False,
) -> Written:
    """Makes one change to a visit of the locked dialog, or with none to blocked time.

    Call it under `all_or_nothing`. A repeat does nothing. With `tell`, the customer hears of news.
    The dialog's facts follow, unless the change `is_its_own` and so comes with its new state.
    """
    dialog_id = dialog.dialog_id if dialog else None
    is_rehearsal = bool(dialog and dialog.channel == PLAYGROUND)
    before = appointments.get(tx, tenant, change.id, lock=True, rehearsed=is_rehearsal)
    if before and before.dialog_id != dialog_id:
        raise Conflict("id", "belongs to another dialog's appointment")
    if isinstance(change, Book):
        after = before or booked(change, dialog_id)
    elif before:
        after = changed(before, change)
    else:
        raise NotFound("id", Translatable("there is no such appointment"))
    if after is before:
        return Written(before, after)

    if dialog and not is_rehearsal:
        after = _completed(tx, dialog, change, before, after)
    if before:
        appointments.save(tx, after)
    elif not appointments.add(
        tx, tenant, dialog.id if dialog else None, after, is_rehearsal=is_rehearsal
    ):
        raise Conflict("id", "is in use")
    written = Written(before, after)
    if not is_rehearsal:
        _hold_time(tx, tenant, written)
        if dialog:
            _keep_in_step(tx, dialog, written, now, is_its_own)
            _announce(tx, dialog, written, now, tell)
    return written


def set_reminders(tx: Transaction, tenant: Tenant, visit: Appointment, now: datetime) -> None:
    """Sets those before the visit, and the invitations after it."""
    schedule, zone = schedule_of(tenant), ZoneInfo(tenant.settings.timezone)
    times: set[datetime] = set()
    if visit.holds_its_time and not visit.needs_attention:
        times |= {due for due in invitation_times(schedule, zone, visit).values() if due > now}
        if visit.status == "booked":
            times.update(reminder_times(schedule, zone, visit.start, now))
    reminders.set_for(tx, visit.id, sorted(times))


def _completed(
    tx: Transaction,
    dialog: Dialog,
    change: Book | Amendment,
    before: Appointment | None,
    after: Appointment,
) -> Appointment:
    """Adds what no order says: whose it is, and which of the hours were waived for it."""
    tenant, update = dialog.tenant, dict[str, object]()
    if not (before and before.customer_id and _contact(before) == _contact(after)):
        update["customer_id"] = customers.of_visit(tx, dialog, after)
    if isinstance(change, Book | Move | Flag) and not after.needs_attention:
        zone = ZoneInfo(tenant.settings.timezone)
        update["outside"] = trouble.how_far_outside(schedule_of(tenant), zone, after)
    if isinstance(change, Move) and (form := form_of(tenant)):
        update["facts"] = _with_moment(after.facts, form, after.start)
    return after.model_copy(update=update)


def _with_moment(facts: Json, form: BookingForm, start: datetime) -> Json:
    for path, value in zip(form.moment, (f"{start:%Y-%m-%d}", f"{start:%H:%M}"), strict=True):
        facts = with_value(facts, path, value) if value_at(facts, path) else facts
    return facts


def _contact(visit: Appointment) -> tuple[str | None, ...]:
    return visit.phone, visit.name, visit.email


def _hold_time(tx: Transaction, tenant: Tenant, written: Written) -> None:
    before, after = written
    if not before or before.held != after.held:
        if before:
            appointments.vacate(tx, after.id)
        appointments.occupy(tx, tenant, after)


def _keep_in_step(
    tx: Transaction, dialog: Dialog, written: Written, now: datetime, is_its_own: bool
) -> None:
    """Brings the reminders, the waiting list, the customer's record and the dialog into line."""
    before, after = written
    timing = ("start", "service", "status", "needs_attention")
    if not before or any(getattr(before, key) != getattr(after, key) for key in timing):
        set_reminders(tx, dialog.tenant, after, now)
    if not before or before.start != after.start:
        end_waits_met_by(tx, dialog, after, now)
    if before and before.customer_id and before.customer_id != after.customer_id:
        drop_orphans(tx, [before.customer_id])
    if not is_its_own:
        current = dialogs.find(tx, dialog.tenant, dialog.id)
        if before:
            state = promises.following(dialog.tenant, current.state, before, after)
        else:
            state = promises.ended_by(dialog.tenant, current.state, after)
        if state != current.state:
            dialogs.save(tx, current, state, current.run_id)


def end_waits_met_by(tx: Transaction, dialog: Dialog, visit: Appointment, now: datetime) -> None:
    waits = waiting.of_dialog(tx, dialog.id)
    if met := [each.id for each in waits if each.is_met_by(visit.service, visit.start)]:
        waiting.remove(tx, dialog.id, met, now)


def _announce(tx: Transaction, dialog: Dialog, written: Written, now: datetime, tell: bool) -> None:
    before, after = written
    happened = _what_happened(before, after)
    data = {"previous_start": before.as_json()["start"]} if before and happened == "moved" else {}
    event, notice = f"appointment_{happened}", news_in(dialog.tenant, written) if tell else None
    if notice and after.start > now:
        notifications.tell(tx, dialog, notice, event, now, **data)
    elif happened != "told":
        outgoing.send_event(tx, dialog, event, **notifications.event_data(after), **data)
    if not before and after.needs_attention:
        outgoing.send_event(tx, dialog, "appointment_clash", **notifications.event_data(after))


def _what_happened(before: Appointment | None, after: Appointment) -> str:
    if not before:
        return "booked"
    if before.status != after.status:
        return "cancelled" if after.status == "cancelled" else "marked"
    if after.needs_attention not in (None, before.needs_attention):
        return "clash" if after.needs_attention == "nobody_free" else "needs_attention"
    if before.held != after.held:
        return "moved"
    return "told" if after.is_told and not before.is_told else "noted"


def news_in(tenant: Tenant, written: Written) -> Notice | None:
    """Returns what of a change the customer would want to hear, if anything."""
    before, after = written
    if after.status == "cancelled":
        return Notice("cancelled", after)
    if after.status != "booked" or after.needs_attention:
        return None
    if not before:
        return Notice("booked", after)
    if before.start != after.start or trouble.has_other_staff(schedule_of(tenant), before, after):
        return Notice("moved", after, is_same_time=before.start == after.start)
    return Notice("booked", after) if before.is_told else None  # it stands after all
