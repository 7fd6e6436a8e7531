"""Requests about an appointment that stands: when, late, can't come, confirm, move, cancel."""

from datetime import datetime, timedelta

from elo.domain.dialog.booking.clerk import LONGEST_NOTE
from elo.domain.dialog.booking.memory import Wish
from elo.domain.dialog.conversation import changes
from elo.domain.dialog.conversation.appointments import moving, unheld, which
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.scheduling.appointments import Appointment, Cancel, Note, Slot
from elo.domain.text.words import find, mentions, split

_REQUESTS = ("move", "cancel", "cannot_come", "late", "when")  # "cancel and rebook" is a move
_LONGEST_DELAY = timedelta(minutes=30)  # a later time is a move


def hear(talk: Talk) -> None:
    """Finds the request, and keeps the day and time that come with it out of the context."""
    turn = talk.turn
    could_be = talk.memory.topic or turn.before.stage or turn.requests
    if talk.subject == "another" or not could_be:
        return
    if _is_worded_as_a_move(talk) and talk.clerk.standing:
        turn.requests.setdefault("move", turn.heard.text)
    talk.request = _request(talk)
    if talk.request and not talk.clerk.standing:
        talk.request = None
    if talk.request:
        moving.hold_back(talk)
        turn.is_about_a_booking = True
    elif "restart" not in turn.requests:
        talk.memory.drop_topic()


def put_off(talk: Talk) -> None:
    """Until the last message of a burst, which may take it back."""
    memory = talk.memory
    if talk.request == "move":
        memory.topic, memory.wish = "move", talk.wish or memory.wish
        memory.new_day, memory.new_time = talk.day or memory.new_day, talk.hour or memory.new_time


def reason_for_a_person(talk: Talk) -> str | None:
    """Only a person can find a booking that the diary does not hold for this dialog."""
    turn = talk.turn
    if talk.request in _REQUESTS and which.is_somebody_elses(talk):
        return "unknown booking"
    if talk.request or (talk.is_booked and talk.clerk.current):
        return None
    if talk.is_booked:
        return "unknown booking" if turn.requests.keys() & set(_REQUESTS) else None
    reason = unheld.reason_for_a_person(turn)
    return reason if reason and not talk.clerk.standing else None  # most turns read no diary


def attend(talk: Talk) -> bool:
    turn, request = talk.turn, talk.request
    if not request:
        _tell_what_stands(talk)
        return False
    if request == "keep":
        if not turn.before.pending:
            turn.walk.say(turn.walk.wording.replies.kept)
        talk.clerk.voice.say_of("stands", *which.in_question(talk))
    elif request == "what":
        talk.clerk.voice.say_of("when", *talk.clerk.standing)
    elif request == "when":
        _tell_when(talk)
    elif not (chosen := which.meant(talk)) or _asks_more(talk, request, chosen):
        turn.state.unanswered_changes = list(turn.walk.changed)
        return True
    talk.memory.drop_topic()
    return _close(talk)


def _is_worded_as_a_move(talk: Talk) -> bool:
    """As "push it to Friday" is, and "move my photos" is not."""
    turn, timing = talk.turn, talk.timing
    if not (timing.days or timing.times or timing.is_bounded or talk.wish):
        return False
    is_supposed = mentions(turn.tenant.marks.hypotheticals, turn.text) and not talk.wish
    return bool(talk.wants_it_moved) and not is_supposed


def _request(talk: Talk) -> str | None:
    turn, topic = talk.turn, talk.memory.topic
    if turn.confirmed == "cancel" and topic == "cancel":
        return "cancel"
    own_calls = {call.code for call in turn.walk.stage.calls_to_action} if turn.walk.stage else ()
    asked = [code for code in _REQUESTS if code in turn.requests and code not in own_calls]
    if "cancel" in asked and not _means_the_appointment(talk):
        if topic:
            return "keep"
        asked.remove("cancel")
    if "move" in asked and talk.is_asked_when and not topic and not _names_a_booking(talk):
        return None  # the time that is being chosen
    if asked[:1] == ["cannot_come"] and (topic == "move" or moving.names_another_time(talk)):
        return "move"
    if asked:
        return asked[0]
    if talk.memory.is_choosing and not _lets_it_drop(talk):
        return topic
    if not topic and _tells_of_arriving_late(talk):
        return "late"
    if moving.is_meant(talk):
        return "move"
    if request := _about_its_day(talk) or _names_the_day_or_the_time(talk):
        return request
    if "cancel" in turn.unsure_requests and not turn.heard.is_question and talk.is_booked:
        return None if turn.facts else "cancel"
    return "what" if _makes_sure_of_the_service(talk) else _answer_to(talk, topic)


