"""Collects a calendar's busy times. A faulty event is named, and blocks what is known of it."""

import signal
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, date, timedelta
from typing import NoReturn
from zoneinfo import ZoneInfo

from icalendar import Component

from elo.calendars import splitting
from elo.calendars.result import MAX_OCCURRENCES, CalendarContents, Span, UnreadableCalendar
from elo.calendars.series import Occurrence, Series, sequence_of, sound_values
from elo.calendars.zones import Zones
from elo.domain.scheduling import FEED_UID_SUFFIX

CPU_SECONDS_PER_EVENT = 1.5
MAX_RUNAWAYS = 3


class _Runaway(BaseException):
    """Not an Exception, or a library might catch it."""


def contents_of(file: bytes, window: Span, home: ZoneInfo) -> CalendarContents:
    """Runs only in a process of its own, since it sets a signal's handler."""
    file = splitting.unfolded(file)
    collector = _Collector(window, Zones(home, splitting.zone_name(file)))
    events = defaultdict(list)
    for kind, text in splitting.components(file, since=window[0].date() - timedelta(days=2)):
        if kind == "VTIMEZONE":
            collector.zones.define(text)
        elif kind == "VFREEBUSY":
            collector.add_periods(text)
        elif (event := collector.parsed(text)) is not None:
            events[str(event.get("UID", id(event)))].append(event)
    for uid, its_own in events.items():
        if not uid.endswith(FEED_UID_SUFFIX):
            for series in _series_among(its_own):
                collector.add_series(series)
    return collector.contents


def _series_among(events: list[Component]) -> list[list[Component]]:
    """Groups one UID's events. Of several originals, each with the highest SEQUENCE counts."""
    changes = [event for event in events if "RECURRENCE-ID" in event]
    originals = [event for event in events if "RECURRENCE-ID" not in event]
    newest = max(map(sequence_of, originals), default=0)
    return [[each, *changes] for each in originals if sequence_of(each) == newest] or [changes]


class _Collector:
    def __init__(self, window: Span, zones: Zones) -> None:
        self.window, self.zones = window, zones
        self.contents = CalendarContents([], [], [])
        self._runaways = 0

    def parsed(self, text: bytes) -> Component | None:
        try:
            event = Component.from_ical(text)
        except Exception:  # the libraries raise many kinds
            self.contents.faulty_events.append("an event cannot be read")
            return None
        if not _start_of(event):
            self._name(event, "has no start that can be read")
            return None
        if event.errors:
            self._name(event, "has a line that cannot be read")
        return event

    def add_periods(self, text: bytes) -> None:
        """A calendar that is shared as "free/busy only" may be nothing but a list of periods."""
        try:
            for period in sound_values(Component.from_ical(text), "FREEBUSY"):
                start, end = period.start.astimezone(UTC), period.end.astimezone(UTC)
                is_busy = period.params.get("FBTYPE", "BUSY").upper() != "FREE"
                if is_busy and start < self.window[1] and end > max(start, self.window[0]):
                    self.contents.busy.append((start, end))
        except Exception:
            raise UnreadableCalendar("its list of busy periods cannot be read") from None
        self._require_room()

    def add_series(self, events: Sequence[Component]) -> None:
        found: list[Occurrence] = []
        try:
            found = self._expanded(events, with_repeats=True)
        except (Exception, _Runaway) as error:
            is_runaway = isinstance(error, _Runaway | MemoryError)
            self._runaways += is_runaway
            self._name(events[0], "repeats too often" if is_runaway else "has a faulty repeat rule")
            with suppress(Exception, _Runaway):
                found = self._expanded(events, with_repeats=False)
        for span, is_busy in found:
            (self.contents.busy if is_busy else self.contents.free_days).append(span)
        self._require_room()

    def _expanded(self, events: Sequence[Component], *, with_repeats: bool) -> list[Occurrence]:
        with _cpu_limit(CPU_SECONDS_PER_EVENT):
            series = Series(events, self.zones)
            found = list(series.occurrences(self.window, with_repeats=with_repeats))
        if found and series.has_unknown_zone:
            self._name(events[0], "is in an unknown time zone, so its whole day is blocked")
        return found

    def _require_room(self) -> None:
        if len(self.contents.busy) + len(self.contents.free_days) > MAX_OCCURRENCES:
            raise UnreadableCalendar(f"it has over {MAX_OCCURRENCES} events within the horizon")
        if self._runaways > MAX_RUNAWAYS:
            raise UnreadableCalendar(f"over {MAX_RUNAWAYS} of its events repeat too often")

    def _name(self, event: Component, fault: str) -> None:
        uid = "".join(filter(str.isprintable, str(event.get("UID", "with no UID"))[:80]))
        day = f" of {start:%Y-%m-%d}" if (start := _start_of(event)) else ""
        self.contents.faulty_events.append(f"the event {uid}{day} {fault}")


def _start_of(event: Component) -> date | None:
    return next((v.dt for v in sound_values(event, "DTSTART") if isinstance(v.dt, date)), None)


@contextmanager
def _cpu_limit(seconds: float) -> Iterator[None]:
    def stop(*_: object) -> NoReturn:
        raise _Runaway

    signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
