"""When a customer would come, as a constraint that later words can narrow."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Literal, NamedTuple, Self

from elo.domain.values import Brief

_SEARCHED_DAYS = 62  # on either side of a day, for another with a given number


class Day(Brief):
    """A day as it was said. A weekday or a number alone may mean another than the coming one."""

    on: date
    """The first such day from today."""
    said: Literal["date", "weekday", "number"] = "date"

    def includes(self, day: date) -> bool:
        return day.weekday() == self.on.weekday() if self.said == "weekday" else day == self.on


class Hours(Brief):
    """A part of the day. It holds its start and not its end."""

    start: time = time.min
    end: time = time.max

    def includes(self, moment: time) -> bool:
        return self.start <= moment < self.end

    def within(self, other: "Hours") -> "Hours | None":
        start, end = max(self.start, other.start), min(self.end, other.end)
        return Hours(start=start, end=end) if start < end else None


class Anchor(NamedTuple):
    """What words such as "the 4th", "later" and "same time" are relative to."""

    today: date
    start: datetime | None = None  # of the time that was last spoken of, on the tenant's clock
    end: datetime | None = None
    offered: tuple[datetime, ...] = ()


class When(Brief):
    """Every part that is given must hold. Of several days, times or hours, any one will do."""

    days: tuple[Day, ...] = ()
    first_day: date | None = None
    last_day: date | None = None
    times: tuple[time, ...] = ()
    hours: tuple[Hours, ...] = ()
    done_by: time | None = None
    refused: tuple["When", ...] = ()
    order: Literal["soonest", "latest"] | None = None
    near: time | None = None
    """A time that was wanted and could not be had."""

    # These are relative to an anchor, and `narrowed` turns them into the above.
    days_on: int | None = None
    """0 is the same day, 1 the day after and -7 a week before."""
    minutes_on: int | None = None
    direction: Literal["earlier", "later"] | None = None
    is_right_after: bool = False
    is_another_day: bool = False

    @classmethod
    def at(cls, start: datetime) -> Self:
        return cls(days=(Day(on=start.date()),), times=(start.time(),))

    @property
    def day(self) -> date | None:
        return self.days[0].on if len(self.days) == 1 else None

    @property
    def hour(self) -> time | None:
        return self.times[0] if len(self.times) == 1 else None

    @property
    def start(self) -> datetime | None:
        """The one moment that it names, if it does."""
        return datetime.combine(self.day, self.hour) if self.day and self.hour else None

    @property
    def names_days(self) -> bool:
        return bool(self.days or self.first_day or self.last_day)

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def allows_day(self, day: date) -> bool:
        is_named = not self.days or any(each.on == day for each in self.days)
        return is_named and (self.first_day or day) <= day <= (self.last_day or day)

    def allows(self, start: datetime, end: datetime) -> bool:
        moment = start.time()
        return (
            self.allows_day(start.date())
            and (not self.times or moment in self.times)
            and (not self.hours or any(each.includes(moment) for each in self.hours))
            and (not self.done_by or end.time() <= self.done_by)
            and not any(each.covers(start.date(), moment) for each in self.refused)
            and not any(each._begins_during(start, end) for each in self.refused)
        )

    def covers(self, day: date | None, moment: time | None) -> bool:
        """Whether a refusal of this rules out that day and time. None stands for any."""
        if self.names_days:
            is_named = day and (not self.days or any(each.includes(day) for each in self.days))
            if not (day and is_named and (self.first_day or day) <= day <= (self.last_day or day)):
                return False
        if not (self.times or self.hours):
            return self.names_days
        return moment is not None and (
            moment in self.times or any(each.includes(moment) for each in self.hours)
        )

    def _begins_during(self, start: datetime, end: datetime) -> bool:
        """One who works from nine cannot have an hour from half past eight."""
        edges = (each.start for each in self.hours if start.time() < each.start < end.time())
        return any(self.covers(start.date(), edge) for edge in edges)

    def or_else(self, other: "When") -> "When":
        """Either as a whole: "weekday evenings or Saturday morning" has no weekday morning."""
        both = self.joined(other)
        if not all(each.days and (each.times or each.hours) for each in (self, other)):
            return both
        crossed = (one._without_hours_of(two) for one, two in ((self, other), (other, self)))
        both = both.but(refused=(*both.refused, *(each for each in crossed if each)))
        if bool(self.times) != bool(other.times):
            return both.but(times=(), hours=(*self._as_hours, *other._as_hours))
        return both.but(hours=(*self.hours, *other.hours))

    def _without_hours_of(self, other: "When") -> "When | None":
        """Its own days at those hours of the other's that are not its own too."""
        days = tuple(each for each in self.days if each not in other.days)
        hours = tuple(e for e in other._as_hours if not _overlap((e,), self._as_hours))
        return When(days=days, hours=hours) if days and hours else None

    @property
    def _as_hours(self) -> tuple[Hours, ...]:
        return (*self.hours, *(Hours(start=at, end=a_minute_after(at)) for at in self.times))

    def joined(self, other: "When") -> "When":
        """Both as one, where a single message gives them: "Tuesday or Thursday, after 4"."""
        hours = _overlap(self.hours, other.hours) or (*self.hours, *other.hours)
        return self.but(
            **{name: getattr(other, name) for name in other.model_dump(exclude_defaults=True)}
            | {
                "days": _once(*self.days, *other.days),
                "times": _once(*self.times, *other.times),
                "hours": hours,
                "refused": (*self.refused, *other.refused),
            }
        )

    def narrowed(self, newer: "When", anchor: Anchor) -> "When":
        """Applies later words to this. What they do not speak of stays, and a limit lasts."""
        newer = newer._made_absolute(self, anchor)
        result = self._without(newer.refused)
        if newer.names_days:
            result = result.but(days=newer.days, first_day=newer.first_day, last_day=newer.last_day)
        if newer.times:
            hours = newer.hours or result.hours_around(newer.times)
            result = result.but(times=newer.times, hours=hours, done_by=None, order=None)
        elif newer.hours or newer.done_by or newer.order:
            hours = _overlap(result.hours, newer.hours) or newer.hours or result.hours
            done_by = newer.done_by or (None if newer.hours else result.done_by)
            result = result.but(times=(), hours=hours, done_by=done_by, near=newer.near)
            result = result.but(order=newer.order)
        still_refused = (each for each in self.refused if not newer._withdraws(each))
        return result.but(refused=_once(*still_refused, *newer.refused))

    def hours_around(self, times: Iterable[time]) -> tuple[Hours, ...]:
        """Returns its hours, unless one of these times lies outside them and so withdraws them."""
        are_within = all(any(each.includes(at) for each in self.hours) for at in times)
        return self.hours if are_within else ()

    def _without(self, refusals: Iterable["When"]) -> "When":
        days, times, hours = self.days, self.times, self.hours
        for each in refusals:
            if each.names_days and (each.times or each.hours):  # that hour of that day
                times = tuple(at for at in times if not each.covers(self.day, at))
                continue
            days = tuple(day for day in days if not each.covers(day.on, None))
            times = tuple(at for at in times if not each.covers(None, at))
            hours = tuple(part for part in hours if part not in each.hours)
        return self.but(days=days, times=times, hours=hours)

    def _withdraws(self, refusal: "When") -> bool:
        moments: list[time | None] = [*self.times, *(each.start for each in self.hours)]
        days: list[date | None] = [each.on for each in self.days]
        return any(
            refusal.covers(day, moment) for day in days or [None] for moment in moments or [None]
        )

    def _made_absolute(self, older: "When", anchor: Anchor) -> "When":
        when = self.but(
            days=tuple(Day(on=on) for day in self.days for on in self._meant(day, older, anchor)),
            refused=tuple(each._with_numbers_resolved(anchor) for each in self.refused),
        )
        base = anchor.start or next(iter(anchor.offered), None)
        day = base.date() if base else older.day or anchor.today
        if self.days_on is not None:
            starts = [each.on for each in when.days] or [day]
            when = when.but(days=tuple(Day(on=each + timedelta(self.days_on)) for each in starts))
        if self.is_another_day:
            gone = {each.date() for each in anchor.offered} or {day}
            refusal = When(days=tuple(Day(on=each) for each in sorted(gone)))
            when = when.but(refused=(*when.refused, refusal))
        if base and (self.is_right_after or self.minutes_on is not None):
            start = anchor.end or base if self.is_right_after else base
            start += timedelta(minutes=self.minutes_on or 0)
            keeps_days = when.names_days or (start == base and older.names_days)
            days = when.days if keeps_days else (Day(on=start.date()),)
            return when.but(days=days, times=(start.time(),))
        is_bare = not ((when.names_days and self.days_on != 0) or when.times or when.hours)
        return when._shifted(anchor, is_bare) if self.direction else when

    def _shifted(self, anchor: Anchor, is_bare: bool) -> "When":
        """ "Later" with no amount is after what was offered, and otherwise as late as can be."""
        is_later = self.direction == "later"
        spoken_of = [each.time() for each in anchor.offered or filter(None, [anchor.start])]
        if self.times or self.hours or (not (is_bare or is_later) and anchor.start):
            return self
        if not (is_bare and spoken_of):
            return self if is_later and anchor.start else self.but(order=_ORDERS[is_later])
        edge = max(spoken_of) if is_later else min(spoken_of)
        hours = Hours(start=a_minute_after(edge)) if is_later else Hours(end=edge)
        return self.but(hours=(hours,), near=edge if len(spoken_of) == 1 else None)

    def _with_numbers_resolved(self, anchor: Anchor) -> "When":
        days = (
            Day(on=self._resolved(day, self, anchor)) if day.said == "number" else day
            for day in self.days
        )
        return self.but(days=tuple(days))

    def _meant(self, day: Day, older: "When", anchor: Anchor) -> list[date]:
        """ "A Saturday in February" is any of them."""
        if not (self.first_day and self.last_day):
            return [self._resolved(day, older, anchor)]
        length = (self.last_day - self.first_day).days + 1
        within = (self.first_day + timedelta(step) for step in range(length))
        return [*filter(day.includes, within)] or [self._resolved(day, self, anchor)]

    def _resolved(self, day: Day, week: "When", anchor: Anchor) -> date:
        """The day that was offered, or is in the week spoken of, or else the nearest."""
        if day.said == "date":
            return day.on

        def fits(other: date) -> bool:
            return day.includes(other) if day.said == "weekday" else other.day == day.on.day

        centre = week.first_day or (anchor.start.date() if anchor.start else week.day)
        around = range(-_SEARCHED_DAYS, _SEARCHED_DAYS) if centre else ()
        near = [(centre or day.on) + timedelta(step) for step in sorted(around, key=abs)]
        if week.first_day or self.direction == "later":
            near = [each for each in near if centre and each >= centre]
        offered = [] if week is self else [each.date() for each in anchor.offered]
        is_today_meant = day.said == "number" or centre == anchor.today
        coming = [e for e in near if e > anchor.today or (e == anchor.today and is_today_meant)]
        return next((e for e in (*offered, *coming) if e >= anchor.today and fits(e)), day.on)


_ORDERS = {False: "soonest", True: "latest"}


def a_minute_after(moment: time) -> time:
    return (datetime.combine(date.min, moment) + timedelta(minutes=1)).time()


def _overlap(ones: tuple[Hours, ...], others: tuple[Hours, ...]) -> tuple[Hours, ...]:
    return tuple(filter(None, (one.within(other) for one in ones for other in others)))


def _once(*items: object) -> tuple[object, ...]:
    return tuple(dict.fromkeys(items))
