"""Talk of appointments: the steps that a turn takes when the tenant keeps a diary."""

from elo.domain.dialog.conversation.appointments import (
    afterwards,
    companions,
    making,
    picking,
    subjects,
    unheld,
    variants,
    weekdays,
    wishes,
)
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.dialog.conversation.turn import Turn


class Appointments:
    """With no diary, a dialog holds one booking: the facts with which its funnel succeeded."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn

    def take_pick(self) -> bool:
        """Whether the message picked a time or an appointment from the options."""
        return False

    def hear(self) -> None:
        """Before the facts are merged, since a new time is no fact until the diary has it."""

    def overhear(self, is_new_request: bool) -> bool:
        """As `hear`, for a message that gets no reply. Returns whether it starts anew."""
        return is_new_request

    def asks_what_is_meant(self) -> bool:
        return False

    def starts_anew(self, is_new_request: bool) -> bool:
        return is_new_request and not unheld.is_meant(self.turn)

    def forget(self) -> None:
        self.turn.walk.forget()

    def remember(self) -> None:
        """Once the facts are merged."""

    def reason_for_a_person(self) -> str | None:
        return unheld.reason_for_a_person(self.turn)

    def attend(self) -> bool:
        """Whether a request about a booking has settled the turn."""
        return unheld.attend(self.turn)

    def add_times(self) -> None:
        """Once the funnel has asked its question."""


class InDiary(Appointments):
    def __init__(self, talk: Talk) -> None:
        super().__init__(talk.turn)
        self.talk = talk
        talk.clerk.catch_up()

    def take_pick(self) -> bool:
        weekdays.go_a_week_on(self.talk)
        weekdays.follow_the_offer(self.talk)
        return picking.take(self.talk)

    def hear(self) -> None:
        wishes.hear(self.talk)
        subjects.hear(self.talk)
        weekdays.follow_the_appointment(self.talk)
        companions.hear(self.talk)
        afterwards.hear(self.talk)
        variants.hear(self.talk)
        making.hear(self.talk)

    def overhear(self, is_new_request: bool) -> bool:
        if self.turn.state.mode == "operator":
            if self.talk.clerk.current:  # what they agree with a person, the person writes down
                self.talk.drop_readings(*self.talk.form.moment)
            return False
        self.hear()
        afterwards.put_off(self.talk)
        return self.starts_anew(is_new_request)

    def asks_what_is_meant(self) -> bool:
        return subjects.ask_if_unclear(self.talk)

    def starts_anew(self, is_new_request: bool) -> bool:
        return subjects.starts_anew(self.talk, is_new_request)

    def forget(self) -> None:
        subjects.begin_again(self.talk)
        variants.hear(self.talk)

    def remember(self) -> None:
        making.remember(self.talk)
        companions.remember(self.talk)

    def reason_for_a_person(self) -> str | None:
        return afterwards.reason_for_a_person(self.talk)

    def attend(self) -> bool:
        return afterwards.attend(self.talk) or making.attend(self.talk)

    def add_times(self) -> None:
        making.tell_who_cannot(self.talk)
        making.volunteer_times(self.talk)


def of(turn: Turn) -> Appointments:
    return InDiary(Talk(turn, turn.walk.clerk)) if turn.walk.clerk else Appointments(turn)
