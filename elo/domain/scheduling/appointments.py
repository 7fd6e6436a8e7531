"""An appointment, and the changes that can be asked of a diary."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any, Literal
from uuid import UUID, uuid4

from pydantic import Field

from elo.domain.incoming import Conflict
from elo.domain.prices.price_list import AgreedPrice
from elo.domain.scheduling.customers import RefuseInvitations, WaitingOrder
from elo.domain.scheduling.opening import Period, joined
from elo.domain.text.translatable import Translatable
from elo.domain.values import Json, Value

Status = Literal["booked", "cancelled", "done", "no_show"]
Trouble = Literal["closed", "blocked", "nobody_free", "service_removed"]
"""Why a visit needs attention. It keeps its time when `closed` and when `service_removed`."""
Outside = Literal["hours", "days"]

MAX_NOTES = 20  # the latest are kept

_MINUTE = timedelta(minutes=1)


class Taken(Conflict):
    """Somebody else got the time first. Nothing was changed."""

    def __init__(self) -> None:
        super().__init__("start", "that time is taken")


class Part(Value):
    """One person's share of a visit that goes to several in turn."""

    service: str
    after: timedelta
    """From the start of the visit."""
    length: timedelta
    buffer: timedelta = timedelta()
    resources: tuple[str, ...]


class Slot(Value):
    """A time at which a service fits, and who and what it would occupy. A `Diary` makes them."""

    service: str
    start: datetime
    """Like every moment that a diary gives: on the tenant's clock, with its offset."""
    end: datetime
    buffer: timedelta = timedelta()
    resources: tuple[str, ...]
    parts: tuple[Part, ...] = ()
    """Only of a shared visit."""
    price: AgreedPrice | None = None
    """With these resources."""

    @property
    def length(self) -> timedelta:
        return self.end - self.start

    @property
    def occupied(self) -> Period:
        return Period(self.start, self.end + self.buffer)

    def periods(self, *, with_buffer: bool = True) -> list[tuple[str, Period]]:
        """Each resource with a period for which it is needed. One's periods never touch."""
        whole = Part(
            service=self.service,
            after=timedelta(),
            length=self.length,
            buffer=self.buffer,
            resources=self.resources,
        )
        needed = defaultdict(list)
        for part in self.parts or [whole]:
            start = self.start + part.after
            for code in part.resources:
                needed[code].append(Period(start, start + part.length + part.buffer * with_buffer))
        return [(code, period) for code in sorted(needed) for period in joined(needed[code])]


class Details(Value):
    """What a booking says beside its time."""

    name: str | None = None
    """Under whose name it is."""
    phone: str | None = None
    email: str | None = None
    for_whom: str | None = None
    """The child, pet or car that it is for, if not the customer."""
    reason: str | None = None
    """Why they come, in their own words."""
    staff: str | None = None
    """The member of staff who was asked for, if any."""
    facts: Json = {}
    """What the dialog knew when it was booked, since the context moves on."""


class Appointment(Slot, Details):
    """The one truth about a visit. One with no `resources` holds no time, and needs attention."""

    id: UUID
    status: Status = "booked"
    dialog_id: str | None = None
    """None for time that the business has blocked, which is no visit."""
    customer_id: UUID | None = None
    notes: tuple[str, ...] = ()
    is_confirmed: bool = False
    needs_attention: Trouble | None = None
    """Why the promise can no longer be kept. Such a visit is not confirmed or reminded of."""
    was_with: tuple[str, ...] = ()
    """The resources that it lost, while it has none."""
    is_told: bool = False
    """Whether its customer has been told that it needs attention."""
    outside: Outside | None = None
    """What the business waived for it, and so does not need to be warned of."""
    sequence: int = 0
    """Grows with each change."""

    @property
    def is_block(self) -> bool:
        return self.dialog_id is None

    @property
    def holds_its_time(self) -> bool:
        return self.status in ("booked", "done")

    @property
    def held(self) -> list[tuple[str, Period]]:
        return self.periods() if self.holds_its_time else []

    def share_of(self, resource: str | None) -> "Appointment":
        """Returns a shared visit as one of its resources sees it: with their hours and services."""
        if self.is_block or not (
            own := [each for each in self.parts if resource in each.resources]
        ):
            return self
        start, end = self.start + own[0].after, self.start + own[-1].after + own[-1].length
        service = " + ".join(each.service for each in own)
        return self.model_copy(update={"start": start, "end": end, "service": service, "parts": ()})

    def require(self, *statuses: Status) -> None:
        if self.status not in statuses:
            raise Conflict(
                "id",
                Translatable(
                    "the appointment is no longer booked: it is %(status)s",
                    status=Translatable(self.status),
                ),
            )


