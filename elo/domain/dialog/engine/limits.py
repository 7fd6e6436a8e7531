"""What a customer may not do in chat, and a person must see to."""

from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.appointments import Appointment


def may_book(draft: Draft) -> bool:
    """A typed number proves nothing, so one that has a visit elsewhere reveals nothing of it."""
    words = BookingWords(draft)
    standing = words.diary.standing(value_at(draft.state.context, words.form.phone))
    if standing.is_number_in_use:
        words.say("needs_checking")
        draft.hand_over("number in use")
    elif standing.visits >= words.diary.schedule.per_customer:
        words.say("too_many")
        draft.hand_over("too many visits")
    return draft.state.mode == "bot"


def may_change(draft: Draft, *visits: Appointment) -> bool:
    """A visit that the business cannot keep may be changed at any time."""
    words = BookingWords(draft)
    near = [e for e in visits if words.diary.is_too_near_to_change(e) and not e.needs_attention]
    if near:
        words.say("too_near", *near)
        draft.hand_over("too near to change")
    return not near
