"""Proposes freed time to those who wait, one after another."""

from contextlib import suppress
from datetime import datetime
from itertools import chain
from zoneinfo import ZoneInfo

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Book, Slot, Taken, booked
from elo.domain.scheduling.customers import Wait
from elo.domain.scheduling.diary import Diary
from elo.domain.scheduling.notices import Notice
from elo.domain.scheduling.opening import ONE_DAY, Period, at_work, days_between
from elo.domain.scheduling.pricing import priced_visit, service_of
from elo.services.appointments import freed_time, notifications
from elo.store import dialogs
from elo.store.appointments import waiting
from elo.store.appointments.diary import diary_of, schedule_of
from elo.store.catalog import tenants
from elo.store.database import NotFound, Record, Transaction, lone_statements, transaction
from elo.store.dialogs import Dialog, turns


def offer_due(now: datetime) -> None:
    """Passes on each opening that is new, or whose last offer was declined or has run out."""
    known = {id: tenant for id, tenant in tenants.all().items() if tenant.settings.schedule}
    with lone_statements() as tx:
        due = waiting.due_openings(tx, known.keys(), now)
    for opening in due:
        with suppress(NotFound, Taken), transaction() as tx:  # erased or booked meanwhile
            _offer(tx, known[opening.tenant_id], opening, now)


def still_waiting(tx: Transaction, tenant: Tenant, now: datetime) -> list[waiting.Waiter]:
    """Lists those whose days and hours still have working time ahead."""
    if not (schedule := tenant.settings.schedule):
        return []
    zone, today = ZoneInfo(tenant.settings.timezone), tenant.local(now).date()

    def has_time_ahead(wait: Wait) -> bool:
        last = min(wait.last_day or wait.day, today + schedule.horizon)
        return any(
            min(shift.end, datetime.combine(day, wait.before, zone))
            > max(shift.start, datetime.combine(day, wait.earliest, zone), now)
            for day in days_between(max(wait.day, today), last)
            for resource in schedule.resources.values()
            for shift in at_work(schedule, resource, day - ONE_DAY, day, zone)
        )

    return [each for each in waiting.in_order(tx, tenant.id, today) if has_time_ahead(each.wait)]


def drop_past() -> None:
    with transaction() as tx:
        waiting.drop_past(tx)


def _offer(tx: Transaction, tenant: Tenant, opening: Record, now: datetime) -> None:
    period = Period(opening.during.lower, opening.during.upper)
    if not opening.reached:  # an erasure frees time without looking for claims on it
        freed_time.meet_claims(tx, tenant, period, [(opening.resource, period)], now)
    for waiter in waiting.in_order(tx, tenant.id, *(tenant.local(edge).date() for edge in period)):
        if waiter.place <= opening.reached or waiter.has_offer:
            continue
        dialog = dialogs.find(tx, tenant, waiter.dialog)
        if notice := _proposal(
            diary_of(tx, dialog, now), dialog, waiter.wait, opening.resource, period
        ):
            dialogs.find(tx, tenant, dialog.id, lock=True)
            until = now + schedule_of(tenant).offer_lasts
            # What the customer has just written must not be read as the answer.
            if not turns.latest_waiting(tx, dialog.id) and waiting.pass_on(
                tx, opening, waiter.place, until
            ):
                notifications.tell(tx, dialog, notice, "appointment_offered", now)
            return
    waiting.close(tx, opening)


def _proposal(
    diary: Diary, dialog: Dialog, wait: Wait, resource: str, freed: Period
) -> Notice | None:
    """Returns the first time that suits the wait and uses what came free, if the bot may speak."""
    schedule, prices = diary.schedule, dialog.tenant.settings.price_list
    moving = next((each for each in diary.appointments() if each.id == wait.moving), None)
    if dialog.state.mode != "bot" or (moving and moving.occupied.start == freed.start):
        return None
    if moving:
        service = service_of(schedule, prices, moving)
    else:
        service = priced_visit(schedule, prices, schedule.parts_of(wait.service), wait.facts)
    staff, ignoring = wait.staff or resource, moving.id if moving else None
    at_its_start = diary.slot_at(service, freed.start, staff=staff, ignoring=ignoring)
    for slot in chain(
        [at_its_start], diary.free_slots(service, *freed, staff=staff, ignoring=ignoring)
    ):
        if isinstance(slot, Slot) and resource in slot.resources and wait.allows(slot.start):
            details = wait.model_dump(include={"name", "phone", "for_whom", "staff", "facts"})
            visit = moving or booked(Book(slot=slot, **details), dialog.dialog_id)
            return Notice("freed", visit, slot=slot)
    return None
