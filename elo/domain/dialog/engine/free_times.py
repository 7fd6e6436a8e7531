"""Which free times to offer for a wish."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from heapq import merge
from itertools import groupby, islice
from typing import Literal, NamedTuple
from uuid import UUID

from elo.domain.dialog.prompts import MOST_OFFERED
from elo.domain.facts.when import When
from elo.domain.scheduling.appointments import Slot
from elo.domain.scheduling.diary import Diary, Obstacle
from elo.domain.scheduling.opening import days_between, shifts, shop_hours
from elo.domain.scheduling.schedule import Service

_SEARCHED_FOR_HOURS = timedelta(days=14)  # since "after 9pm" may never be free


class Times(NamedTuple):
    slots: Sequence[Slot]
    lack: Literal["none_then", "none_that_day"] | None = None  # why they are not as wished


@dataclass(frozen=True)
class FreeTimes:
    """The free times for one visit, with any of `staff` if some were asked for."""

    diary: Diary
    service: Service
    staff: Sequence[str] = ()
    moving: UUID | None = None
    usual_staff: Sequence[str] = ()  # who has the visit now, and keeps it if free

    @property
    def _each_one(self) -> Sequence[str | None]:
        return self.staff or (None,)

    def at(self, start: datetime) -> Slot | Obstacle:
        kept = [code for code in self.usual_staff if not self.staff or code in self.staff]
        obstacles = []
        for each in (*kept, *self._each_one):
            found = self.diary.slot_at(self.service, start, staff=each, ignoring=self.moving)
            if isinstance(found, Slot):
                return found
            obstacles.append(found)
        return min(obstacles[len(kept) :], key=lambda each: each == "nobody")

    def is_anybody_in(self, start: datetime) -> bool:
        """Whether the shop is open, though those who do this service may be away."""
        anything = self.diary.schedule.service(None, self.service.length)
        minute = _minutes(start.time())
        hours = shop_hours(self.diary.schedule, start.date())
        is_open = any(opens <= minute < closes for opens, closes in hours)
        return is_open or self.diary.slot_at(anything, start) != "closed"

    def is_shut_on(self, day: date) -> bool:
        """Whether the shop is closed for the whole day, and nobody has hours of their own."""
        schedule = self.diary.schedule
        at_work = (shifts(schedule, each, day) for each in schedule.resources.values())
        return not (shop_hours(schedule, day) or any(at_work))

    def best_for(self, when: When) -> Times:
        """As wished; else other hours of those days, or those hours later on; else the nearest."""
        if slots := self._chosen(when):
            return Times(slots)
        first, last = self._days_of(when)
        edges = [*when.times, *filter(None, [when.near]), *(each.start for each in when.hours)]
        any_hour = When(near=next(iter(edges), when.done_by), refused=when.refused)
        on_those_days = any_hour.but(days=when.days, first_day=first, last_day=last)
        other_hours = self._chosen(on_those_days) if _has_hours(when) else []
        other_days = when.but(days=(), first_day=first, last_day=None)
        is_in_a_hurry = when.day == self.diary.now.date() and edges[:1] == [time.min]
        slots = (
            (other_hours if when.times or is_in_a_hurry else [])
            or (self._chosen(other_days) if when.names_days else [])
            or other_hours
            or self._chosen(any_hour.but(first_day=first))
            or self._chosen(When(first_day=first))
            or self._chosen(When())
        )
        return Times(slots, "none_then" if other_hours else "none_that_day")

    def has_any(self, when: When) -> bool:
        return any(self._allowed(when))

    def _days_of(self, when: When) -> tuple[date, date | None]:
        named = [each.on for each in when.days]
        first = max(self.diary.now.date(), min(named, default=when.first_day or date.min))
        last = max(named, default=when.last_day)
        return first, last or (first + _SEARCHED_FOR_HOURS if _has_hours(when) else None)

    def _allowed(self, when: When) -> Iterator[Slot]:
        first, last = self._days_of(when)
        found = self._at_times(when, first, last) if when.times else self._free(first, last)
        return (each for each in found if when.allows(each.start, each.end))

    def _chosen(self, when: When) -> list[Slot]:
        allowed = self._allowed(when)
        if when.order == "soonest":
            return list(islice(allowed, MOST_OFFERED))
        by_day = (list(slots) for _, slots in groupby(allowed, lambda slot: slot.start.date()))
        is_from_a_day = when.first_day and not (when.last_day or when.times)
        days = [
            _of_one_day(each, when) for each in islice(by_day, 1 if is_from_a_day else MOST_OFFERED)
        ]
        turns = [days[n * len(days) // MOST_OFFERED] for n in range(MOST_OFFERED) if days]
        spread = (day[min(n, len(day) - 1)] for n, day in enumerate(turns))
        return list({each.start: each for each in spread}.values())

    def _at_times(self, when: When, first: date, last: date | None) -> Iterator[Slot]:
        """A time that is named may lie between those that are offered."""
        last = min(last or first, first + _SEARCHED_FOR_HOURS * 2)
        for day in filter(when.allows_day, days_between(first, last)):
            found = (self.at(datetime.combine(day, each)) for each in sorted(when.times))
            yield from (each for each in found if isinstance(each, Slot))

    def _free(self, first: date, last: date | None) -> Iterator[Slot]:
        start, end = self.diary.day(first, last)
        each_ones = (
            self.diary.free_slots(
                self.service, start, end if last else None, staff=each, ignoring=self.moving
            )
            for each in self._each_one
        )
        in_order = merge(*each_ones, key=lambda slot: slot.start)
        return (next(same) for _, same in groupby(in_order, lambda slot: slot.start))


def _has_hours(when: When) -> bool:
    return bool(when.times or when.hours or when.done_by)


def _of_one_day(slots: list[Slot], when: When) -> list[Slot]:
    if near := when.near:
        nearest = sorted(slots, key=lambda slot: abs(_minutes(slot.start.time()) - _minutes(near)))
        return sorted(nearest[:MOST_OFFERED], key=lambda slot: slot.start)
    if when.order == "latest" or len(slots) <= MOST_OFFERED:
        return slots[-MOST_OFFERED:]
    return [slots[len(slots) * share // MOST_OFFERED] for share in range(MOST_OFFERED)]


def _minutes(moment: time) -> int:
    return moment.hour * 60 + moment.minute
