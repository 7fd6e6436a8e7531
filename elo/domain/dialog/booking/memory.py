"""What a dialog remembers about its appointments, beside the context."""

from datetime import date, datetime, time
from typing import Literal
from uuid import UUID

from pydantic import BaseModel

from elo.domain.values import Json, Value

Topic = Literal["move", "cancel", "cannot_come", "late", "confirm"]


class Wish(Value):
    """When a customer would like to come, short of naming a time."""

    first_day: date | None = None
    last_day: date | None = None
    not_on: tuple[date, ...] = ()
    earliest: time | None = None
    before: time | None = None
    near: time | None = None
    order: Literal["spread", "soonest", "latest"] = "spread"

    def allows(self, start: datetime) -> bool:
        is_in_hours = (self.earliest or time.min) <= start.time() < (self.before or time.max)
        return is_in_hours and start.date() not in self.not_on

    def on(self, first: date | None, last: date | None = None) -> "Wish":
        not_on = tuple(day for day in self.not_on if day != first or last)
        return self.model_copy(update={"first_day": first, "last_day": last, "not_on": not_on})

    @property
    def has_hours(self) -> bool:
        return bool(self.earliest or self.before)


class BookingMemory(BaseModel):
    appointment: UUID | None = None  # the one that the context describes
    things: list[str] = []  # what it was booked for
    staff: list[str] = []  # any of whom will do
    wish: Wish | None = None
    offered: list[datetime] = []  # on the tenant's clock, with no zone
    topic: Topic | None = None  # what is being done with `subjects`
    subjects: list[UUID] = []
    is_choosing: bool = False  # "Which one?" is open, and `subjects` are its options
    new_day: date | None = None  # named for a move before it was known of which one
    new_time: time | None = None
    own_name: str | None = None  # set aside while the context holds somebody else's
    companion: Literal["named", "offered"] | None = None  # who wants a visit too
    companions_facts: Json = {}  # by path, what was said of that visit

    def drop_topic(self) -> None:
        if self.topic == "move":
            self.wish, self.offered, self.staff = None, [], []
        self.topic, self.subjects, self.is_choosing = None, [], False
        self.new_day = self.new_time = None
