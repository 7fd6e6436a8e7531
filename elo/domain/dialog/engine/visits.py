"""Commands about times, and about appointments that stand: move, cancel, keep, late, when."""

from collections.abc import Sequence
from datetime import timedelta

from elo.domain.dialog import commands as c
from elo.domain.dialog.engine import (
    bookings,
    funnel,
    limits,
    proposals,
    requests,
    waiting_list,
    wishes,
)
from elo.domain.dialog.engine.booking_words import BookingWords
from elo.domain.dialog.engine.draft import Draft
from elo.domain.dialog.engine.heard import Heard
from elo.domain.dialog.engine.proposals import Arrangement
from elo.domain.dialog.prompts import Option, Prompt, Wish, numbered
from elo.domain.facts.when import Hours, When
from elo.domain.scheduling.appointments import Appointment, Note, Slot
from elo.domain.text.display import shortened

LONGEST_NOTE = 200  # characters

_LONGEST_DELAY = timedelta(minutes=30)  # a longer one is offered another time
_OfVisits = c.Move | c.Cancel | c.Tell | c.Show
_OF_A_CHANGE = (c.Move, c.Cancel, c.Keep, c.Prefer, c.OtherOptions, c.No, c.Later)


def attend(draft: Draft, heard: Heard) -> None:
    """ "Don't cancel" outranks a cancellation, and "cancel it and book Friday" is a move."""
    has_wish = any(each.is_specific for each in heard.of(c.Prefer))
    if heard.has(c.Show) and not draft.standing:
        _tell_who(draft)
    else:
        for show in heard.of(c.Show):
            tell_when(draft, _named(draft, show) or draft.standing)
    for tell in heard.of(c.Tell):
        if tell.news != "cannot_come" and not (tell.news == "coming" and has_wish):
            _pass_on(draft, tell)
    if not draft.response:
        waiting_list.attend(draft, heard)
    if draft.response:
        return
    timed = (each for each in heard.of(c.Prefer) if each.when != When())
    wants_a_time = any(not each.is_refusal for each in timed)
    cancel, move = heard.last(c.Cancel), _move_in(draft, heard)
    cannot_come = next((each for each in heard.of(c.Tell) if each.news == "cannot_come"), None)
    if _keeps(draft, heard) and not (has_wish or heard.has(c.Move, c.Add, c.Drop)):
        _keep(draft, is_confirmed=any(each.news == "coming" for each in heard.of(c.Tell)))
    elif move and (wants_a_time or not cancel or _are_apart(move, cancel)):
        changes: list[_OfVisits] = [*heard.of(c.Move), *heard.of(c.Cancel)]
        if put_off := [v for e in changes if _are_apart(move, e) for v in _named(draft, e)]:
            BookingWords(draft).say("one_change_at_a_time", *put_off)
        _move(draft, move, heard)
    elif cancel and not _keeps(draft, heard) and _is_of_a_booking(draft, cancel):
        _cancel(draft, cancel)
    elif cannot_come and _is_of_a_booking(draft, cannot_come):
        _ask_move_or_cancel(draft, cannot_come)
    else:
        _prefer(draft, heard)


def settle_first(draft: Draft, heard: Heard) -> Heard:
    """Sees to a move or a cancellation before a further visit begins. Returns what is left.

    While a question about the change is open, the further visit waits for the next message.
    """
    others = [each for each in heard.of(c.AnotherVisit) if each.is_sure]
    is_waiting = draft.open and draft.open.kind != "invitation" and any(e.is_agreed for e in others)
    is_beside = heard.has(c.Move, c.Cancel) and not any(each.is_agreed for each in others)
    if not (others and draft.standing and draft.is_at_end and (is_waiting or is_beside)):
        return heard
    rest = heard.without(c.AnotherVisit)
    is_still_open = rest.has_only_asides(draft.tenant.fleeting) and not rest.has_talk("thanks")
    if not is_still_open:
        attend(draft, Heard(each for each in heard if isinstance(each, _OF_A_CHANGE)))
        heard, rest = heard.without(*_OF_A_CHANGE), rest.without(*_OF_A_CHANGE)
    if not (is_still_open or draft.state.prompts or draft.state.mode != "bot"):
        draft.open = draft.response = None
        return heard
    if is_beside and draft.state.prompts:
        BookingWords(draft).say("one_at_a_time")
    draft.state.deferred = [each.model_copy(update={"is_agreed": True}) for each in others]
    return rest


