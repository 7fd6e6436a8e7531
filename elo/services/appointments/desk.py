"""What the business does to its diary, by the API or the console. A repeat changes nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from uuid import UUID, uuid4, uuid5

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Conflict, Refused
from elo.domain.scheduling.appointments import (
    Appointment,
    Book,
    Cancel,
    Mark,
    Move,
    Slot,
    Taken,
)
from elo.domain.scheduling.diary import CAUSES, Diary
from elo.domain.scheduling.orders import Block, Booking, Timing
from elo.domain.scheduling.schedule import Service
from elo.services.appointments import changes
from elo.store import appointments, dialogs
from elo.store.appointments import feeds
from elo.store.appointments.diary import StoredDiary, schedule_of
from elo.store.database import Transaction, transaction
from elo.store.dialogs import Dialog

LONGEST_BLOCK = timedelta(days=366)


def book(tenant: Tenant, order: Booking) -> Appointment:
    """One that names no dialog gets its own, which carries its events and can be erased."""
    now, id = datetime.now(UTC), _id_for(tenant, order.idempotency_key)
    service = schedule_of(tenant).ordered(order.service, order.length)
    with transaction() as tx:
        dialog_id = order.dialog_id or f"{appointments.OWN_DIALOG}{id}"
        dialog = dialogs.find_or_begin(tx, tenant, dialog_id)
        if earlier := appointments.get(tx, tenant, id):
            return _as_repeat(earlier, dialog.dialog_id)
        details = order.model_dump(include={"name", "phone", "staff", "note"})
        return _place(tx, dialog, service, order, partial(Book, id=id, **details), now)


def move(tenant: Tenant, id: UUID, order: Timing) -> Appointment:
    """It stays with the member of staff who was asked for, unless `staff` is given or null."""
    now, schedule = datetime.now(UTC), schedule_of(tenant)
    with _holding(tenant, id) as (tx, dialog, before):
        if not dialog:
            raise Conflict("id", "blocked time cannot be moved; cancel it, and block another")
        before.require("booked")
        if "staff" not in order.model_fields_set and before.staff in schedule.resources:
            order = order.model_copy(update={"staff": before.staff})
        is_there = before.start == StoredDiary(tx, tenant, now).local(order.start)
        if is_there and before.resources and order.staff in (None, *before.resources):
            return before
        service = schedule.service(before.service, before.length)
        return _place(tx, dialog, service, order, partial(Move, id=id, staff=order.staff), now, id)


def cancel(tenant: Tenant, id: UUID, *, notify: bool = True) -> Appointment:
    with _holding(tenant, id) as (tx, dialog, _):
        return changes.write(tx, tenant, dialog, Cancel(id=id), datetime.now(UTC), tell=notify)


def mark(tenant: Tenant, change: Mark) -> Appointment:
    with _holding(tenant, change.id) as (tx, dialog, _), changes.all_or_nothing(tx):
        if not dialog:
            raise Conflict("id", "blocked time can only be cancelled")
        return changes.write(tx, tenant, dialog, change, datetime.now(UTC))


def block(tenant: Tenant, order: Block) -> Appointment:
    """Under the same constraint as a visit, so it is refused where there is one."""
    now, id = datetime.now(UTC), _id_for(tenant, order.idempotency_key)
    schedule = schedule_of(tenant)
    resources = [schedule.resource(code, "resources").code for code in order.resources]
    with transaction() as tx:
        diary = StoredDiary(tx, tenant, now)
        start, end = diary.local(order.start), diary.local(order.end)
        if not start < end <= start + LONGEST_BLOCK:
            raise Refused("end", "must be after the start, by at most a year")
        held = tuple(dict.fromkeys(resources or schedule.resources))
        slot = Slot(service="blocked", start=start, end=end, resources=held)
        try:
            with changes.all_or_nothing(tx):
                return changes.write(tx, tenant, None, Book(slot=slot, id=id, note=order.note), now)
        except Conflict:
            if earlier := appointments.get(tx, tenant, id):  # a repeat that ran beside the first
                return _as_repeat(earlier, None)
            raise Conflict(
                "start", "some of that time is taken; move or cancel that first"
            ) from None


def publish_feed(tenant: Tenant, resource: str | None) -> str:
    """Returns its secret."""
    schedule = schedule_of(tenant)
    with transaction() as tx:
        return feeds.publish(
            tx, tenant.id, resource and schedule.resource(resource, "resource").code
        )


def revoke_feed(tenant: Tenant, resource: str | None) -> None:
    with transaction() as tx:
        feeds.revoke(tx, tenant.id, resource)


def slot_for(diary: Diary, service: Service, order: Timing, ignoring: UUID | None) -> Slot:
    """Refuses a time that cannot be had. It only reads, so a move can be shown first."""
    slot = diary.slot_at(
        service,
        order.start,
        staff=order.staff and diary.schedule.resource(order.staff, "staff").code,
        ignoring=ignoring,
        for_business=True,
        outside_hours=order.outside_hours,
    )
    if not isinstance(slot, Slot):
        raise Conflict("staff" if slot == "nobody" else "start", CAUSES[slot])
    return slot


def _id_for(tenant: Tenant, idempotency_key: str | None) -> UUID:
    return uuid5(tenant.id, idempotency_key) if idempotency_key else uuid4()


def _as_repeat(earlier: Appointment, dialog_id: str | None) -> Appointment:
    if earlier.dialog_id != dialog_id:
        raise Conflict("idempotency_key", "was used for another appointment")
    return earlier


@contextmanager
def _holding(tenant: Tenant, id: UUID) -> Iterator[tuple[Transaction, Dialog | None, Appointment]]:
    """The dialog is locked before the appointment, as in a turn."""
    schedule_of(tenant)
    with transaction() as tx:
        dialog_id = appointments.find(tx, tenant, id).dialog_id
        dialog = dialogs.find(tx, tenant, dialog_id, lock=True) if dialog_id else None
        yield tx, dialog, appointments.find(tx, tenant, id, lock=True)


def _place(
    tx: Transaction,
    dialog: Dialog,
    service: Service,
    order: Timing,
    change_to: Callable[..., Book | Move],
    now: datetime,
    ignoring: UUID | None = None,
) -> Appointment:
    """After losing a race it looks again, since a colleague may be free at that time."""
    diary, tell = StoredDiary(tx, dialog.tenant, now), order.notify
    while True:
        slot = slot_for(diary, service, order, ignoring)
        with suppress(Taken), changes.all_or_nothing(tx):
            return changes.write(tx, dialog.tenant, dialog, change_to(slot=slot), now, tell=tell)
