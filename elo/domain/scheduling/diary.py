"""What the funnel may ask of a diary: free times, and the dialog's own appointments."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from datetime import date, datetime, timedelta
from functools import partial
from uuid import UUID
from zoneinfo import ZoneInfo

from elo.domain.scheduling import opening
from elo.domain.scheduling.appointments import Appointment, Slot
from elo.domain.scheduling.customers import Standing
from elo.domain.scheduling.opening import ONE_DAY, Period
from elo.domain.scheduling.schedule import Schedule, Service
from elo.domain.scheduling.search import Busy, Obstacle, Search
from elo.domain.text.translatable import Translatable

__all__ = ["CAUSES", "Busy", "Diary", "Obstacle"]

CAUSES: dict[Obstacle, str] = {  # as the staff are told
    "past": Translatable("that time has passed"),
    "too_soon": Translatable("that time gives less notice than the schedule asks for"),
    "too_far": Translatable("that day is further ahead than the schedule allows"),
    "nobody": Translatable("nobody who was chosen does this service"),
    "closed": Translatable("that time is outside the working hours"),
    "too_late": Translatable("the service would run into a break or past closing time"),
    "taken": Translatable("that time is taken"),
}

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
        """The coming visits that the dialog may see, the soonest first.

        They are those that it made, and all of its customer's if the number is vouched for.
        """

    @abstractmethod
    def busy(self, period: Period, ignoring: UUID | None = None) -> Busy:
        """What occupies each resource in the period, buffers and its own calendar included."""

    def standing(self, phone: str | None = None) -> Standing:
        """What the diary holds of the dialog's customer, and of the number that they gave."""
        return Standing(visits=len(self.appointments()))

    def is_too_near_to_change(self, visit: Appointment) -> bool:
        """Whether a move or a cancellation is for a person. One that needs attention never is."""
        notice = self.schedule.change_notice
        return bool(notice) and not visit.needs_attention and visit.start < self.now + notice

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
            search = self._search(service, window, staff, ignoring, for_business)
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
        search = self._search(service, window, staff, ignoring, for_business, outside_hours)
        return search.free_at(moment) or search.obstacle_at(moment)

    def _search(
        self,
        service: Service,
        window: Period,
        staff: str | None,
        ignoring: UUID | None,
        for_business: bool,
        outside_hours: bool = False,
    ) -> Search:
        return Search(
            self.schedule,
            self.zone,
            service,
            window,
            staff,
            read_busy=partial(self.busy, ignoring=ignoring),
            not_for_sale=() if for_business else self.unread_calendars(),
            outside_hours=outside_hours,
        )
