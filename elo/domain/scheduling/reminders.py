"""When a customer is reminded of a visit, and invited to the next."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.opening import ONE_DAY, on_the_clock
from elo.domain.scheduling.schedule import Schedule


def reminder_times(
    schedule: Schedule, zone: ZoneInfo, start: datetime, now: datetime
) -> list[datetime]:
    """Those still to come. Whole days keep the hour on the clock, also when the clocks change."""

    def before(lead: timedelta) -> datetime:
        counted_from = on_the_clock(start, zone) if lead % ONE_DAY else start.astimezone(zone)
        return on_the_clock(counted_from - lead, zone)

    return sorted({moment for moment in map(before, schedule.reminders) if moment > now})


def invitation_times(schedule: Schedule, zone: ZoneInfo, visit: Appointment) -> dict[str, datetime]:
    """When each of the visit's services is due again, at the hour at which the visit ended."""
    return {
        code: on_the_clock(visit.end.astimezone(zone) + own.due_again, zone)
        for code in schedule.parts_of(visit.service)
        if (own := schedule.services.get(code)) and own.due_again
    }
