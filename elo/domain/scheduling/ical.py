"""iCalendar, out and in. Its libraries are large, so import this only where it is used."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.opening import ONE_DAY, Period, joined
from elo.domain.scheduling.schedule import Schedule

MAX_OCCURRENCES = 20_000

_OURS = "@elo"  # ends the UID of each event in a feed


class Unreadable(ValueError):
    """Its message holds none of the calendar's own text."""


def feed(
    title: str, schedule: Schedule, language: str, entries: Iterable[Appointment], now: datetime
) -> bytes:
    calendar = icalendar.Calendar()
    for key, value in {"prodid": "-//elo//diary//EN", "version": "2.0"}.items():
        calendar.add(key, value)
    calendar.add("x-wr-calname", title)
    for entry in entries:
        what = "Blocked" if entry.is_block else schedule.service(entry.service).name(language)
        lines = [", ".join(schedule.names_of(entry.resources, language)), entry.phone, *entry.notes]
        properties = {
            "uid": f"{entry.id}{_OURS}",
            "sequence": entry.sequence,
            "dtstamp": now.astimezone(UTC),
            "dtstart": entry.start.astimezone(UTC),
            "dtend": entry.end.astimezone(UTC),
            "summary": f"{entry.name}: {what}" if entry.name else what,
            "description": "\n".join(filter(None, lines)),
            "status": "CANCELLED" if entry.status == "cancelled" else "CONFIRMED",
        }
        event = icalendar.Event()
        for key, written in properties.items():
            event.add(key, written)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def busy_in(text: str, window: Period, zone: ZoneInfo) -> list[Period]:
    """Days, and times with no zone, are on the tenant's clock. Copies of our own do not count."""
    try:
        return joined(_occurrences(text, window, zone))
    except Unreadable:
        raise
    except Exception:  # the libraries raise many kinds, and quote what they could not read
        raise Unreadable("the reply is not a calendar that can be read") from None


def _occurrences(text: str, window: Period, zone: ZoneInfo) -> list[Period]:
    if not text.lstrip().upper().startswith("BEGIN:VCALENDAR"):
        raise Unreadable("the reply is not an iCalendar file")
    calendar = icalendar.Calendar.from_ical(text.encode())  # as text it could be taken for a path
    for event in calendar.walk("VEVENT"):
        if any(often in str(event.get("rrule", "")) for often in ("SECONDLY", "MINUTELY")):
            raise Unreadable("an event repeats more often than hourly")
    events = recurring_ical_events.of(calendar)
    periods: list[Period] = []
    start = window.start.astimezone(zone) - ONE_DAY
    while start < window.end:  # by the month, so that too many are noticed early
        end = start + timedelta(days=31)
        periods += (
            Period(_moment(event["dtstart"].dt, zone), _moment(event["dtend"].dt, zone))
            for event in events.between(start, end)
            if _is_busy(event)
        )
        if len(periods) > MAX_OCCURRENCES:
            raise Unreadable(f"it has more than {MAX_OCCURRENCES} events within the horizon")
        start = end
    return [period for period in periods if period.start < period.end]


def _is_busy(event: icalendar.Event) -> bool:
    marks = (event.get(key, "") for key in ("transp", "status", "x-microsoft-cdo-busystatus"))
    is_free = {str(mark).upper() for mark in marks} & {"TRANSPARENT", "CANCELLED", "FREE"}
    return not is_free and not str(event.get("uid", "")).endswith(_OURS)


def _moment(written: date, zone: ZoneInfo) -> datetime:
    moment = written if isinstance(written, datetime) else datetime.combine(written, time())
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).astimezone(UTC)
