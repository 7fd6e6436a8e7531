"""An appointment, and the changes that can be asked of a diary."""

from datetime import datetime, timedelta
from typing import Any, Literal
from uuid import UUID, uuid4

from pydantic import Field

from elo.domain.incoming import Conflict
from elo.domain.scheduling.opening import Period
from elo.domain.values import Json, Value

Status = Literal["booked", "cancelled", "done", "no_show"]

MAX_NOTES = 20  # the latest are kept


class Taken(Conflict):
    """Somebody else got the time first. Nothing was changed."""

    def __init__(self) -> None:
        super().__init__("start", "that time is taken")


class Slot(Value):
    """A time at which a service fits, and who and what it would occupy. A `Diary` makes them."""

    service: str
    start: datetime
    """Like every moment that a diary gives: on the tenant's clock, with its offset."""
    end: datetime
    buffer: timedelta = timedelta()
    resources: tuple[str, ...]

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    @property
    def occupied(self) -> Period:
        return Period(self.start, self.end + self.buffer)


class Appointment(Slot):
    """One with no `resources` clashes: it was promised, and under this schedule nobody is free."""

    id: UUID
    status: Status = "booked"
    dialog_id: str | None = None
    """None for time that the business has blocked, which is no visit."""
    name: str | None = None
    """For whom it is."""
    phone: str | None = None
    staff: str | None = None
    """The member of staff who was asked for, if any."""
    facts: Json = {}
    """What the dialog knew when it was booked, since the context moves on."""
    notes: tuple[str, ...] = ()
    is_confirmed: bool = False
    sequence: int = 0
    """Grows with each change."""

    @property
    def is_block(self) -> bool:
        return self.dialog_id is None

    @property
    def holds_its_time(self) -> bool:
        return self.status in ("booked", "done")

    def require(self, *statuses: Status) -> None:
        if self.status not in statuses:
            raise Conflict("id", f"the appointment is no longer booked: it is {self.status}")


class Book(Value):
    slot: Slot
    id: UUID = Field(default_factory=uuid4)
    name: str | None = None
    phone: str | None = None
    staff: str | None = None
    facts: Json = {}
    note: str | None = None


class Move(Value):
    """To a slot that was found `ignoring` this appointment. It may be of another service."""

    id: UUID
    slot: Slot
    staff: str | None = None
    """Who is asked for from now on."""


class Cancel(Value):
    id: UUID


class Note(Value):
    """Whichever of these is given."""

    id: UUID
    text: str | None = None
    """For the staff, such as that the customer is running late."""
    is_confirmed: bool | None = None
    name: str | None = None
    phone: str | None = None


class Mark(Value):
    """How the visit went. `booked` takes a mark back."""

    id: UUID
    status: Literal["booked", "done", "no_show"]


Change = Book | Move | Cancel | Note | Mark


def booked(change: Book, dialog_id: str | None) -> Appointment:
    given = {key: value for key, value in change if key not in ("slot", "note")}
    notes = (change.note,) if change.note else ()
    return Appointment(**_times_of(change.slot), **given, dialog_id=dialog_id, notes=notes)


def changed(before: Appointment, change: Move | Cancel | Note | Mark) -> Appointment:
    """Equal to `before` if the change has been made already."""
    update: dict[str, Any]
    match change:
        case Move():
            before.require("booked")
            update = _times_of(change.slot) | {"staff": change.staff}
            update["is_confirmed"] = before.is_confirmed and change.slot.start == before.start
        case Cancel():
            before.require("booked", "cancelled")
            update = {"status": "cancelled"}
        case Mark():
            before.require("booked", "done", "no_show")
            update = {"status": change.status}
        case Note():
            update = change.model_dump(exclude={"id", "text"}, exclude_none=True)
            if change.text and change.text not in before.notes[-1:]:
                update["notes"] = (*before.notes, change.text)[-MAX_NOTES:]
    if all(getattr(before, key) == value for key, value in update.items()):
        return before
    return before.model_copy(update=update | {"sequence": before.sequence + 1})


def _times_of(slot: Slot) -> dict[str, Any]:
    return {key: getattr(slot, key) for key in Slot.model_fields}
