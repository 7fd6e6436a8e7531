"""A customer's record, and what they may ask of a diary beside a visit."""

from datetime import date, datetime, time
from uuid import UUID, uuid4

import phonenumbers
from pydantic import Field

from elo.domain.values import Json, Value


def number_in(typed: str | None, region: str) -> str | None:
    """Returns a phone number as E.164, by which customers are matched. An extension is none."""
    try:
        number = phonenumbers.parse(typed or "", region.upper())
    except phonenumbers.NumberParseException:
        return None
    reason = phonenumbers.is_possible_number_with_reason(number)
    if number.extension or reason != phonenumbers.ValidationResult.IS_POSSIBLE:
        return None
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


class Customer(Value):
    """Joins the dialogs and the visits of one person. A number has one record in a tenant."""

    id: UUID
    name: str | None = None
    phone: str | None = None
    email: str | None = None
    refuses_invitations: bool = False


class Wait(Value):
    """A place on the waiting list. It replaces the dialog's earlier one for the same day."""

    id: UUID = Field(default_factory=uuid4)
    service: str
    """As an appointment has it."""
    day: date
    last_day: date | None = None
    earliest: time = time.min
    before: time = time.max
    staff: str | None = None
    name: str | None = None
    phone: str | None = None
    for_whom: str | None = None
    facts: Json = {}
    moving: UUID | None = None
    """The appointment that would move to the freed time, if the customer holds one."""

    def includes(self, day: date) -> bool:
        return self.day <= day <= (self.last_day or self.day)

    def allows(self, start: datetime) -> bool:
        return self.includes(start.date()) and self.earliest <= start.time() < self.before

    def is_met_by(self, service: str, start: datetime) -> bool:
        """Whether a visit that the dialog has just got ends the wait."""
        return service == self.service and self.allows(start)


class Standing(Value):
    """What a dialog may know of its customer. It holds nothing that belongs to another."""

    visits: int = 0
    """How many coming visits the customer holds, to compare with `per_customer`."""
    is_number_in_use: bool = False
    """The number that they gave has a coming visit that this dialog may not see."""
    waits: tuple[Wait, ...] = ()


class DeclineOffer(Value):
    """The freed time does not suit. It goes to the next at once, and the dialog waits on."""


class StopWaiting(Value):
    """Takes the dialog off the waiting list: one place, or all."""

    id: UUID | None = None


class RefuseInvitations(Value):
    """The customer is never again told that a service is due."""


WaitingOrder = Wait | DeclineOffer | StopWaiting
