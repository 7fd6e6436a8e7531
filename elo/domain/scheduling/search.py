"""Finds who and what is free for a service at each start within one window of time."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cached_property
from itertools import islice, permutations
from typing import Literal
from zoneinfo import ZoneInfo

from elo.domain.caching import unlocked_cached_property
from elo.domain.scheduling import opening
from elo.domain.scheduling.appointments import Part, Slot
from elo.domain.scheduling.opening import ONE_DAY, Period
from elo.domain.scheduling.pricing import sum_of
from elo.domain.scheduling.schedule import Resource, Schedule, Service

Obstacle = Literal["past", "too_soon", "too_far", "nobody", "closed", "too_late", "taken"]
"""Why a time is not free. `nobody` does the service, or not the one who was asked for; `closed`
is also a break, a day off or an hour that the clocks skip; `too_late` is to finish in time."""

Busy = Mapping[str, Sequence[Period]]  # by resource

_MOST_ORDERS = 24  # in which a shared visit's parts are tried

_Test = Callable[[str, Period, timedelta], bool]  # of a resource, for a period and its buffer


@dataclass(frozen=True)
class _Job:
    """A whole visit, or one part of a shared one, with those who can do it by kind."""

    service: Service
    able: dict[str, list[Resource]]
    staff: str | None  # who must take part

    def staffed(self, start: datetime, passes: _Test) -> tuple[str, ...]:
        """One resource for each need, or none. Each length that the staff take is tried."""
        return next(filter(None, (self._team(start, each, passes) for each in self._lengths)), ())

    @cached_property
    def _lengths(self) -> list[timedelta]:
        staff = (each.code for able in self.able.values() for each in able if each.is_staff)
        own = dict.fromkeys(self.service.length_with([code]) for code in staff)
        return list(own) or [self.service.length]

    def _team(self, start: datetime, length: timedelta, passes: _Test) -> tuple[str, ...]:
        service, period = self.service, Period(start, start + length)
        team: list[str] = []
        for kind, able in self.able.items():
            needed = service.needs.count(kind)
            in_time = (r.code for r in able if service.lengths.get(r.code, length) <= length)
            found = list(islice((c for c in in_time if passes(c, period, service.buffer)), needed))
            if len(found) < needed:
                return ()
            team += found
        return tuple(team) if self.staff in (None, *team) else ()


@dataclass
class Search:
    """It reads the diary once, and not at all if the shop is closed."""

    schedule: Schedule
    zone: ZoneInfo
    service: Service
    window: Period
    staff: str | None
    read_busy: Callable[[Period], Busy]
    not_for_sale: Collection[str]
    outside_hours: bool
    _at_work: dict[str, list[Period]] = field(default_factory=dict)

    def starts(self) -> list[datetime]:
        """The grid follows the shifts of the first kind that a job needs."""
        leading: dict[str, Resource] = {}
        for job in self._jobs:
            able = next(iter(job.able.values()), [])
            leading |= {r.code: r for r in [r for r in able if r.code == job.staff] or able}
        step = self.schedule.step // timedelta(minutes=1)
        walls = {
            datetime.combine(day, time()) + timedelta(minutes=minute)
            for day in opening.days_between(*self._days)
            for span in {s for r in leading.values() for s in opening.shifts(self.schedule, r, day)}
            for minute in range(span.start, span.end, step)
        }
        moments = filter(None, (opening.moment_at(wall, self.zone) for wall in walls))
        return sorted(each for each in moments if self.window.start <= each < self.window.end)

    def free_at(self, start: datetime) -> Slot | None:
        if not (planned := self._plan(start, self._is_available)):
            return None
        parts, last = [part for part, _ in planned], planned[-1][0]
        return Slot(
            service=self.service.code,
            start=start,
            end=opening.on_the_clock(start + last.after + last.length, self.zone),
            buffer=self.service.buffer,
            resources=tuple(dict.fromkeys(code for part in parts for code in part.resources)),
            parts=tuple(parts) if len(parts) > 1 else (),
            price=sum_of([job.service.price_with(part.resources) for part, job in planned]),
        )

    def obstacle_at(self, start: datetime) -> Obstacle:
        def has_begun(code: str, period: Period, buffer: timedelta) -> bool:
            return self._works(code, Period(period.start, period.start + timedelta.resolution))

        if not self._plan(start, lambda *_: True):
            return "nobody"
        if not self._plan(start, has_begun):
            return "closed"
        if not self._plan(start, lambda code, period, _: self._works(code, period)):
            return "too_late"
        return "taken"

    @cached_property
    def _jobs(self) -> list[_Job]:
        """In a shared visit, whoever was asked for does every part that they can."""
        schedule, asked = self.schedule, self.schedule.resources.get(self.staff or "")
        if self.staff and not (asked and asked.does_any_of(self.service)):
            return []
        if not schedule.is_shared(self.service, self.staff):
            return [self._job(self.service, self.staff)]
        return [
            self._job(part, self.staff if asked and asked.does(part.code) else None)
            for part in self.service.parts
        ]

    def _job(self, service: Service, staff: str | None) -> _Job:
        able = {
            kind: sorted(self.schedule.able_to(service, kind), key=lambda r: r.code != staff)
            for kind in service.needs
        }
        return _Job(service, able, staff)

    def _plan(self, start: datetime, passes: _Test) -> list[tuple[Part, _Job]]:
        """The jobs back to back, in the first order in which each finds its team."""
        for order in islice(permutations(self._jobs), _MOST_ORDERS):
            if len(planned := list(_in_turn(order, start, passes))) == len(order):
                return planned
        return []

    @cached_property
    def _days(self) -> tuple[date, date]:
        """The first is the day before the window, for a night shift."""
        first, last = self.window.start, self.window.end + self._longest
        return first.astimezone(self.zone).date() - ONE_DAY, last.astimezone(self.zone).date()

    @cached_property
    def _longest(self) -> timedelta:
        return sum((job.service.length for job in self._jobs), timedelta())

    @unlocked_cached_property
    def _busy(self) -> dict[str, list[Period]]:
        reach = self.window.end + self._longest + self.service.buffer
        busy = self.read_busy(Period(self.window.start, reach))
        return {code: opening.joined(periods) for code, periods in busy.items()}

    def _is_available(self, code: str, period: Period, buffer: timedelta) -> bool:
        if code in self.not_for_sale or not self._works(code, period):
            return False
        taken = self._busy.get(code, [])
        begun = bisect_left(taken, period.end + buffer, key=lambda each: each.start)
        return begun == 0 or taken[begun - 1].end <= period.start

    def _works(self, code: str, period: Period) -> bool:
        if self.outside_hours:
            return True
        if code not in self._at_work:
            resource = self.schedule.resources[code]
            self._at_work[code] = opening.at_work(self.schedule, resource, *self._days, self.zone)
        shifts = self._at_work[code]
        begun = bisect_right(shifts, period.start, key=lambda each: each.start)
        return begun > 0 and period.end <= shifts[begun - 1].end


def _in_turn(jobs: Sequence[_Job], start: datetime, passes: _Test) -> Iterator[tuple[Part, _Job]]:
    """Stops at the first job for which there is no team."""
    after = timedelta()
    for job in jobs:
        if not (team := job.staffed(start + after, passes)):
            return
        service, length = job.service, job.service.length_with(team)
        part = Part(
            service=service.code, after=after, length=length, buffer=service.buffer, resources=team
        )
        yield part, job
        after += length