def tell_when(draft: Draft, visits: Sequence[Appointment]) -> None:
    """A visit that can no longer be kept is not confirmed, and gets other times."""
    words, kept = BookingWords(draft), [each for each in visits if not each.needs_attention]
    if kept:
        words.say("when", *kept)
    for each in [each for each in visits if each.needs_attention][:1]:
        words.say("cannot_keep", each)
        offer_to_move(draft, each, wishes.of_visit(each))


def _tell_who(draft: Draft) -> None:
    """Of a time that is proposed, it is the one thing that the proposal may not show."""
    if not (draft.open and draft.open.kind == "proposal"):
        return
    arrangement = Arrangement(draft, wishes.of_request(draft))
    slot, words = arrangement.times.at(draft.open.offered[0]), arrangement.words
    if isinstance(slot, Slot) and (staff := words.staff(slot.resources)):
        words.say("with_whom", staff=staff)


def offer_to_move(draft: Draft, visit: Appointment, wish: Wish) -> None:
    """Asks where to, with free times around the day that it is on."""
    if not limits.may_change(draft, visit):
        return
    when, start = wish.when, visit.start.replace(tzinfo=None)
    arrangement = Arrangement(draft, wish, visit)
    if (
        when.start == start
        and visit.needs_attention
        and isinstance(arrangement.times.at(start), Slot)
    ):
        when = when.but(times=(), near=start.time())  # a colleague is free at that very time
    elif when.start == start:
        week = {"first_day": start.date(), "last_day": start.date() + timedelta(7)}
        when = when.but(days=(), times=(), refused=(*when.refused, When.at(start)), **week)
    else:
        when = when.but(refused=(*when.refused, When.at(start)))
    question = "" if visit.needs_attention else BookingWords(draft).worded("move_to_when", visit)
    arrangement.wish = arrangement.wish.model_copy(update={"when": when})
    arrangement.offer(question)


def _are_apart(one: _OfVisits, other: _OfVisits) -> bool:
    return bool(one.visits and other.visits) and set(one.visits).isdisjoint(other.visits)


def _is_arranging(draft: Draft) -> bool:
    """Whether a time that is named is for the request in the context."""
    assert draft.form
    return not draft.is_at_end or bool(set(draft.form.subject) & set(draft.changed))


def _is_of_a_booking(draft: Draft, command: _OfVisits) -> bool:
    is_meant = command.names_booking or command.visits or not requests.is_described(draft)
    is_talked_of = draft.state.request.appointment or (draft.open and draft.open.visit)
    return bool(draft.standing and (is_meant or is_talked_of))


def _move_in(draft: Draft, heard: Heard) -> c.Move | None:
    """The move that is asked for, or that a time implies once everything is booked."""
    move, prompt = heard.last(c.Move), draft.open
    has_answer = heard.has(c.Prefer, c.OtherOptions) or (heard.has(c.No) and _is_moving(draft))
    if not (move or has_answer) or not draft.standing:
        return None
    talked_of = (prompt.visit,) if prompt and draft.visit(prompt.visit) and prompt.visit else ()
    is_changing_it = _is_arranging(draft) and bool(draft.current)
    if move and move.visits:
        return None if is_changing_it and draft.state.request.appointment in move.visits else move
    if talked_of and not (is_changing_it and draft.changed):
        return c.Move(visits=talked_of)
    if move and not is_changing_it and _is_of_a_booking(draft, move):
        return move
    if _is_arranging(draft) or not heard.has(c.Prefer):
        return None
    refused = [when for each in heard.of(c.Prefer) for when in each.when.refused]
    if ruled_out := [
        visit.id
        for visit in draft.standing
        if any(when.covers(visit.start.date(), visit.start.time()) for when in refused)
    ]:
        return c.Move(visits=tuple(ruled_out))
    if met := [v for v in draft.standing if all(_is_met(each, v) for each in heard.of(c.Prefer))]:
        BookingWords(draft).say("stands", *met)
        return None
    return c.Move(visits=(draft.current.id,) if draft.current else ())


