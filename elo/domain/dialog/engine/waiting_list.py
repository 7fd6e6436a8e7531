"""Puts a customer on the waiting list, for the day that they could not have."""

from datetime import time

from elo.domain.dialog.engine import wishes
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.proposals import Arrangement, details_of
from elo.domain.dialog.prompts import Wish
from elo.domain.facts.when import When
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.customers import Wait


def join(draft: Draft, wish: Wish, moving: Appointment | None) -> bool:
    """Returns False, having said why, if the service or the day is not known yet."""
    words, when = BookingWords(draft), wish.missed or wish.when
    days = sorted(each.on for each in when.days) or [
        each for each in (when.first_day, when.last_day) if each
    ]
    things = draft.tenant.things_in(draft.state.context, words.form.service)
    if not days or not (moving or things or not words.form.service):
        words.say("wait_for_what")
        return False
    hours = when.hours if not when.times else ()
    details = (
        moving.model_dump(include={"name", "phone", "for_whom", "facts"})
        if moving
        else details_of(draft)
    )
    wait = Wait(
        service=Arrangement(draft, wish, moving).service.code,
        day=days[0],
        last_day=days[-1] if days[-1] != days[0] else None,
        earliest=min((each.start for each in hours), default=time.min),
        before=max((each.end for each in hours), default=time.max),
        staff=wish.only_staff,
        moving=moving.id if moving else None,
        **details,
    )
    draft.changes.append(wait)
    words.say("waiting", days=[*map(str, dict.fromkeys([days[0], days[-1]]))])
    if not moving:
        wishes.keep(draft, wish.model_copy(update={"when": When(), "missed": None}))
    draft.wait(draft.lines[-1])
    return True
