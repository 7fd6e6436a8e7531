"""What the funnel may ask of a diary: free times, and the dialog's own appointments."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Literal
from uuid import UUID
from zoneinfo import ZoneInfo

from elo.domain.scheduling import opening
from elo.domain.scheduling.appointments import Appointment, Slot
from elo.domain.scheduling.opening import ONE_DAY, Period
from elo.domain.scheduling.schedule import Resource, Schedule, Service

Obstacle = Literal["past", "too_soon", "too_far", "nobody", "closed", "too_late", "taken"]
"""Why a time is not free. `nobody` does the service, or not the one who was asked for; `closed`
is also a break, a day off or an hour that the clocks skip; `too_late` is to finish in time."""

CAUSES: dict[Obstacle, str] = {  # as the staff are told
    "past": "that time has passed",
    "too_soon": "that time gives less notice than the schedule asks for",
    "too_far": "that day is further ahead than the schedule allows",
    "nobody": "nobody who was chosen does this service",
    "closed": "that time is outside the working hours",
    "too_late": "the service would run into a break or past closing time",
    "taken": "that time is taken",
}

Busy = Mapping[str, Sequence[Period]]  # by resource

_LONGEST_READ = timedelta(days=32)


class Diary(ABC):
    """One tenant's diary as one dialog sees it, at one moment. It only reads.

    A datetime with no zone is taken to be on the tenant's clock. In every method, `staff` is the
    code of a resource that must take part, and `ignoring` is the appointment being moved.

        service = diary.schedule.service("screen")
        first_three = list(islice(diary.free_slots(service, *diary.day(tomorrow)), 3))
        found = diary.slot_at(service, datetime(2030, 3, 5, 15, 10))
        changes = [Book(slot=found, name="Olga")] if isinstance(found, Slot) else []
    """

    def __init__(self, schedule: Schedule, timezone: str, now: datetime) -> None:
        self.schedule = schedule
        self.zone = ZoneInfo(timezone)
        self.now = self.local(now)

    @abstractmethod
    def appointments(self) -> list[Appointment]:
        """The dialog's own that are booked and not yet over, the soonest first."""

    @abstractmethod
    def busy(self, period: Period, ignoring: UUID | None = None) -> Busy:
        """What occupies each resource in the period, buffers and its own calendar included."""

    def unread_calendars(self) -> Collection[str]:
        """The resources whose own calendar was never read, and whose time is not for sale."""
        return ()

    def local(self, moment: datetime) -> datetime:
        known = moment if moment.tzinfo else moment.replace(tzinfo=self.zone)
        return opening.on_the_clock(known, self.zone)

    def day(self, first: date, last: date | None = None) -> Period:
        """From midnight to midnight."""
        return opening.whole_days(first, last or first, self.zone)

    def free_slots(
        self,
        service: Service,
        start: datetime | None = None,
        end: datetime | None = None,
        *,
        staff: str | None = None,
        ignoring: UUID | None = None,
        for_business: bool = False,
    ) -> Iterator[Slot]:
        """Those that start from `start` and before `end`, in order: by default, up to the horizon.

        It reads a day, then ever longer stretches, so take only what you need.
        `for_business` waives the notice.
        """
        earliest = self.now + (timedelta() if for_business else self.schedule.notice)
        latest = self.now + self.schedule.horizon + timedelta.resolution
        start = max(self.local(start), earliest) if start else earliest
        end = min(self.local(end), latest) if end else latest
        stretch = ONE_DAY
        while start < end:
            window = Period(start, min(start + stretch, end))
            search = _Search(self, service, window, staff, ignoring, for_business)
            yield from filter(None, map(search.free_at, search.starts()))
            start, stretch = window.end, min(stretch * 2, _LONGEST_READ)

    def slot_at(
        self,
        service: Service,
        start: datetime,
        *,
        staff: str | None = None,
        ignoring: UUID | None = None,
        for_business: bool = False,
        outside_hours: bool = False,
    ) -> Slot | Obstacle:
        """A time that was named, on the grid of slots or off it.

        `for_business` waives notice and horizon, and allows a visit that has already begun.
        `outside_hours` waives the hours, breaks and days off.
        """
        moment = self.local(start) if start.tzinfo else opening.moment_at(start, self.zone)
        if not moment:
            return "closed"
        if moment + (service.length if for_business else timedelta()) < self.now:
            return "past"
        if not for_business and moment < self.now + self.schedule.notice:
            return "too_soon"
        if not for_business and moment > self.now + self.schedule.horizon:
            return "too_far"
        window = Period(moment, moment)
        search = _Search(self, service, window, staff, ignoring, for_business, outside_hours)
        return search.free_at(moment) or search.obstacle_at(moment)


