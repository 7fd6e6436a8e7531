"""Expands one event, with its repeats and their exceptions, into occurrences."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Any, NamedTuple

import recurring_ical_events
from icalendar import Calendar, Component, Event, vBroken, vDDDLists, vDDDTypes, vRecur

from elo.calendars.result import Span
from elo.calendars.zones import Zones

ONE_DAY = timedelta(days=1)
_MARKS = ("TRANSP", "STATUS", "X-MICROSOFT-CDO-BUSYSTATUS")


class Occurrence(NamedTuple):
    span: Span
    is_busy: bool


class Series:
    """An event and the changes to single occurrences of it.

    It is expanded on the wall clock of its own zone, with every time made naive. The library would
    otherwise mistake a mix of zones and dates, and is slow with zones that a file defines.
    """

    def __init__(self, events: Sequence[Component], zones: Zones) -> None:
        self._events, self._zones = events, zones
        self.has_unknown_zone = False
        start = sound_values(events[0], "DTSTART")[0]
        self._clock: tzinfo = zones.home
        if isinstance(start.dt, datetime):
            own = self._zone_of(start) or zones.default or start.dt.tzinfo
            self._clock = own or zones.home

    def occurrences(self, window: Span, *, with_repeats: bool) -> Iterator[Occurrence]:
        """Yields those that are busy, and the all-day ones that are not."""
        calendar = Calendar()
        for event in self._events:
            calendar.add_component(self._naive_copy(event, with_repeats))
        for event in recurring_ical_events.of(calendar).between(*map(self._naive, window)):
            start, end = _midnight(event["DTSTART"].dt), _midnight(event["DTEND"].dt)
            is_all_day = start < end and start.time() == end.time() == time()
            marks = {str(event.get(key)).upper() for key in _MARKS}
            # Google marks all-day events free by default, a holiday as well as a birthday.
            is_absence = is_all_day and end - start > ONE_DAY
            is_busy = is_absence or not marks & {"TRANSPARENT", "FREE"}
            if start < end and "CANCELLED" not in marks and (is_busy or is_all_day):
                yield Occurrence(self._span(start, end), is_busy)

    def _span(self, start: datetime, end: datetime) -> Span:
        if self.has_unknown_zone:  # the hour is in doubt, so the whole day is taken
            last_day = (end - timedelta.resolution).date()
            start, end = _midnight(start.date()), _midnight(last_day + ONE_DAY)
        return self._in_utc(start), self._in_utc(end)

    def _in_utc(self, naive: datetime) -> datetime:
        return naive.replace(tzinfo=self._clock).astimezone(UTC)

    def _naive_copy(self, event: Component, with_repeats: bool) -> Event:
        values = {key: event[key] for key in ("UID", *_MARKS) if key in event}
        copy = Event(values | {"SEQUENCE": sequence_of(event)})
        times = {
            key: self._naive(value.dt, self._zone_of(value))
            for key in ("DTSTART", "DTEND", "DURATION", "RECURRENCE-ID")
            for value in sound_values(event, key)[:1]
        }
        start = times["DTSTART"]
        has_no_length = not isinstance(start, datetime) and times.get("DTEND") == start
        if has_no_length or any(key in ("DTEND", "DURATION") for key, _ in event.errors):
            times["DTEND"] = date(start.year, start.month, start.day) + ONE_DAY
        copy.update({key: vDDDTypes(value) for key, value in times.items()})
        for changed in sound_values(event, "RECURRENCE-ID"):
            copy["RECURRENCE-ID"].params["RANGE"] = changed.params.get("RANGE", "")
        if with_repeats:
            for key in ("RDATE", "EXDATE"):
                for days in sound_values(event, key):
                    zone = self._zone_of(days)
                    copy.add(key, vDDDLists([self._naive(each.dt, zone) for each in days.dts]))
            for rule in sound_values(event, "RRULE"):
                copy.add("RRULE", self._naive_rule(rule))
        return copy

    def _naive_rule(self, rule: vRecur) -> vRecur:
        if min(rule.get("INTERVAL", [1])) < 1:
            raise ValueError("the rule never moves on")
        naive = vRecur(rule)
        for until in rule.get("UNTIL", []):  # a date means the whole of that day
            is_timed = isinstance(until, datetime)
            naive["UNTIL"] = [self._naive(until) if is_timed else datetime.combine(until, time.max)]
        return naive

    def _naive(self, value: Any, zone: tzinfo | None = None) -> Any:
        """Returns a moment, or the moments of a period, as the series' clock shows them."""
        if isinstance(value, tuple):
            return tuple(self._naive(each, zone) for each in value)
        if not isinstance(value, datetime) or not (zone := zone or value.tzinfo):
            return value
        return value.replace(tzinfo=zone).astimezone(self._clock).replace(tzinfo=None)

    def _zone_of(self, value: Any) -> tzinfo | None:
        if not (name := value.params.get("TZID")):
            return None
        zone = self._zones.named(str(name))
        self.has_unknown_zone |= zone is None
        return zone or self._zones.home


def sound_values(component: Component, key: str) -> list[Any]:
    """Returns the values of a property that could be parsed."""
    values = component.get(key, [])
    listed = values if isinstance(values, list) else [values]
    return [each for each in listed if not isinstance(each, vBroken)]


def sequence_of(event: Component) -> int:
    return int(max(sound_values(event, "SEQUENCE"), default=0))


def _midnight(day: date) -> datetime:
    return day if isinstance(day, datetime) else datetime.combine(day, time())
