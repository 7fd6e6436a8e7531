"""Puts a customer on the waiting list and takes them off it, and ends their invitations."""

from datetime import time

from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import wishes
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import ANSWERS, Heard
from elo.domain.dialog.engine.proposals import Arrangement, details_of
from elo.domain.dialog.prompts import Prompt, Wish
from elo.domain.facts.when import When
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.customers import DeclineOffer, RefuseInvitations, StopWaiting, Wait


def attend(draft: Draft, heard: Heard) -> None:
    """Settles the reply, unless the message has more for the funnel to answer."""
    words, prompt = BookingWords(draft), draft.open
    if heard.has(c.RefuseInvitations):
        draft.changes.append(RefuseInvitations())
        words.say("no_more_invitations")
    leaving = heard.last(c.LeaveWaitingList)
    may_leave = leaving or (heard.has(c.Later, c.Cancel) and not draft.standing)
    if leaving and (leaving.is_sure or not words.diary.standing().waits):
        _leave(draft, leaving, heard)
    elif heard.has(c.PassOver):
        draft.changes.append(DeclineOffer())
        draft.wait(words.say("still_waiting"))
    elif may_leave and words.diary.standing().waits:
        confirmed = c.LeaveWaitingList(days=leaving.days if leaving else (), by="option")
        options = draft.yes_or_no(confirmed, on_no=(c.Keep(by="option"),))
        draft.ask(Prompt(kind="confirm", text=words.worded("leave_waiting_list"), options=options))
    elif heard.has(c.ShowWaitingList):
        _show(draft)
    elif heard.has(c.JoinWaitingList):
        moving = draft.visit(prompt.visit if prompt else None) or (
            draft.current if draft.is_at_end else None
        )
        wish = (prompt and prompt.wish) or (Wish() if moving else wishes.of_request(draft))
        _join(draft, wishes.narrowed(draft, wish, heard.of(c.Prefer), moving), moving)


def _show(draft: Draft) -> None:
    """A question that was open, such as an offer of a freed time, is asked again."""
    words = BookingWords(draft)
    for each in (waits := words.diary.standing().waits):
        _say_waiting(draft, each)
    if not waits:
        words.say("not_waiting")
    if not draft.open:
        draft.wait(draft.lines[-1])


def _leave(draft: Draft, leaving: c.LeaveWaitingList, heard: Heard) -> None:
    words = BookingWords(draft)
    every = words.diary.standing().waits
    meant = [each for each in every if not leaving.days or any(map(each.includes, leaving.days))]
    draft.changes += (StopWaiting(id=each.id) for each in meant)
    if meant:
        words.say("left_waiting_list", days=[str(each.day) for each in meant])
    else:
        words.say("not_waiting", is_for_a_day=bool(every))
    cancels_a_visit = any(each.names_booking or each.visits for each in heard.of(c.Cancel))
    rest = heard.without(c.LeaveWaitingList, c.Cancel, c.Keep, *ANSWERS)
    if not cancels_a_visit and rest.has_only_asides(draft.tenant.fleeting):
        draft.wait(words.say("stands", *draft.standing) if draft.standing else draft.lines[-1])


def _join(draft: Draft, wish: Wish, moving: Appointment | None) -> None:
    """Says why not, if the service or the day is not known yet, or there is no need."""
    words, when = BookingWords(draft), wish.missed or wish.when
    days = sorted(each.on for each in when.days) or [
        each for each in (when.first_day, when.last_day) if each
    ]
    things = draft.tenant.things_in(draft.state.context, words.form.service)
    if not days or not (moving or things or not words.form.service):
        if words.diary.standing().waits:  # "keep me on it"
            _show(draft)
        else:
            words.say("wait_for_what")
        return
    arrangement = Arrangement(draft, wish, moving)
    if not (moving or wish.missed) and arrangement.times.has_any(when):
        words.say("no_need_to_wait")
        draft.state.request.is_wanted = True
        return
    hours = when.hours if not when.times else ()
    details = (
        moving.model_dump(include={"name", "phone", "for_whom", "facts"})
        if moving
        else details_of(draft)
    )
    wait = Wait(
        service=arrangement.service.code,
        day=days[0],
        last_day=days[-1] if days[-1] != days[0] else None,
        earliest=min((each.start for each in hours), default=time.min),
        before=max((each.end for each in hours), default=time.max),
        staff=wish.only_staff,
        moving=moving.id if moving else None,
        **details,
    )
    draft.changes.append(wait)
    _say_waiting(draft, wait)
    if not moving:
        wishes.keep(draft, wish.model_copy(update={"when": When(), "missed": None}))
    draft.wait(draft.lines[-1])


def _say_waiting(draft: Draft, wait: Wait) -> None:
    days = filter(None, (wait.day, wait.last_day))
    BookingWords(draft).say("waiting", days=[*map(str, days)])