class _Search:
    """The starts in one window. It reads the diary once, and not at all if the shop is closed."""

    def __init__(
        self,
        diary: Diary,
        service: Service,
        window: Period,
        staff: str | None,
        ignoring: UUID | None,
        for_business: bool,
        outside_hours: bool = False,
    ) -> None:
        self.diary, self.service, self.window = diary, service, window
        self.staff, self.ignoring, self.outside_hours = staff, ignoring, outside_hours
        self.unread = () if for_business else diary.unread_calendars()
        self.able = {
            kind: sorted(diary.schedule.able_to(service, kind), key=lambda r: r.code != staff)
            for kind in service.needs
        }
        self.first_day = diary.local(window.start).date() - ONE_DAY  # for a night shift
        self.last_day = diary.local(window.end + service.length).date()
        self._at_work: dict[str, list[Period]] = {}
        self._busy: dict[str, list[Period]] | None = None

    def starts(self) -> list[datetime]:
        """The grid follows the shifts of the first kind that is needed."""
        schedule = self.diary.schedule
        leading = next(iter(self.able.values()), [])
        leading = [each for each in leading if each.code == self.staff] or leading
        step = schedule.step // timedelta(minutes=1)
        walls = {
            datetime.combine(day, time()) + timedelta(minutes=minute)
            for day in opening.days_between(self.first_day, self.last_day)
            for span in {s for each in leading for s in opening.shifts(schedule, each, day)}
            for minute in range(span.start, span.end, step)
        }
        moments = filter(None, (opening.moment_at(wall, self.diary.zone) for wall in walls))
        return sorted(each for each in moments if self.window.start <= each < self.window.end)

    def free_at(self, start: datetime) -> Slot | None:
        service, end = self.service, start + self.service.length
        team = self._team(
            lambda each: (
                self._works(each, start, end) and self._is_free(each, start, end + service.buffer)
            )
        )
        if not team:
            return None
        end = self.diary.local(end)
        return Slot(
            service=service.code, start=start, end=end, buffer=service.buffer, resources=team
        )

    def obstacle_at(self, start: datetime) -> Obstacle:
        if not self._team(lambda _: True):
            return "nobody"
        if not self._team(lambda each: self._works(each, start, start + timedelta.resolution)):
            return "closed"
        if not self._team(lambda each: self._works(each, start, start + self.service.length)):
            return "too_late"
        return "taken"

    def _team(self, will_do: Callable[[Resource], bool]) -> tuple[str, ...]:
        """One for each need, or nobody."""
        team: list[str] = []
        for kind, able in self.able.items():
            needed = self.service.needs.count(kind)
            found = [each.code for each in islice(filter(will_do, able), needed)]
            if len(found) < needed:
                return ()
            team += found
        return tuple(team) if self.staff in (None, *team) else ()

    def _works(self, resource: Resource, start: datetime, end: datetime) -> bool:
        if self.outside_hours:
            return True
        if resource.code not in self._at_work:
            self._at_work[resource.code] = opening.at_work(
                self.diary.schedule, resource, self.first_day, self.last_day, self.diary.zone
            )
        periods = self._at_work[resource.code]
        begun = bisect_right(periods, start, key=lambda period: period.start)
        return begun > 0 and end <= periods[begun - 1].end

    def _is_free(self, resource: Resource, start: datetime, end: datetime) -> bool:
        if resource.code in self.unread:
            return False
        if self._busy is None:
            reach = self.window.end + self.service.length + self.service.buffer
            busy = self.diary.busy(Period(self.window.start, reach), self.ignoring)
            self._busy = {code: opening.joined(periods) for code, periods in busy.items()}
        periods = self._busy.get(resource.code, [])
        begun = bisect_left(periods, end, key=lambda period: period.start)
        return begun == 0 or periods[begun - 1].end <= start
