"""Who gets time that comes free: a block over it, a displaced visit, then those who wait."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Appointment, Move, Taken
from elo.domain.scheduling.opening import Period
from elo.services.appointments import placing, writing
from elo.services.appointments.writing import Written
from elo.store import appointments
from elo.store.appointments import listing, waiting
from elo.store.appointments.diary import StoredDiary, schedule_of
from elo.store.database import NotFound, Transaction

Freed = Sequence[tuple[str, Period]]


def pass_on(tx: Transaction, tenant: Tenant, written: Sequence[Written], now: datetime) -> None:
    """Runs in the transaction that frees the time, so that no newcomer can get there first."""
    freed = [(code, period) for each in written for code, period in each.freed if period.end > now]
    if not freed:
        return
    whole = Period(min(p.start for _, p in freed), max(p.end for _, p in freed))
    meet_claims(tx, tenant, whole, freed, now)
    if waiting.in_order(tx, tenant.id, *(tenant.local(edge).date() for edge in whole)):
        staff = schedule_of(tenant).staff
        # A room that comes free with its member of staff is the same opening.
        for code, period in [each for each in freed if each[0] in staff] or freed:
            waiting.open_up(tx, tenant.id, code, period, now)


def meet_claims(
    tx: Transaction, tenant: Tenant, whole: Period, freed: Freed, now: datetime
) -> None:
    """Gives the freed time to the blocks and the displaced visits that lack it."""
    for entry in listing.incomplete(tx, tenant, whole):
        if entry.is_block:
            _extend(tx, tenant, entry, now)
        elif entry.start > now:
            _give_back(tx, tenant, entry, freed, now)


def _extend(tx: Transaction, tenant: Tenant, block: Appointment, now: datetime) -> None:
    others = [each for each in placing.entries_under(tx, tenant, block) if each.id != block.id]
    writing.write(tx, tenant, None, Move(id=block.id, slot=placing.around(block, others)), now)


def _give_back(
    tx: Transaction, tenant: Tenant, visit: Appointment, freed: Freed, now: datetime
) -> None:
    """Gives a visit with no resources one that came free, unless another was asked for by name."""
    diary = StoredDiary(tx, tenant, now)
    asked = visit.staff if visit.staff in diary.schedule.resources else None
    codes = (code for code, period in freed if period.overlaps(visit.occupied))
    candidates = sorted(codes, key=lambda code: code not in visit.was_with)
    slots = placing.slots_at_its_time(tenant, diary, visit, [asked] if asked else candidates)
    if not (slot := next(slots, None)):
        return
    with suppress(Taken, NotFound), writing.all_or_nothing(tx):  # not found: erased meanwhile
        dialog = writing.lock_dialog_of(tx, tenant, visit)
        if appointments.find(tx, tenant, visit.id).sequence == visit.sequence:
            writing.write(
                tx, tenant, dialog, Move(id=visit.id, slot=slot, staff=asked), now, tell=True
            )
