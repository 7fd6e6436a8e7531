"""When a resource is at work: local hours turned into moments, whatever the clocks do."""

from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta, timezone
from functools import cache, lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from elo.domain.scheduling.parsing import DAY, DatedHours, Span
from elo.domain.scheduling.schedule import Resource, Schedule

ONE_DAY = timedelta(days=1)

_fixed_zone = cache(timezone)  # moments that share one compare several times faster


class Period(NamedTuple):
    """Half-open: it holds its start and not its end."""

    start: datetime
    end: datetime

    def overlaps(self, other: "Period") -> bool:
        return self.start < other.end and other.start < self.end


def on_the_clock(moment: datetime, zone: ZoneInfo) -> datetime:
    """Local time with a fixed offset, so that adding an hour to it adds sixty real minutes."""
    local = moment.astimezone(zone)
    return local.replace(tzinfo=_fixed_zone(local.utcoffset() or timedelta()), fold=0)


@lru_cache(maxsize=2048)  # a search asks for the same days' grid again and again
def moment_at(wall: datetime, zone: ZoneInfo) -> datetime | None:
    """When the clock shows this: never in a skipped hour, and the first time in a repeated one."""
    moment = on_the_clock(wall.replace(tzinfo=zone).astimezone(UTC), zone)
    return moment if moment.replace(tzinfo=None) == wall else None


def reached(day: date, minutes: int, zone: ZoneInfo) -> datetime:
    """When the clock first shows this many minutes after the day's midnight, or skips them."""
    wall = datetime.combine(day, time()) + timedelta(minutes=minutes)
    while not (moment := moment_at(wall, zone)):
        wall += timedelta(minutes=1)
    return moment


def whole_days(first: date, last: date, zone: ZoneInfo) -> Period:
    return Period(reached(first, 0, zone), reached(last, DAY, zone))


def days_between(first: date, last: date) -> Iterator[date]:
    return (first + ONE_DAY * n for n in range((last - first).days + 1))


@cache
def public_holidays(region: str) -> Container[date]:
    import holidays  # loads every country, so only for a tenant that asks

    country, _, subdivision = region.partition("-")
    try:
        return holidays.country_holidays(country, subdiv=subdivision or None)
    except NotImplementedError:
        cause = f"no holidays are known for {region}; write a code such as US, GB-SCT or DE-BY"
        raise ValueError(cause) from None


def shop_hours(schedule: Schedule, day: date) -> tuple[Span, ...]:
    """The hours at which the shop is open on a date, its breaks included."""
    if (dated := _hours_on(schedule.hours_on, day)) is not None:
        return dated
    return () if _is_shop_closed(schedule, day) else schedule.hours[day.weekday()]


def _hours_on(entries: Iterable[DatedHours], day: date) -> tuple[Span, ...] | None:
    return next((each.spans for each in entries if each.first <= day <= each.last), None)


def _is_shop_closed(schedule: Schedule, day: date) -> bool:
    is_holiday = schedule.holidays and day in public_holidays(schedule.holidays)
    return bool(is_holiday) or schedule.days_off.include(day)


def _hours_of(schedule: Schedule, resource: Resource, day: date) -> Sequence[Span]:
    """A resource with hours of its own works the part of them that a date's hours leave open."""
    if (own := _hours_on(resource.hours_on, day)) is not None:
        return own
    if resource.days_off.include(day) or (resource.rota and not resource.rota.is_on(day)):
        return ()
    usual = resource.hours[day.weekday()]
    if (dated := _hours_on(schedule.hours_on, day)) is None:
        return () if _is_shop_closed(schedule, day) else usual
    if resource.hours == schedule.hours:
        return dated
    common = (Span(max(a.start, b.start), min(a.end, b.end)) for a in usual for b in dated)
    return [span for span in common if span.start < span.end]


def shifts(schedule: Schedule, resource: Resource, day: date) -> list[Span]:
    """The day's hours less its breaks. Hours that pass midnight belong to the day they start on."""
    spans = list(_hours_of(schedule, resource, day))
    for shift in (-1, 0, 1):
        for pause in resource.breaks[(day.weekday() + shift) % 7]:
            start, end = pause.start + shift * DAY, pause.end + shift * DAY
            halves = ((Span(a, min(b, start)), Span(max(a, end), b)) for a, b in spans)
            spans = [half for pair in halves for half in pair if half.start < half.end]
    return spans


def at_work(
    schedule: Schedule, resource: Resource, first: date, last: date, zone: ZoneInfo
) -> list[Period]:
    """The shifts that start on these days."""
    return joined(
        Period(reached(day, span.start, zone), reached(day, span.end, zone))
        for day in days_between(first, last)
        for span in shifts(schedule, resource, day)
    )


def joined(periods: Iterable[Period]) -> list[Period]:
    """In order, with those that touch made one."""
    result: list[Period] = []
    for period in sorted(periods):
        if result and period.start <= result[-1].end:
            result[-1] = Period(result[-1].start, max(result[-1].end, period.end))
        else:
            result.append(period)
    return result
