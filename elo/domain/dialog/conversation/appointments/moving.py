"""Moving an appointment. It keeps its time, in the context too, until it has the new one."""

from datetime import date, datetime, time

from elo.domain.dialog.booking.clerk import TIME_OPTION
from elo.domain.dialog.booking.memory import Wish
from elo.domain.dialog.booking.times import Search
from elo.domain.dialog.conversation import facts
from elo.domain.dialog.conversation.appointments import wishes
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.dialog.decision import Response
from elo.domain.dialog.state import Choice
from elo.domain.facts.merging import merge
from elo.domain.facts.paths import value_at
from elo.domain.scheduling.appointments import Appointment, Slot
from elo.domain.text.words import mentions


def is_meant(talk: Talk) -> bool:
    """Whether a message that makes no request speaks of another time, or another person."""
    turn, current = talk.turn, talk.clerk.current
    if not (talk.memory.topic or (talk.is_booked and current)):
        return False
    if talk.is_moving and (talk.staff is not None or _readings(talk) or turn.doubts):
        return True
    is_open = talk.memory.topic or (talk.timing.is_refusal and turn.heard.is_question)
    if mentions(turn.tenant.marks.bystanders, turn.text) and not is_open:
        talk.drop_readings(*talk.form.moment)
        return False
    wants_other = talk.staff and current and not set(talk.staff) & set(current.resources)
    is_request = not turn.heard.is_question or talk.timing.is_announced or talk.wish
    return bool(names_another_time(talk) or (wants_other and is_request))


def names_another_time(talk: Talk) -> bool:
    standing, turn = talk.clerk.standing, talk.turn
    facts.drop_what_does_not_suit(turn)
    readings = _readings(talk)
    is_known = any(
        readings.items() <= dict(zip(talk.form.moment, _written(each), strict=True)).items()
        for each in standing
        if len(standing) == 1 or each is talk.clerk.current
    )
    return bool(talk.wish or not is_known)


def hold_back(talk: Talk) -> None:
    """The new day and time pass the tenant's checks, and are then kept out of the context."""
    turn, form = talk.turn, talk.form
    facts.drop_what_does_not_suit(turn)
    offers = {p: o for p, o in (turn.unsure | turn.offers).items() if p in form.moment}
    doubts = {path: doubt for path, doubt in turn.doubts.items() if path in form.moment}
    if talk.request == "move":
        trial = turn.state.model_copy(deep=True)
        trial.put(form.day.path, None)
        trial.put(form.time.path, None)
        refusals = merge(turn.tenant, trial, offers, turn.heard.sent_at, doubts).refusals
        talk.refusals = list(refusals.values())
        day, hour = (value_at(trial.context, path) for path in form.moment)
        talk.day = date.fromisoformat(day) if day else None
        talk.hour = time.fromisoformat(hour) if hour else None
        talk.sources = {path: offer.source for path, offer in offers.items()}
        talk.is_order = not turn.unsure.keys() & form.moment and _is_order(talk)
    talk.drop_readings(*form.moment)
    if talk.subject != "same" and form.service:  # "cancel my cleaning" only says which
        if offer := turn.offers.get(form.service):
            talk.things = [str(offer.value).lower()]
        talk.drop_readings(*(turn.facts.keys() | turn.unsure.keys()) - {form.phone})