def _tells_of_arriving_late(talk: Talk) -> bool:
    """As "be there at 11:15" does, on the day of a visit at 11."""
    current, today = talk.clerk.current, talk.clerk.diary.now.date()
    if not (current and talk.timing.times and talk.says(talk.words.arriving)):
        return False
    delay = datetime.combine(today, talk.timing.times[-1]) - current.start.replace(tzinfo=None)
    is_today = set(talk.timing.days) <= {today}
    return is_today and timedelta() < delay <= _LONGEST_DELAY and not talk.turn.heard.is_question


def _about_its_day(talk: Talk) -> str | None:
    """As in "I can't do tomorrow", and "is my appointment tomorrow?"."""
    turn, days = talk.turn, talk.timing.days
    if not days or not (turn.is_at_end or talk.memory.topic):
        return None
    is_its_day = any(each.start.date() in days for each in talk.clerk.standing)
    is_supposed = turn.heard.is_question and talk.says(turn.tenant.marks.hypotheticals)
    if is_its_day and talk.timing.is_refusal and not is_supposed:
        return "move" if moving.names_another_time(talk) else "cannot_come"
    return "when" if turn.heard.is_question and talk.says(turn.tenant.marks.bookings) else None


def _makes_sure_of_the_service(talk: Talk) -> bool:
    """As in "and the rotation too, right?", of a visit that includes it."""
    turn, words = talk.turn, split(talk.turn.heard.text)
    if (
        not (talk.is_booked and turn.heard.is_question)
        or talk.subject
        or turn.requests.keys() - {"agree"}
    ):
        return False
    is_tagged = any(each.stop == len(words) for each in find(talk.words.making_sure, words))
    first, more = (
        turn.offers.get(p or "") for p in (talk.form.service, talk.form.further_services)
    )
    named = [*([first.value] if first else ()), *(more.value if more else ())]
    is_included = set(named) <= set(talk.memory.things) and (named or talk.says(talk.words.as_well))
    return bool(is_tagged and is_included and not talk.says(talk.words.fees))


def _names_the_day_or_the_time(talk: Talk) -> str | None:
    """As in "wait, which day was that?" and "the time is wrong"."""
    field = changes.field_to_correct(talk.turn) if talk.is_booked else None
    if not field or field.path not in talk.form.moment:
        return None
    return "when" if talk.says(talk.turn.tenant.marks.question_words) else "move"


def _answer_to(talk: Talk, topic: str | None) -> str | None:
    turn = talk.turn
    if topic == "confirm" and "decline" in turn.requests:
        return "cannot_come"
    if topic == "confirm" and "agree" in turn.requests:
        return "confirm"
    if topic and topic != "confirm" and _lets_it_drop(talk):
        return "keep"
    if talk.says(talk.words.coming) and (turn.is_at_end or topic):
        return None if mentions(turn.tenant.negations, turn.text) else "confirm"
    is_idle = turn.facts or turn.heard.has("greeting") or "restart" in turn.requests
    return topic if topic in ("move", "cannot_come") and not is_idle else None


def _lets_it_drop(talk: Talk) -> bool:
    turn = talk.turn
    is_no = "decline" in turn.requests or (turn.before.pending and turn.was_aside)
    is_browsing = talk.is_moving and len(talk.memory.offered) > 1 and talk.wants_no_option
    return bool(
        (is_no and not is_browsing) or talk.says(talk.words.keeping) or turn.heard.has("goodbye")
    )


def _means_the_appointment(talk: Talk) -> bool:
    """Not "never mind" to a question, nor "cancel" to a new request that is under way."""
    turn = talk.turn
    is_plain = talk.says(talk.words.cancelling) or _is_chosen(talk)
    if talk.memory.topic:
        return is_plain
    return bool(talk.memory.appointment) or (is_plain and turn.is_at_end) or _names_a_booking(talk)


def _names_a_booking(talk: Talk) -> bool:
    return talk.says(talk.turn.tenant.marks.bookings) or not talk.turn.before.stage


def _is_chosen(talk: Talk) -> bool:
    choice = talk.turn.before.choice(talk.turn.heard.text)
    return bool(choice and choice.request == "cancel")


