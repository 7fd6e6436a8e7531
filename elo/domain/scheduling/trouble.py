"""Whether a schedule still has room for a visit that was promised."""

from collections.abc import Collection
from zoneinfo import ZoneInfo

from elo.domain.scheduling import opening
from elo.domain.scheduling.appointments import Appointment, Outside, Trouble
from elo.domain.scheduling.opening import ONE_DAY
from elo.domain.scheduling.schedule import Schedule

_WORSE_LAST = (None, "hours", "days")


def how_far_outside(schedule: Schedule, zone: ZoneInfo, visit: Appointment) -> Outside | None:
    """Says whether one of its resources is off at that hour, or on that whole day."""
    found: Outside | None = None
    for code, needed in visit.periods(with_buffer=False):
        if not (resource := schedule.resources.get(code)):
            continue
        first, last = (edge.astimezone(zone).date() for edge in needed)
        shifts = opening.at_work(schedule, resource, first - ONE_DAY, last, zone)
        if not any(each.start <= needed.start and needed.end <= each.end for each in shifts):
            if not opening.shifts(schedule, resource, first):
                return "days"
            found = "hours"
    return found


def found_in(
    schedule: Schedule, zone: ZoneInfo, visit: Appointment, removed: Collection[str]
) -> Trouble | None:
    """Says why a visit with resources cannot be kept. `removed` are services just dropped."""
    unlisted = set(schedule.parts_of(visit.service)) - schedule.services.keys()
    is_known = visit.needs_attention == "service_removed"
    if schedule.services and unlisted and (is_known or not unlisted.isdisjoint(removed)):
        return "service_removed"
    now = how_far_outside(schedule, zone, visit)
    return "closed" if _WORSE_LAST.index(now) > _WORSE_LAST.index(visit.outside) else None


def has_lost_its_place(schedule: Schedule, visit: Appointment) -> bool:
    """Whether one of its resources is gone, or its service needs a kind that it lacks."""
    if not visit.resources or not set(visit.resources) <= schedule.resources.keys():
        return True
    kinds = {schedule.resources[code].kind for code in visit.resources}
    return not kinds.issuperset(schedule.service(visit.service).needs)


def has_other_staff(schedule: Schedule, before: Appointment, after: Appointment) -> bool:
    """Whether the customer will meet somebody new, of those who are known by name."""
    former = before.resources or before.was_with
    new = (schedule.resources.get(code) for code in after.resources if code not in former)
    was_named = any(not code.removeprefix("staff_").isdigit() for code in former)
    return was_named and any(each and each.is_staff for each in new)
