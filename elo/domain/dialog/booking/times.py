"""Which free times to offer for a wish."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from heapq import merge
from itertools import groupby, islice
from typing import Literal, NamedTuple
from uuid import UUID

from elo.domain.dialog.booking.memory import Wish
from elo.domain.scheduling.appointments import Slot
from elo.domain.scheduling.diary import Diary, Obstacle
from elo.domain.scheduling.schedule import Service

MOST_OFFERED = 3  # as many buttons as every messenger shows

_SEARCHED_FOR_HOURS = timedelta(days=14)  # since "after 9pm" may never be free


class Times(NamedTuple):
    slots: Sequence[Slot]
    lack: Literal["none_then", "none_that_day"] | None = None  # why they are not as wished


@dataclass(frozen=True)
class Search:
    """The free times for one visit, with any of `staff` if some were asked for."""

    diary: Diary
    service: Service
    staff: Sequence[str] = ()
    ignoring: UUID | None = None

    def at(self, start: datetime) -> Slot | Obstacle:
        found = [
            self.diary.slot_at(self.service, start, staff=each, ignoring=self.ignoring)
            for each in self._anyone
        ]
        return min(found, key=lambda each: (not isinstance(each, Slot), each == "nobody"))

    @property
    def is_anybody_able(self) -> bool:
        return all(self.diary.schedule.able_to(self.service, kind) for kind in self.service.needs)

    def is_anybody_in(self, start: datetime) -> bool:
        """The shop may be open while those who do this service are away."""
        anything = self.diary.schedule.service(None, self.service.length)
        return self.diary.slot_at(anything, start) != "closed"

    def is_full(self, day: date) -> bool:
        return not any(self._free(day, day))

    def best_for(self, wish: Wish) -> Times:
        """As wished; else the same hours on a later day; else the nearest of the next free day."""
        today = self.diary.now.date()
        first = max(wish.first_day or today, today)
        last = wish.last_day or wish.first_day
        reach = first + _SEARCHED_FOR_HOURS
        if slots := self._chosen(wish, first, last or (reach if wish.has_hours else None)):
            return Times(slots)
        is_open = wish.has_hours and any(self._free(first, last))
        lack: Literal["none_then", "none_that_day"] = "none_then" if is_open else "none_that_day"
        if wish.has_hours and last and (slots := self._chosen(wish.on(None), first, reach)):
            return Times(slots, lack)
        edge = wish.near or wish.earliest or wish.before
        return Times(
            self._chosen(Wish(near=edge, order=wish.order, not_on=wish.not_on), first, None), lack
        )

    def _chosen(self, wish: Wish, first: date, last: date | None) -> list[Slot]:
        allowed = (each for each in self._free(first, last) if wish.allows(each.start))
        if wish.order == "soonest":
            return list(islice(allowed, MOST_OFFERED))
        days = (list(slots) for _, slots in groupby(allowed, lambda slot: slot.start.date()))
        if not wish.last_day:
            return _of_one_day(next(days, []), wish)
        some = [_of_one_day(each, wish) for each in islice(days, MOST_OFFERED)]
        turns = [some[n * len(some) // MOST_OFFERED] for n in range(MOST_OFFERED) if some]
        return list(dict.fromkeys(day[min(n, len(day) - 1)] for n, day in enumerate(turns)))

    def _free(self, first: date, last: date | None) -> Iterator[Slot]:
        start, end = self.diary.day(first, last)
        each_ones = (
            self.diary.free_slots(
                self.service, start, end if last else None, staff=each, ignoring=self.ignoring
            )
            for each in self._anyone
        )
        in_order = merge(*each_ones, key=lambda slot: slot.start)
        return (next(same) for _, same in groupby(in_order, lambda slot: slot.start))

    @property
    def _anyone(self) -> Iterable[str | None]:
        return self.staff or [None]


def _of_one_day(slots: list[Slot], wish: Wish) -> list[Slot]:
    if near := wish.near:
        nearest = sorted(slots, key=lambda slot: abs(_minutes(slot.start.time()) - _minutes(near)))
        return sorted(nearest[:MOST_OFFERED], key=lambda slot: slot.start)
    if wish.order == "latest" or len(slots) <= MOST_OFFERED:
        return slots[-MOST_OFFERED:]
    return [slots[len(slots) * share // MOST_OFFERED] for share in range(MOST_OFFERED)]


def _minutes(moment: time) -> int:
    return moment.hour * 60 + moment.minute
