"""What a customer is to be told about an appointment when they have not written."""

from dataclasses import dataclass
from typing import Literal

from elo.domain.scheduling.appointments import Appointment, Slot

News = Literal["reminder", "booked", "moved", "cancelled", "needs_attention", "freed", "due"]


@dataclass(frozen=True)
class Notice:
    kind: News
    appointment: Appointment
    """For `freed`, the one that would move, or else the one that a yes would book."""
    reason: str | None = None
    slot: Slot | None = None
    is_same_time: bool = False
    """For `moved`: only the staff changed."""

    @property
    def reason_as_sentence(self) -> str | None:
        return self.reason and self.reason + "." * self.reason[-1].isalnum()
