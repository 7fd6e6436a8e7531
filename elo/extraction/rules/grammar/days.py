"""Calendar arithmetic on days that are only partly named."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal, NamedTuple

from dateutil.easter import EASTER_ORTHODOX, EASTER_WESTERN, easter
from dateutil.relativedelta import relativedelta

LAST = -1
_YEARS_SEARCHED = 9  # the longest wait for February 29
_DAYS_IN = {"day": 1, "night": 1, "week": 7, "fortnight": 14}
_MONTHS_IN = {"month": 1, "year": 12}
_EASTERS: dict[str, Literal[2, 3]] = {"easter": EASTER_WESTERN, "orthodox": EASTER_ORTHODOX}


class Span(NamedTuple):
    """A length of time, in the units that were said."""

    months: int = 0
    days: int = 0
    workdays: int = 0

    @classmethod
    def of(cls, count: float, unit: str) -> "Span":
        if unit == "workday":
            return cls(workdays=int(count))
        months, rest = divmod(count * _MONTHS_IN.get(unit, 0), 1)
        return cls(int(months), int(count * _DAYS_IN.get(unit, 0) + rest * 30))

    def plus(self, other: "Span") -> "Span":
        return Span(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def after(self, day: date, sign: int = 1) -> date:
        day += relativedelta(months=sign * self.months, days=sign * self.days)
        for _ in range(self.workdays):
            day += timedelta(sign)
            while day.weekday() > 4:
                day += timedelta(sign)
        return day


class Day(NamedTuple):
    """As much of a date as was said."""

    day: int | None = None
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    which: int | None = None  # of that weekday in the month, or LAST
    feast: str | None = None  # a kind of Easter
    plus: int = 0  # days

    @classmethod
    def of(cls, exact: date) -> "Day":
        return cls(exact.day, exact.month, exact.year)

    @classmethod
    def holiday(cls, code: str) -> "Day":
        """From its code in calendar.yaml."""
        rule, _, plus = code.partition("+")
        if rule in _EASTERS:
            return cls(feast=rule, plus=int(plus or 0))
        month, *rest = (LAST if part == "last" else int(part) for part in rule.split("-"))
        if len(rest) == 1:
            return cls(rest[0], month)
        return cls(month=month, weekday=rest[0], which=rest[1], plus=int(plus or 0))

    def next_from(self, floor: date) -> date | None:
        """The first such date from `floor` on; with a year, that date. None if there is none."""
        if self.weekday is not None and not (self.day or self.month):
            return floor + timedelta((self.weekday - floor.weekday()) % 7)
        return next((found for found in self._dates(floor) if self.year or found >= floor), None)

    def fits(self, found: date) -> bool:
        """Whether the weekday, if one was said beside the date, is that date's."""
        return bool(self.which) or self.weekday in (None, found.weekday())

    def _dates(self, floor: date) -> Iterator[date]:
        years = [self.year] if self.year else range(floor.year, floor.year + _YEARS_SEARCHED)
        for year in years:
            if self.feast:
                yield easter(year, _EASTERS[self.feast]) + timedelta(self.plus)
                continue
            for month in [self.month] if self.month is not None else range(1, 13):
                if 1 <= month <= 12 and (found := self._in_month(year, month)):
                    yield found + timedelta(self.plus)

    def _in_month(self, year: int, month: int) -> date | None:
        first_weekday, length = monthrange(year, month)
        day = length if self.day == LAST else self.day or 0
        if self.which and self.weekday is not None:
            days = range(1 + (self.weekday - first_weekday) % 7, length + 1, 7)
            day = days[-1] if self.which == LAST else days[0] + 7 * (self.which - 1)
        if not 1 <= day <= length:
            return None
        found = date(year, month, day)
        # A weekday only settles the month; beside a named one, `fits` tells a slip.
        return found if self.month or self.weekday in (None, found.weekday()) else None


def in_week_of(day: date, weekday: int) -> date:
    return day + timedelta(weekday - day.weekday())