def _is_met(prefer: c.Prefer, visit: Appointment) -> bool:
    """Whether it only sets bounds, within which the visit lies: "I finish work at 2"."""
    when, rest = prefer.when, {"when": When()}
    is_bounds = when.but(hours=(), done_by=None, refused=()) == When() != when
    is_within = when.allows(visit.start.replace(tzinfo=None), visit.end.replace(tzinfo=None))
    return is_bounds and is_within and not prefer.model_copy(update=rest).is_specific


def _is_moving(draft: Draft) -> bool:
    return bool(draft.open and draft.open.kind == "when" and draft.open.visit)


def _move(draft: Draft, move: c.Move, heard: Heard) -> None:
    preferences = heard.of(c.Prefer)
    if not (visit := _which(draft, move, *preferences)):
        return
    prompt = draft.open if draft.open and draft.open.visit == visit.id else None
    wish = (prompt and prompt.wish) or wishes.of_visit(visit)
    if heard.has(c.OtherOptions, c.No) and not any(each.is_specific for each in preferences):
        wish = wishes.without_offered(draft, wish) if prompt and prompt.offered else wish
    wish = wishes.narrowed(draft, wish, preferences, visit)
    if any(
        e.asks_for_times and not e.when.times and e.when.minutes_on is None for e in preferences
    ):
        wish = wish.model_copy(update={"when": wish.when.but(times=())})
    words = BookingWords(draft)
    is_unchanged = wish == wishes.of_visit(visit)
    if (is_unchanged and not any(each.is_specific for each in preferences)) or not wish.when.start:
        offer_to_move(draft, visit, wish)
    elif (after := Arrangement(draft, wish, visit).settle()) is visit:
        words.say("stands", visit)
    elif after:
        words.say("moved", after, is_same_time=after.start == visit.start)
        if after.id == draft.state.request.appointment:
            wishes.put_moment(draft, after.start)


def _cancel(draft: Draft, cancel: c.Cancel) -> None:
    if cancel.is_for_all:
        visits = _named(draft, cancel) if cancel.visits else draft.standing
    else:
        visits = list(filter(None, [_which(draft, cancel)]))
    was_current = draft.current in visits
    if not visits or not proposals.cancel(draft, visits):
        return
    if draft.standing:
        BookingWords(draft).say("stands", *draft.standing)
    if was_current:
        draft.state.request.appointment = None
        if stage := draft.funnel.cancellation:
            funnel.arrive(draft, stage)
            funnel.start_actions(draft, stage)
        else:
            funnel.forget(draft)
        draft.end(draft.lines[-1])


def _keeps(draft: Draft, heard: Heard) -> bool:
    """Whether the customer drops what was being talked over."""
    is_talking = bool(draft.open and draft.open.visit and draft.open.kind != "notice")
    lets_go = heard.has(c.Later) or heard.has_talk("thanks")
    is_only_leaving = lets_go and not heard.has(c.Ask, c.Cancel, c.Tell, c.Prefer)
    says_no = heard.has(c.No) and not _is_moving(draft) and not heard.has(c.Cancel)
    is_overruled = any(e.by != "option" and (e.is_sure or e.visits) for e in heard.of(c.Cancel))
    keeps = any(not (is_overruled and each.by == "option") for each in heard.of(c.Keep))
    return keeps or (is_talking and (is_only_leaving or says_no))


def _keep(draft: Draft, *, is_confirmed: bool) -> None:
    if draft.current and not draft.is_at_end:
        bookings.drop_change(draft)
        return
    if is_confirmed and draft.lines:
        return
    if not (draft.merged.replaced and draft.standing):
        draft.say(draft.wording.replies.kept)
    if draft.standing:
        BookingWords(draft).say("stands", *draft.standing)


