"""Conversations with no servers. Today is Monday, 4 March 2030."""

from copy import deepcopy
from functools import cache

import pytest

from elo.domain.dialog.events import Notified, Said, Silence
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.appointments import Book, Cancel, Move, Slot
from elo.domain.scheduling.notices import Notice
from elo.services.rehearsal import Rehearsal
from tests.support.tenants import MONDAY, dentists, example_clinic, shipped

OFFER = ["iphone 13, cracked screen", "Dana", "415 555 0134"]
OFFER_RU = ["айфон 13, разбит экран", "Иван", "8 912 000-45-67"]
BOOKED = [*OFFER, "yes", "tomorrow at 3pm", "yes"]
TRIP = "2 adults from Boston to Paris, June 10 to June 17 2030, $4000"

_PATIENT = ["i need a cleaning", "Dana", "415 555 0134", "yes"]
_PATIENT_RU = ["нужна чистка", "Мария", "8 912 000-45-67", "да"]
_OPENINGS = {
    "offer": (OFFER, OFFER_RU),
    "asked": ([*OFFER, "yes"], [*OFFER_RU, "да"]),
    "offered": ([*OFFER, "yes", "tomorrow afternoon"], [*OFFER_RU, "да", "завтра днём"]),
    "proposed": (BOOKED[:-1], [*OFFER_RU, "да", "завтра в 15"]),
    "booked": (BOOKED, [*OFFER_RU, "да", "завтра в 15", "да"]),
    "dentist asked": (_PATIENT, _PATIENT_RU),
    "dentist booked": ([*_PATIENT, "tomorrow at 3pm", "yes"], [*_PATIENT_RU, "завтра в 15", "да"]),
}
_SECOND = ["and one for my daughter", "filling", "Emma", "thursday at 10", "yes"]
_OPENINGS["two booked"] = ([*_OPENINGS["dentist booked"][0], *_SECOND],) * 2


class Conversation(Rehearsal):
    """A rehearsal whose steps chain. Times are written as a day of March and an hour: `5 15:00`."""

    def __init__(self, *messages, tenant="repair", now=MONDAY):
        super().__init__(shipped(tenant) if isinstance(tenant, str) else tenant)
        self.now, self.last = now, None
        self.then(*messages)

    def then(self, *messages):
        for message in messages:
            self.say(message, self.now)
        return self

    def burst(self, *messages):
        for message in messages[:-1]:
            assert self.say(message, self.now, more_is_coming=True).reply is None
        return self.then(messages[-1])

    def given(self, *commands):
        """Plays a message that was understood as these commands."""
        self.play(Said(now=self.now, commands=commands))
        return self

    def after_silence(self):
        self.play(Silence(now=self.now))
        return self

    def notified(self, kind, visit, **details):
        self.play(Notified(now=self.now, notice=Notice(kind, visit, **details)))
        return self

    def moved_by_the_desk(self, visit, day, hour):
        diary = self.diary(self.now)
        service, start = diary.schedule.ordered(visit.service), _in_march(day, hour)
        slot = diary.slot_at(service, start, ignoring=visit.id)
        return diary.apply([Move(id=visit.id, slot=slot)])[0]

    def cancelled_by_the_desk(self, visit):
        return self.diary(self.now).apply([Cancel(id=visit.id)])[0]

    def with_taken(self, day, *hours):
        """Other customers take everybody at these hours."""
        diary = self.diary(self.now, "others")
        for start in (_in_march(day, hour) for hour in hours):
            while isinstance(slot := diary.slot_at(diary.schedule.service(), start), Slot):
                diary.apply([Book(slot=slot)])
        return self

    def play(self, event):
        """Also prints the exchange, which pytest shows if the test fails."""
        self.last = super().play(event)
        heard = (
            [each.as_json() for each in event.commands] if event.kind == "message" else event.kind
        )
        print(f"> {heard}\n{self.reply}")
        return self.last

    def __getitem__(self, path):
        return value_at(self.state.context, path)

    @property
    def reply(self):
        return self.last.reply

    @property
    def visits(self):
        """This dialog's standing appointments, in the order in which they were booked."""
        own = (each for each in self.entries.values() if each.dialog_id == self.dialog_id)
        return [each for each in own if each.status == "booked"]

    @property
    def held(self):
        return _written(sorted(each.start for each in self.visits))

    @property
    def offered(self):
        """The times that the open question lists or proposes."""
        return _written(self.state.prompt.offered if self.state.prompt else ())

    @property
    def offered_days(self):
        return {int(each.split()[0]) for each in self.offered}

    @property
    def proposed(self):
        """The one time that waits for a yes."""
        is_proposal = self.state.prompt and self.state.prompt.kind == "proposal"
        return self.offered[0] if is_proposal else None


def at(point, *messages):
    """A conversation that is some way into a booking, in the language of its next message."""
    is_russian = any("а" <= letter <= "я" for letter in "".join(messages[:1]).lower())
    played = _played(point, is_russian)
    chat = Conversation(tenant=played.tenant)
    chat.state, chat.entries = deepcopy((played.state, played.entries))
    chat.dialog_id, chat.last = played.dialog_id, played.last
    return chat.then(*messages)


def patient(*messages):
    """A conversation with the sample clinic, on the `services` funnel."""
    return Conversation(*messages, tenant=example_clinic())


def cases(text):
    """Messages, written between bars or on lines of their own."""
    return [case.strip() for case in text.replace("\n", "|").split("|") if case.strip()]


def each_of(text):
    return pytest.mark.parametrize("text", cases(text))


def by_outcome(texts):
    pairs = [(text, outcome) for outcome, each in texts.items() for text in cases(each)]
    return pytest.mark.parametrize(("text", "outcome"), pairs)


@cache
def _played(point, is_russian):
    """Each opening is played once, since hundreds of cases share it."""
    tenant = dentists() if point.startswith(("dentist", "two")) else "repair"
    return Conversation(*_OPENINGS[point][is_russian], tenant=tenant)


def _in_march(day, hour):
    return MONDAY.replace(day=day, hour=hour, tzinfo=None)


def _written(starts):
    return [f"{start.day} {start:%H:%M}" for start in starts]