def move(talk: Talk, appointment: Appointment) -> bool:
    """Whether it is done. If not, the customer has been asked when."""
    turn, clerk, memory = talk.turn, talk.clerk, talk.memory
    day, hour, was_choosing = talk.day, talk.hour, turn.before.booking.is_choosing
    if was_choosing:  # this message only said which
        day, hour, talk.is_order, talk.staff = None, None, True, None
    elif _agrees_to_several(talk):
        day, hour, talk.is_order = memory.offered[0].date(), memory.offered[0].time(), False
    day, hour = day or memory.new_day, hour or memory.new_time
    memory.topic, memory.new_day, memory.new_time = "move", None, None
    if talk.staff is not None:
        memory.staff = talk.staff or list(clerk.diary.schedule.resources)
    search = clerk.search(appointment)
    for refusal in talk.refusals:
        turn.walk.quote(refusal)
    if talk.wish:
        memory.wish = wishes.joined(memory.wish, talk.wish)
    elif talk.wants_no_option:
        memory.wish = None
    if day and (memory.wish or talk.refusals):
        memory.wish = (memory.wish or Wish()).on(day)

    old = appointment.start.replace(tzinfo=None)
    day = day or (memory.wish.first_day if memory.wish and not memory.wish.last_day else None)
    start = datetime.combine(day or old.date(), hour or old.time())
    changes_staff = bool(memory.staff) and not set(memory.staff) & set(appointment.resources)
    is_named = (hour or not memory.wish) and not talk.refusals and (start != old or changes_staff)
    if is_named and (slot := clerk.try_for(search, start)):
        if talk.is_order:
            _announce(talk, clerk.move(appointment, slot, search))
            return True
        _propose(talk, appointment, slot)
    else:
        _ask_when(talk, appointment, search)
    return False


def _agrees_to_several(talk: Talk) -> bool:
    """That is a yes to none of them, so the first is put to the customer alone."""
    is_bare = not (talk.day or talk.hour or talk.wish or talk.refusals) and talk.staff is None
    return is_bare and len(talk.memory.offered) > 1 and list(talk.turn.requests) == ["agree"]


def _is_order(talk: Talk) -> bool:
    """ "Is Friday free?" and "see you Friday" move nothing without a yes."""
    turn = talk.turn
    if talk.says(talk.words.deferring) or talk.wants_it_moved is False:
        return False
    is_asked = talk.is_moving or talk.is_picked or "move" in turn.requests
    is_corrected = mentions(turn.tenant.marks.corrections, turn.text) or turn.says_a_bare_no
    is_all = not turn.heard.is_question and facts.is_nearly_all(turn) and bool(turn.facts)
    return is_asked or is_corrected or (is_all and not turn.heard.has("goodbye"))


def _announce(talk: Talk, moved: Appointment) -> None:
    walk, stage = talk.turn.walk, talk.turn.walk.stage
    talk.memory.drop_topic()
    if moved is talk.clerk.current:
        walk.state.sources |= talk.sources
    if stage and stage.say and talk.is_booked and moved is talk.clerk.current and not walk.changed:
        talk.clerk.voice.say("moved", visits=[])
        walk.enter(stage)
    else:
        talk.clerk.voice.say_of("moved", moved)


def _propose(talk: Talk, appointment: Appointment, slot: Slot) -> None:
    voice, start = talk.clerk.voice, slot.start.replace(tzinfo=None)
    talk.turn.state.close_question()
    talk.memory.offered, label = [start], voice.moment(start)
    choices, visits = [Choice(label=label, request=TIME_OPTION)], [voice.visit(appointment)]
    staff = voice.staff_of(slot) if talk.staff else None
    _wait(talk, voice.ask("offer_to_move", choices, moment=label, visits=visits, staff=staff))


def _ask_when(talk: Talk, appointment: Appointment, search: Search) -> None:
    clerk, wish = talk.clerk, talk.memory.wish
    talk.turn.state.close_question()
    if not wish:
        talk.memory.offered = []
        _wait(talk, clerk.voice.say_of("move_to_when", appointment))
        return
    if wish.has_hours and not wish.first_day:
        wish = wish.on(appointment.start.date())
    clerk.voice.say_of("stands", appointment)
    if question := clerk.offer(search, wish):
        _wait(talk, question)


def _wait(talk: Talk, question: str) -> None:
    state, form = talk.turn.state, talk.form
    state.asked = (form.time if talk.memory.offered else form.day).path
    state.question = question
    talk.turn.walk.response = Response(type="ask", field=state.asked, prompt=question)


def _readings(talk: Talk) -> dict[str, object]:
    every = talk.turn.unsure | talk.turn.offers
    return {path: offer.value for path, offer in every.items() if path in talk.form.moment}


def _written(appointment: Appointment) -> tuple[str, str]:
    return str(appointment.start.date()), f"{appointment.start:%H:%M}"