def _asks_more(talk: Talk, request: str, chosen: list[Appointment]) -> bool:
    turn, clerk, first = talk.turn, talk.clerk, chosen[0]
    if request == "move":
        return not moving.move(talk, first)
    if request == "late":
        clerk.write(Note(id=first.id, text=f"Running late: {turn.text.strip()[:LONGEST_NOTE]}"))
        turn.walk.say(turn.walk.wording.replies.late)
        if later := _start_after_a_long_delay(talk, first):
            _propose_from(talk, first, later)
            return not moving.move(talk, first)
        clerk.voice.say_of("stands", first)
    elif request == "confirm":
        clerk.voice.say_of("confirmed", clerk.write(Note(id=first.id, is_confirmed=True)))
    elif request == "cannot_come":
        talk.memory.drop_topic()
        talk.memory.topic, talk.memory.subjects = "cannot_come", [first.id]
        turn.state.close_question()
        choices, visits = clerk.voice.choices("move", "cancel"), [clerk.voice.visit(first)]
        turn.state.question = clerk.voice.ask("move_or_cancel", choices, visits=visits)
        turn.walk.wait(turn.state.question)
        return True
    elif _is_cancellation_settled(talk):
        _cancel(talk, chosen)
    else:
        clerk.read_back_cancellation(*chosen)
        return True
    return False


def _start_after_a_long_delay(talk: Talk, appointment: Appointment) -> datetime | None:
    delay = timedelta(minutes=talk.timing.minutes or 0)
    is_long = _LONGEST_DELAY < delay < timedelta(days=1)
    return appointment.start.replace(tzinfo=None) + delay if is_long else None


def _propose_from(talk: Talk, appointment: Appointment, start: datetime) -> None:
    """That time is read back if it is free. Otherwise the next ones are offered."""
    if isinstance(talk.clerk.search(appointment).at(start), Slot):
        talk.day, talk.hour, talk.wish, talk.is_order = start.date(), start.time(), None, False
    else:
        talk.wish = Wish(first_day=start.date(), earliest=start.time(), order="soonest")


def _is_cancellation_settled(talk: Talk) -> bool:
    """It was read back, or picked from options that named the appointment."""
    turn, topic = talk.turn, talk.turn.before.booking.topic
    is_answer = topic == "cannot_come" and "cancel" in turn.requests
    is_same = turn.before.booking.subjects == talk.memory.subjects
    return is_same and bool(turn.confirmed == "cancel" or is_answer or (topic and _is_chosen(talk)))


def _cancel(talk: Talk, chosen: list[Appointment]) -> None:
    walk, clerk = talk.turn.walk, talk.clerk
    was_current = clerk.current in chosen
    clerk.voice.say_of("cancelled", *chosen)
    for each in chosen:
        clerk.write(Cancel(id=each.id))
    if clerk.standing:
        clerk.voice.say_of("stands", *clerk.standing)
    if was_current:
        talk.memory.appointment = None
        if stage := walk.funnel.cancellation:
            walk.state.close_question()
            walk.return_to(stage)
            walk.start_actions(stage)
        else:
            walk.forget()


def _tell_when(talk: Talk) -> None:
    walk, clerk = talk.turn.walk, talk.clerk
    stage, standing = walk.stage, clerk.standing
    is_only_one = talk.is_booked and standing == [clerk.current]
    if is_only_one and stage and stage.say and not talk.says(talk.words.asking_what):
        walk.say(stage.say)
        if staff := clerk.voice.staff_of(standing[0]):
            clerk.voice.say("with_whom", staff=staff)
    else:
        clerk.voice.say_of("when", *standing)


def _tell_what_stands(talk: Talk) -> None:
    """After a correction, which may lead back to the price; and to "what if I cancel?"."""
    turn, voice = talk.turn, talk.clerk.voice
    if not talk.is_booked or not (current := talk.clerk.current):
        return
    is_asking = turn.heard.is_question or talk.says(turn.tenant.marks.hypotheticals)
    if is_asking and turn.unsure_requests.keys() & {"cancel", "move", "cannot_come"}:
        if not turn.was_answered:
            voice.say("how_to_change")
        voice.say_of("stands", current)
        turn.was_aside = True
    elif turn.heard.has("greeting") or set(turn.walk.changed) - {talk.form.name, talk.form.phone}:
        voice.say_of("stands", *talk.clerk.standing)


def _close(talk: Talk) -> bool:
    """Whether that ends the turn. If a request is under way, its question is asked again."""
    turn = talk.turn
    turn.requests, turn.unsure_requests, turn.was_aside, turn.was_answered = {}, {}, True, True
    if turn.state.asked in talk.form.moment and turn.before.booking.topic:
        turn.state.close_question()
    if turn.walk.changed or (turn.state.stage and not turn.is_at_end):
        return False
    turn.state.close_question()
    turn.walk.end(turn.walk.last_said)
    return True
