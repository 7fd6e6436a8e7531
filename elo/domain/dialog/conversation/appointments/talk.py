"""What one message says about appointments."""

from dataclasses import dataclass, field
from datetime import date, time
from typing import Literal

from elo.domain.catalog.booking import BookingWords
from elo.domain.dialog.booking.clerk import Clerk
from elo.domain.dialog.booking.form import Form
from elo.domain.dialog.booking.memory import BookingMemory, Wish
from elo.domain.dialog.conversation.turn import Turn
from elo.domain.dialog.state import Source
from elo.domain.facts.entities import Timing
from elo.domain.scheduling.appointments import Appointment
from elo.domain.text.phrases import is_denied
from elo.domain.text.words import find, mentions, split


@dataclass
class Talk:
    turn: Turn
    clerk: Clerk
    wish: Wish | None = None
    staff: list[str] | None = None  # empty for "anyone"
    is_picked: bool = False  # from the options
    wants_no_option: bool = False
    subject: Literal["same", "another", "unclear"] | None = None
    is_for_companion: bool = False  # a yes to booking the other person too
    request: str | None = None  # about an appointment that stands
    chosen: list[Appointment] = field(default_factory=list)
    day: date | None = None  # for an appointment that stands, and so kept from the context
    hour: time | None = None
    is_order: bool = False  # to move there, where anything less is read back
    refusals: list[str] = field(default_factory=list)
    sources: dict[str, Source] = field(default_factory=dict)  # of the day and the time
    things: list[str] = field(default_factory=list)  # services that only say which is meant

    @property
    def form(self) -> Form:
        return self.clerk.form

    @property
    def words(self) -> BookingWords:
        return self.form.words

    @property
    def memory(self) -> BookingMemory:
        return self.clerk.memory

    @property
    def timing(self) -> Timing:
        return self.turn.heard.timing

    @property
    def is_asked_when(self) -> bool:
        return self.turn.before.asked in self.form.moment

    @property
    def is_booked(self) -> bool:
        return self.form.books_at(self.turn.walk.stage)

    @property
    def is_moving(self) -> bool:
        return self.memory.topic == "move" and not self.memory.is_choosing

    @property
    def wants_it_moved(self) -> bool | None:
        """False for "don't move it", and None if the message has no word for moving."""
        words, turn = split(self.turn.heard.text), self.turn
        if not (places := list(find(self.words.moving, words))):
            return None
        # The "can't" of "can't come move it" is spent, and denies nothing else.
        spent = {
            at for place in find([turn.requests.get("cannot_come", "")], words) for at in place
        }
        rest = [word._replace(text="") if at in spent else word for at, word in enumerate(words)]
        return any(not is_denied(place, rest, turn.tenant.negations) for place in places)

    def says(self, phrases: tuple[str, ...]) -> bool:
        return mentions(phrases, self.turn.heard.text)

    def drop_readings(self, *paths: str) -> None:
        for readings in (self.turn.offers, self.turn.unsure, self.turn.doubts):
            for path in paths:
                readings.pop(path, None)
