"""What the business does to its diary, by the API or the console. A repeat changes nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from uuid import UUID, uuid4, uuid5

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Conflict, Refused
from elo.domain.prices.price_list import AgreedPrice
from elo.domain.scheduling.appointments import (
    Amendment,
    Appointment,
    Book,
    Cancel,
    Flag,
    Mark,
    Move,
    Note,
    Slot,
    Taken,
)
from elo.domain.scheduling.diary import CAUSES, Diary
from elo.domain.scheduling.notices import Notice
from elo.domain.scheduling.orders import Apology, Booking, Particulars, Rebooking, Timing
from elo.domain.scheduling.pricing import priced_visit, service_of
from elo.domain.scheduling.schedule import Service
from elo.domain.text.translatable import Translatable
from elo.services.appointments import customers, freed_time, notifications, placing, writing
from elo.store import appointments, dialogs
from elo.store.appointments import customers as records
from elo.store.appointments import feeds, listing, waiting
from elo.store.appointments.diary import StoredDiary, schedule_of
from elo.store.database import NotFound, Transaction, snapshot, transaction
from elo.store.dialogs import Dialog

_DETAILS = {"name", "phone", "email", "for_whom", "reason"}


def book(tenant: Tenant, order: Booking) -> Appointment:
    """One that names no dialog gets its own, which carries its events and can be erased."""
    id, schedule = id_for(tenant, order.idempotency_key), schedule_of(tenant)
    service = schedule.ordered(order.service, order.length)
    details = order.model_dump(include={*_DETAILS, "staff", "note"})
    with transaction() as tx:
        dialog_id = order.dialog_id or f"{appointments.OWN_DIALOG}{id}"
        dialog = dialogs.find_or_begin(tx, tenant, dialog_id)
        if earlier := appointments.get(tx, tenant, id):
            return as_repeat(earlier, dialog.dialog_id)
        if order.customer_id and not order.dialog_id:
            records.link(tx, dialog.id, records.find(tx, tenant.id, order.customer_id).id, None)
        facts = {k: v for k, v in dialog.state.context.items() if k not in tenant.fleeting}
        codes = schedule.parts_of(service.code)
        service = priced_visit(schedule, tenant.settings.price_list, codes, facts)
        if order.length:
            service = replace(service, length=order.length, lengths={})

        def booking(diary: Diary) -> Book:
            slot, price = slot_for(diary, service, order, None), _price(tenant, order.price)
            return Book(id=id, slot=slot, price=price, facts=facts, **details)

        return _write(tx, tenant, dialog, booking, tell=order.notify)


def move(tenant: Tenant, id: UUID, order: Rebooking) -> Appointment:
    """It stays with the member of staff who was asked for, unless `staff` is given or null."""
    with _holding(tenant, id) as (tx, dialog, before):
        if not dialog:
            raise Conflict(
                "id", Translatable("blocked time cannot be moved; cancel it, and block another")
            )
        before.require("booked")
        return _write(
            tx, tenant, dialog, partial(move_for, tenant, before, order), tell=order.notify
        )


def move_for(tenant: Tenant, visit: Appointment, order: Rebooking, diary: Diary) -> Move:
    """Returns the move that the order means, or refuses it. It only reads."""
    schedule = diary.schedule
    service = service_of(schedule, tenant.settings.price_list, visit)
    if order.to_colleague:
        there = visit.model_copy(update={"start": diary.local(order.start)})
        there = there.model_copy(update={"end": there.start + visit.length})
        former = visit.resources or visit.was_with
        others = [c for c, each in schedule.resources.items() if each.is_staff and c not in former]
        others = [order.staff] if order.staff else others
        slots = placing.slots_at_its_time(
            tenant, diary, there, others, outside_hours=order.outside_hours
        )
        if not (slot := next(slots, None)):
            raise Conflict("staff", Translatable("nobody else who does this service is free then"))
        return Move(id=visit.id, slot=slot)
    if "staff" not in order.model_fields_set and visit.staff in schedule.resources:
        order = order.model_copy(update={"staff": visit.staff})
    is_there = visit.start == diary.local(order.start) and order.staff in (None, *visit.resources)
    if is_there and not visit.needs_attention:
        return Move(id=visit.id, slot=visit, staff=visit.staff)
    return Move(id=visit.id, slot=slot_for(diary, service, order, visit.id), staff=order.staff)


def cancel(tenant: Tenant, id: UUID, *, notify: bool = True) -> Appointment:
    with _holding(tenant, id) as (tx, dialog, _):
        return _write(tx, tenant, dialog, lambda _: Cancel(id=id), tell=notify)


def mark(tenant: Tenant, change: Mark) -> Appointment:
    """A visit that is done early frees the rest of its time."""
    with _holding(tenant, change.id) as (tx, dialog, _), writing.all_or_nothing(tx):
        if not dialog:
            raise Conflict("id", Translatable("blocked time can only be cancelled"))
        now = datetime.now(UTC)
        written = writing.write(tx, tenant, dialog, change.model_copy(update={"at": now}), now)
        freed_time.pass_on(tx, tenant, [written], now)
        return written.after


def edit(tenant: Tenant, id: UUID, order: Particulars) -> Appointment:
    """Changes a visit's details. A corrected name or address is also its customer's."""
    given = {key: getattr(order, key) or "" for key in _DETAILS & order.model_fields_set}
    note = Note(id=id, text=order.note, price=_price(tenant, order.price), **given)
    with _holding(tenant, id) as (tx, dialog, before):
        after = _write(tx, tenant, dialog, lambda _: note)
        if after.customer_id:
            record = records.find(tx, tenant.id, after.customer_id)
            same = (k for k in ("name", "email") if getattr(record, k) == getattr(before, k))
            if corrected := {key: getattr(after, key) for key in same}:
                records.change(tx, record.id, **corrected)
        return after


def keep(tenant: Tenant, id: UUID) -> Appointment:
    """Takes a visit off the attention list as it is: the business will see them after all."""
    with _holding(tenant, id) as (tx, dialog, before):
        if not before.resources:
            raise Conflict("id", Translatable("nobody is free for it; move it, or cancel it"))
        return _write(tx, tenant, dialog, lambda _: Flag(id=id, trouble=None), tell=True)


def apologize(tenant: Tenant, order: Apology) -> list[Appointment]:
    """Tells each customer once that their visit cannot be kept. Returns those who were told now."""
    with snapshot() as tx:
        listed = listing.needing_attention(tx, tenant)
    told = []
    for id in (each.id for each in listed if order.ids is None or each.id in order.ids):
        with suppress(NotFound), _holding(tenant, id) as (tx, dialog, visit):  # not found: erased
            now = datetime.now(UTC)
            if dialog and visit.needs_attention and not visit.is_told and visit.start > now:
                flag = Flag(id=id, trouble=visit.needs_attention, is_told=True)
                told.append(writing.write(tx, tenant, dialog, flag, now).after)
                notice = Notice("needs_attention", told[-1], reason=order.reason)
                notifications.tell(tx, dialog, notice, "appointment_apology", now)
    return told


def link(tenant: Tenant, dialog: int | str, customer_id: UUID, *, is_vouched: bool = True) -> None:
    """Vouches that a dialog is this customer's, so that it sees and can change their visits."""
    schedule_of(tenant)
    with transaction() as tx:
        found = dialogs.find(tx, tenant, dialog, lock=True)
        customer = records.find(tx, tenant.id, customer_id)
        customers.relink(
            tx,
            found,
            records.link_of(tx, found.id),
            customer.id,
            "operator" if is_vouched else None,
        )