class Book(Details):
    """At the slot's price, unless another was agreed."""

    slot: Slot
    id: UUID = Field(default_factory=uuid4)
    price: AgreedPrice | None = None
    note: str | None = None


class Move(Value):
    """To a slot that was found `ignoring` this appointment. It may be of another service."""

    id: UUID
    slot: Slot
    staff: str | None = None
    """Who is asked for from now on."""
    price: AgreedPrice | None = None
    """A newly agreed one. Without it the price stands, unless the service is another."""
    facts: Json | None = None
    """Those that the new terms were worked out from, if they are not the old ones."""


class Cancel(Value):
    id: UUID


class Note(Value):
    """Whichever of these is given. An empty text clears a detail."""

    id: UUID
    text: str | None = None
    """For the staff, such as that the customer is running late."""
    is_confirmed: bool | None = None
    name: str | None = None
    phone: str | None = None
    email: str | None = None
    for_whom: str | None = None
    reason: str | None = None
    price: AgreedPrice | None = None
    facts: Json | None = None


class Mark(Value):
    """How the visit went. `booked` takes a mark back."""

    id: UUID
    status: Literal["booked", "done", "no_show"]
    at: datetime | None = None
    """When it was done. The rest of its time is then free."""


class Flag(Value):
    """The visit needs attention, or with no `trouble` it does no longer."""

    id: UUID
    trouble: Trouble | None
    is_told: bool = False


Amendment = Move | Cancel | Note | Mark | Flag
Change = Book | Amendment | WaitingOrder | RefuseInvitations


def booked(change: Book, dialog_id: str | None) -> Appointment:
    return Appointment(
        **_times_of(change.slot),
        **{key: getattr(change, key) for key in Details.model_fields},
        id=change.id,
        dialog_id=dialog_id,
        price=change.price or change.slot.price,
        notes=(change.note,) if change.note else (),
        needs_attention=None if change.slot.resources else "nobody_free",
    )


def changed(before: Appointment, change: Amendment) -> Appointment:
    """Returns `before` itself if the change has been made already."""
    update = _update_for(before, change)
    if all(getattr(before, key) == value for key, value in update.items()):
        return before
    return before.model_copy(update=update | {"sequence": before.sequence + 1})


def _update_for(before: Appointment, change: Amendment) -> dict[str, Any]:
    match change:
        case Move(slot=slot):
            before.require("booked")
            standing = before.price if slot.service == before.service else slot.price
            return _times_of(slot) | {
                "staff": change.staff,
                "price": change.price or standing,
                "facts": change.facts or before.facts,
                "is_confirmed": before.is_confirmed and slot.start == before.start,
                "needs_attention": None,
                "is_told": False,
                "was_with": (),
            }
        case Cancel():
            before.require("booked", "cancelled")
            return {"status": "cancelled", "needs_attention": None}
        case Mark(status=status, at=at):
            before.require("booked", "done", "no_show")
            trouble = "nobody_free" if status == "booked" and not before.resources else None
            marked = {"status": status, "needs_attention": trouble}
            if status == before.status:
                return {}
            return marked | (_ended_at(before, at) if status == "done" and at else {})
        case Flag(trouble=trouble, is_told=is_told):
            before.require("booked")
            flagged = {
                "needs_attention": trouble,
                "is_told": bool(trouble) and (is_told or before.is_told),
                "is_confirmed": before.is_confirmed and not trouble,
            }
            lost = {"resources": (), "parts": (), "was_with": before.resources or before.was_with}
            return flagged | (lost if trouble in ("blocked", "nobody_free") else {})
        case Note():
            given = {k: v for k, v in change if v is not None and k not in ("id", "text")}
            update = {key: None if value == "" else value for key, value in given.items()}
            if before.needs_attention:
                update.pop("is_confirmed", None)
            if change.text and change.text not in before.notes[-1:]:
                update["notes"] = (*before.notes, change.text)[-MAX_NOTES:]
            return update


def _ended_at(visit: Appointment, moment: datetime) -> dict[str, Any]:
    """Cuts a visit short. One that is done before its start keeps its first minute."""
    length = max((moment - visit.start) // _MINUTE * _MINUTE, _MINUTE)
    if length >= visit.length:
        return {}
    begun = (part for part in visit.parts if part.after < length)
    parts = (p.model_copy(update={"length": min(p.length, length - p.after)}) for p in begun)
    return {"end": visit.start + length, "parts": tuple(parts)}


def _times_of(slot: Slot) -> dict[str, Any]:
    return {key: getattr(slot, key) for key in Slot.model_fields if key != "price"}