def _pass_on(draft: Draft, tell: c.Tell) -> None:
    """Lateness is about the next visit, unless another is named."""
    talked_of = draft.visit(draft.open.visit) if draft.open else None
    if not (
        visit := next(iter(_named(draft, tell)), talked_of or next(iter(draft.standing), None))
    ):
        return
    words = BookingWords(draft)
    if visit.needs_attention:
        tell_when(draft, [visit])
        return
    if tell.news == "coming":
        words.say("confirmed", draft.write(Note(id=visit.id, is_confirmed=True)))
        return
    lead = words.form.wordings[draft.tenant.language(None)].replies.late_note  # for the staff
    draft.write(Note(id=visit.id, text=f"{lead} {shortened(tell.words, LONGEST_NOTE)}".strip()))
    draft.say(draft.wording.replies.late)
    delay = timedelta(minutes=tell.minutes or 0)
    if not _LONGEST_DELAY < delay < timedelta(days=1):
        words.say("stands", visit)
        return
    start = visit.start.replace(tzinfo=None) + delay
    when = When.at(start).but(hours=(Hours(start=start.time()),))
    Arrangement(draft, wishes.of_visit(visit).model_copy(update={"when": when}), visit).settle()


def _ask_move_or_cancel(draft: Draft, tell: c.Tell) -> None:
    if not (visit := _which(draft, tell)):
        return
    if draft.open and draft.open.kind == "notice" and not draft.open.options[0].label:
        offer_to_move(draft, visit, wishes.of_visit(visit))  # the business has just set that time
        return
    words = BookingWords(draft)
    options = move_or_cancel(visit, words.wording.options["move"], words.wording.options["cancel"])
    text = words.worded("move_or_cancel", visit, menu=numbered(each.label for each in options))
    draft.ask(Prompt(kind="choose", text=text, options=options, visit=visit.id))


def move_or_cancel(visit: Appointment, move: str, cancel: str) -> tuple[Option, Option]:
    ids, terms = (visit.id,), proposals.terms_of_cancelling([visit])
    return (
        Option(label=move, commands=(c.Move(visits=ids, by="option"),)),
        Option(label=cancel, commands=(c.Cancel(visits=ids, by="option"),), terms=terms),
    )


def _prefer(draft: Draft, heard: Heard) -> None:
    """Narrows the wish of the request that is under way."""
    preferences, prompt = heard.of(c.Prefer), draft.open
    if not _is_arranging(draft):
        return
    wish = before = wishes.of_request(draft)
    is_offered = bool(prompt and prompt.offered and not prompt.visit)
    refuses = heard.has(c.OtherOptions) or (heard.has(c.No) and prompt and prompt.kind == "when")
    has_news = draft.changed or heard.has(c.Reopen) or any(p.is_specific for p in preferences)
    if (is_offered and refuses and not has_news) or (
        is_offered and heard.has(c.Move) and not has_news
    ):
        wish = wishes.without_offered(draft, wish)
    wish = wishes.narrowed(draft, wish, preferences)
    if wish != before or preferences:
        said = ", ".join(each.words for each in preferences if each.words)
        wishes.keep(draft, wish, said, preferences[-1].by if preferences else "rule")
    if any(each.asks_for_times for each in preferences):
        draft.state.request.is_wanted = True


def _named(draft: Draft, command: _OfVisits) -> list[Appointment]:
    return [each for each in draft.standing if each.id in command.visits]


def _which(draft: Draft, command: _OfVisits, *beside: c.Prefer) -> Appointment | None:
    """The one appointment that is meant. If that is not clear, the customer is asked."""
    talked_of = draft.visit(draft.open.visit) if draft.open else None
    fitting = _named(draft, command) or ([talked_of] if talked_of else draft.standing)
    if len(fitting) == 1:
        return fitting[0]
    words = BookingWords(draft)
    options = tuple(
        Option(
            label=words.visit(each),
            commands=(command.model_copy(update={"visits": (each.id,)}), *beside),
        )
        for each in fitting
    )
    text = words.worded("which_one", menu=numbered(each.label for each in options))
    draft.ask(Prompt(kind="choose", text=text, options=options))
    return None
