"""Blocked time, such as a sick day, which may displace the visits under it."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Conflict, Refused
from elo.domain.scheduling.appointments import (
    Appointment,
    Book,
    Flag,
    Slot,
    Taken,
)
from elo.domain.scheduling.diary import Diary
from elo.domain.scheduling.orders import Block
from elo.domain.text.translatable import Translatable
from elo.services.appointments import placing, writing
from elo.services.appointments.desk import as_repeat, id_for
from elo.store import appointments
from elo.store.appointments.diary import StoredDiary
from elo.store.database import Transaction, transaction

LONGEST_BLOCK = timedelta(days=366)


def block(tenant: Tenant, order: Block) -> Appointment:
    """Under the same constraint as a visit: it is refused over one, unless it may displace it."""
    now, id = datetime.now(UTC), id_for(tenant, order.idempotency_key)
    with transaction() as tx:
        wanted = block_for(StoredDiary(tx, tenant, now), order)
        while not (earlier := appointments.get(tx, tenant, id)):
            with suppress(Taken), writing.all_or_nothing(tx):
                slot = _make_room(tx, tenant, wanted, now) if order.displace else wanted
                return writing.write(
                    tx, tenant, None, Book(slot=slot, id=id, note=order.note), now
                ).after
            if not order.displace and not appointments.get(tx, tenant, id):
                raise Conflict(
                    "start", "some of that time is taken; move that first, or set `displace`"
                )
        return as_repeat(earlier, None)


def block_for(diary: Diary, order: Block) -> Slot:
    schedule, start, end = diary.schedule, diary.local(order.start), diary.local(order.end)
    resources = [schedule.resource(code, "resources").code for code in order.resources]
    if not start < end <= start + LONGEST_BLOCK:
        raise Refused("end", Translatable("must be after the start, by at most a year"))
    held = tuple(dict.fromkeys(resources or schedule.resources))
    return Slot(service="blocked", start=start, end=end, resources=held)


def displaced_by(tx: Transaction, tenant: Tenant, block: Slot, now: datetime) -> list[Appointment]:
    """Returns the coming visits that a block takes working time from. A buffer does not count."""
    return [
        entry
        for entry in placing.entries_under(tx, tenant, block)
        if not entry.is_block and entry.status == "booked" and entry.end > now
        if any(
            code in block.resources and needed.overlaps(block.occupied)
            for code, needed in entry.periods(with_buffer=False)
        )
    ]


def _make_room(tx: Transaction, tenant: Tenant, block: Slot, now: datetime) -> Slot:
    """Displaces the visits under a block, and returns the block laid around what must stay."""
    for visit in displaced_by(tx, tenant, block, now):
        dialog = writing.lock_dialog_of(tx, tenant, visit)
        if appointments.find(tx, tenant, visit.id).sequence != visit.sequence:
            raise Taken  # it was moved meanwhile, so look again
        writing.write(tx, tenant, dialog, Flag(id=visit.id, trouble="blocked"), now)
    staying = placing.entries_under(tx, tenant, block)
    if displaced_by(tx, tenant, block, now):
        raise Taken  # one was booked meanwhile
    laid = placing.around(block, staying)
    if staying and not laid.parts:
        raise Conflict("start", Translatable("all of that time is blocked already, or past"))
    return laid
