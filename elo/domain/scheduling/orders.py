"""What the business asks of its diary, as it comes from outside."""

from datetime import date, datetime, timedelta
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from elo.domain.incoming import Identifier, Incoming, SentAt

FIRST_DAY, LAST_DAY = date(1970, 1, 1), date(2200, 12, 31)

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Remark = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Email = Annotated[Line, StringConstraints(pattern=r"^[\w.+-]+@[\w-]+(\.[\w-]+)+$")]
Amount = Annotated[float, Field(ge=0, lt=10**12, allow_inf_nan=False)]
Name = Annotated[Identifier, AfterValidator(str.lower)]


def _with_its_time(written: object) -> object:
    if not isinstance(written, str | datetime) or ":" not in str(written):
        raise ValueError("write a day and a time, such as 2030-03-04T15:00")
    return written


Moment = Annotated[
    SentAt,
    BeforeValidator(_with_its_time),
    AfterValidator(lambda moment: moment.replace(second=0, microsecond=0)),
]
"""With no offset, on the tenant's clock."""


class Timing(Incoming):
    start: Moment
    staff: Name | None = None
    outside_hours: bool = False
    notify: bool = True


class Rebooking(Timing):
    to_colleague: bool = False
    """To anybody but those who have it now."""


class Particulars(Incoming):
    """Only what is given changes, and null clears."""

    name: Line | None = None
    phone: Line | None = None
    email: Email | None = None
    for_whom: Line | None = None
    reason: Remark | None = None
    price: Amount | None = None
    """In the tenant's currency. Null leaves it as it is."""
    note: Remark | None = None


class Booking(Timing, Particulars):
    service: Name | None = None
    minutes: int | None = Field(None, ge=1, le=24 * 60)
    dialog_id: Identifier | None = None
    customer_id: UUID | None = None
    """For one with no dialog, whom its number would not match."""
    idempotency_key: Identifier | None = None

    @property
    def length(self) -> timedelta | None:
        return timedelta(minutes=self.minutes) if self.minutes else None


class Block(Incoming):
    start: Moment
    end: Moment
    resources: list[Name] = []
    displace: bool = False
    """Holds even over visits, which then need attention."""
    note: Remark | None = None
    idempotency_key: Identifier | None = None


class Apology(Incoming):
    """Tells the customers of visits that need attention, and offers them free times."""

    reason: Remark | None = None
    ids: list[UUID] | None = None
    """By default, all who have not been told."""
