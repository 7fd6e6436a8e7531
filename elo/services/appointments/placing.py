"""Finds a promised visit other resources at the same time, and lays blocks over the diary."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Appointment, Part, Slot
from elo.domain.scheduling.diary import Diary
from elo.domain.scheduling.opening import Period
from elo.domain.scheduling.pricing import service_of
from elo.store.appointments import listing
from elo.store.database import Transaction

_LONGEST_BUFFER = timedelta(days=1)


def slots_at_its_time(
    tenant: Tenant,
    diary: Diary,
    visit: Appointment,
    staff: Iterable[str | None],
    *,
    outside_hours: bool = False,
) -> Iterator[Slot]:
    """Yields a slot with each of these who is free for the visit. None stands for anybody."""
    service = service_of(diary.schedule, tenant.settings.price_list, visit)
    for code in staff:
        found = diary.slot_at(
            service,
            visit.start,
            staff=code,
            ignoring=visit.id,
            for_business=True,
            outside_hours=outside_hours,
        )
        if isinstance(found, Slot):
            yield found


def entries_under(tx: Transaction, tenant: Tenant, block: Slot) -> list[Appointment]:
    """Returns whatever holds some of the time that the block is for."""
    nearby = listing.during(tx, tenant, Period(block.start - _LONGEST_BUFFER, block.end))
    return [
        entry
        for entry in nearby
        if any(
            code in block.resources and held.overlaps(block.occupied) for code, held in entry.held
        )
    ]


def around(block: Slot, others: Iterable[Appointment]) -> Slot:
    """Returns the block in parts that leave out what the others hold, such as an earlier block."""
    held = sorted((period, code) for other in others for code, period in other.held)
    parts = []
    for resource in block.resources:
        start = block.start
        taken = [period for period, code in held if code == resource]
        for period in (*taken, Period(block.end, block.end)):
            if start < (end := min(period.start, block.end)):
                after, length = start - block.start, end - start
                parts.append(
                    Part(service=block.service, after=after, length=length, resources=(resource,))
                )
            start = max(start, period.end)
    return block.model_copy(update={"parts": tuple(parts) if held else ()})
