"""Conversations that are some way into a booking, in the language of their next message."""

from copy import deepcopy
from functools import cache

from tests.unit.domain.booking.clinic import clinic
from tests.unit.domain.conversation.talk import OFFER, OFFER_RU, Talk

PATIENT = ["i need a cleaning", "Dana", "415 555 0134", "yes"]
PATIENT_RU = ["нужна чистка", "Мария", "8 912 000-45-67", "да"]
_SCRIPTS = {
    "offer": (OFFER, OFFER_RU),
    "asked": ([*OFFER, "yes"], [*OFFER_RU, "да"]),
    "offered": ([*OFFER, "yes", "tomorrow afternoon"], [*OFFER_RU, "да", "завтра днём"]),
    "booked": ([*OFFER, "yes", "tomorrow at 3pm"], [*OFFER_RU, "да", "завтра в 15"]),
    "clinic": (PATIENT, PATIENT_RU),
    "patient": ([*PATIENT, "tomorrow at 3pm"], [*PATIENT_RU, "завтра в 15"]),
}


def at(point, *messages):
    """The opening is played once, since hundreds of cases share it."""
    is_russian = any("а" <= letter <= "я" for letter in "".join(messages[:1]).lower())
    played = _played(point, is_russian)
    talk = Talk(tenant=played.tenant)
    talk.state, talk.entries = deepcopy((played.state, played.entries))
    talk.dialog_id, talk.last = played.dialog_id, played.last
    return talk.then(*messages)


@cache
def _played(point, is_russian):
    tenant = clinic() if point in ("clinic", "patient") else "repair"
    return Talk(*_SCRIPTS[point][is_russian], tenant=tenant)


def held(talk):
    """Days of March and times, as `5 15:00`."""
    standing = [each for each in talk.entries.values() if each.status == "booked"]
    own = [each.start for each in standing if each.dialog_id == talk.dialog_id]
    return [f"{start.day} {start:%H:%M}" for start in sorted(own)]


def offered(talk):
    assert len(talk.last.options) == len(talk.state.booking.offered)
    return [f"{start.day} {start:%H:%M}" for start in talk.state.booking.offered]