def rename(tenant: Tenant, customer_id: UUID, name: str) -> None:
    """Renames a customer, and those of their coming visits that bear the old name."""
    with snapshot() as tx:
        old = records.find(tx, tenant.id, customer_id).name
        visits = listing.of_customer(tx, tenant, customer_id) if tenant.settings.schedule else []
    for visit in visits:
        if visit.name == old and visit.status == "booked" and visit.end > datetime.now(UTC):
            edit(tenant, visit.id, Particulars(name=name))
    with transaction() as tx:
        records.change(tx, customer_id, name=name)


def end_wait(tenant: Tenant, dialog: int, id: UUID) -> None:
    with transaction() as tx:
        waiting.remove(tx, dialogs.find(tx, tenant, dialog, lock=True).id, [id], datetime.now(UTC))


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


def id_for(tenant: Tenant, idempotency_key: str | None) -> UUID:
    return uuid5(tenant.id, idempotency_key) if idempotency_key else uuid4()


def as_repeat(earlier: Appointment, dialog_id: str | None) -> Appointment:
    if earlier.dialog_id != dialog_id:
        raise Conflict("idempotency_key", "was used for another appointment")
    return earlier


def _price(tenant: Tenant, amount: float | None) -> AgreedPrice | None:
    if amount is None:
        return None
    price_list = tenant.settings.price_list
    if not (
        currency := price_list.currency if price_list else tenant.settings.data.get("currency")
    ):
        raise Refused("price", Translatable("needs the tenant's currency, under `data`"))
    return AgreedPrice(low=amount, high=amount, currency=str(currency))


@contextmanager
def _holding(tenant: Tenant, id: UUID) -> Iterator[tuple[Transaction, Dialog | None, Appointment]]:
    """The dialog is locked before the appointment, as in a turn."""
    schedule_of(tenant)
    with transaction() as tx:
        dialog = writing.lock_dialog_of(tx, tenant, appointments.find(tx, tenant, id))
        yield tx, dialog, appointments.find(tx, tenant, id, lock=True)


def _write(
    tx: Transaction,
    tenant: Tenant,
    dialog: Dialog | None,
    change_in: Callable[[Diary], Book | Amendment],
    *,
    tell: bool = False,
) -> Appointment:
    """After losing a race it looks again, since a colleague may be free at that time."""
    now = datetime.now(UTC)
    while True:
        change = change_in(StoredDiary(tx, tenant, now))
        with suppress(Taken), writing.all_or_nothing(tx):
            written = writing.write(tx, tenant, dialog, change, now, tell=tell)
            freed_time.pass_on(tx, tenant, [written], now)
            return written.after
