"""Whether a message after a booking corrects it, or asks for another."""

from elo.domain.catalog.requests import ABOUT_A_BOOKING
from elo.domain.catalog.stages import Stage
from elo.domain.dialog.conversation import confirming, facts
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.dialog.state import Pending, Source
from elo.domain.facts.merging import normalized
from elo.domain.facts.paths import is_under, value_at
from elo.domain.text.phrases import is_denied
from elo.domain.text.words import find, mentions, split


def hear(talk: Talk) -> None:
    turn, pending = talk.turn, talk.turn.before.pending
    is_about_it = turn.requests.keys() & {"cancel", *ABOUT_A_BOOKING}
    if _wants_companion_booked(talk):
        talk.subject, talk.is_for_companion = "another", True
    elif pending and not pending.request and pending.values.keys() & _subject(talk):
        _hear_answer(talk, pending)
    elif _takes_cancellation_back(talk):
        _reopen(talk)
    elif not is_about_it and (stage := _stage_before_the_refusal(talk)):
        _resume(talk, stage)
    elif is_about_it or not (turn.is_at_end or talk.memory.appointment):
        return
    elif _wants_another(talk):
        talk.subject = "another"
    elif talk.is_booked and talk.clerk.current and (differing := _differing(talk)):
        _hear_other_values(talk, differing)


def _hear_other_values(talk: Talk, differing: list[str]) -> None:
    turn, marks, subject = talk.turn, talk.turn.tenant.marks, _subject(talk)
    is_whole = 1 < len(subject) <= len(turn.facts.keys() & subject)
    if mentions(marks.corrections, turn.text) or "decline" in turn.requests:
        talk.subject = "same"
    elif mentions(marks.bystanders, turn.text) and not is_whole:
        return
    elif is_whole or turn.heard.has("greeting"):
        talk.subject = "another"
    elif len(subject) > 1 and differing == [talk.form.service] and _is_a_hint(talk, *differing):
        talk.drop_readings(*differing)
    elif not turn.heard.is_question or talk.says(marks.polite_orders):
        talk.subject = "unclear"


def ask_if_unclear(talk: Talk) -> bool:
    turn, voice, current = talk.turn, talk.clerk.voice, talk.clerk.current
    if talk.subject != "unclear" or not current:
        return False
    turn.state.close_question()
    turn.state.pending = Pending(values=confirming.proposals(turn.facts))
    choices = voice.choices("amend", "another")
    turn.state.question = voice.ask("same_or_another", choices, visits=[voice.visit(current)])
    turn.walk.wait(turn.state.question)
    return True


def starts_anew(talk: Talk, is_new_request: bool) -> bool:
    turn = talk.turn
    if talk.subject:
        return talk.subject == "another"
    if talk.request or turn.requests.keys() & {"cancel", *ABOUT_A_BOOKING}:
        return False
    if talk.is_booked and talk.clerk.current:
        return False
    wants_one = "free_times" in turn.requests or _means_yes(talk)
    if talk.is_booked:  # and the visit is over, or the staff have cancelled it
        return bool(turn.facts or wants_one or turn.heard.has("greeting"))
    return is_new_request or (turn.is_at_end and "free_times" in turn.requests)


def begin_again(talk: Talk) -> None:
    """What is booked stands, and the customer is told so."""
    turn, walk, form = talk.turn, talk.turn.walk, talk.form
    own_name = talk.memory.own_name
    known = {path: value_at(turn.state.context, path) for path in _subject(talk)}
    walk.forget()
    if own_name is not None:
        turn.state.put(form.name, own_name or None)
    if standing := talk.clerk.standing:
        talk.clerk.voice.say_of("stands", *standing)
    if talk.subject != "another":
        return
    if talk.is_for_companion or talk.says(talk.words.relatives):
        talk.memory.own_name = str(value_at(turn.state.context, form.name) or "")
        turn.state.put(form.name, None)
    _start_from_what_was_added(talk)
    is_same = talk.is_for_companion or talk.says((*talk.words.same, *talk.words.for_oneself))
    if is_same and not turn.facts.keys() & known.keys():
        for path, value in known.items():
            turn.state.put(path, value, turn.before.sources.get(path), turn.before.names.get(path))
    for path, value in turn.before.booking.companions_facts.items():
        if talk.is_for_companion and path not in turn.facts:
            turn.state.put(path, value, Source(by="default"))
    turn.requests.pop("agree", None)  # to a price that has not been named yet
    turn.requests.setdefault("free_times", turn.heard.text)
    first = next(stage for stage in walk.funnel.stages if stage.behaviour != "send")
    if not turn.heard.has("greeting") and first.advances_by_itself:
        walk.return_to(first)


def _start_from_what_was_added(talk: Talk) -> None:
    """ "And a cleaning for me too" was read as one more thing for the old visit."""
    turn, first, further = talk.turn, talk.form.service, talk.form.further_services
    if first and further and first not in turn.offers and (added := turn.offers.pop(further, None)):
        turn.offers[first] = added._replace(value=added.value[-1] if added.value else None)


def _wants_companion_booked(talk: Talk) -> bool:
    """To "Shall I book the other too?", which only the next message answers."""
    if talk.memory.companion != "offered":
        return False
    turn, talk.memory.companion = talk.turn, None
    is_about_own = talk.memory.topic or turn.requests.keys() & {"cancel", *ABOUT_A_BOOKING}
    return "agree" in turn.requests and not is_about_own


def _takes_cancellation_back(talk: Talk) -> bool:
    """Whether, with the appointment just cancelled, the message asks for nothing but a time."""
    turn, stage = talk.turn, talk.turn.walk.stage
    if not (stage and stage.cancels and talk.memory.things) or turn.heard.has("greeting"):
        return False
    wants_one = turn.facts or talk.wish or turn.requests.keys() & {"move"} or _means_yes(talk)
    is_only_a_time = turn.facts.keys() <= set(talk.form.moment) and not _wants_another(talk)
    return bool(wants_one and is_only_a_time and not talk.clerk.standing)


def _reopen(talk: Talk) -> None:
    turn, talk.subject = talk.turn, "same"
    for path in talk.form.moment:
        turn.state.put(path, None)
    turn.requests = {"free_times": turn.heard.text}
    turn.walk.return_to(talk.form.asking)


def _stage_before_the_refusal(talk: Talk) -> Stage | None:
    """Where "oh, go on then", or a time, carries on after a no."""
    turn, stage, words = talk.turn, talk.turn.walk.stage, talk.words
    if not (stage and stage.cancels and stage.say) or talk.memory.things:
        return None
    if turn.heard.has("greeting") or turn.facts.keys() - talk.form.moment:
        return None
    places = find((*words.after_all, *words.keeping), said := split(turn.heard.text))
    relents = any(not is_denied(place, said, turn.tenant.negations) for place in places)
    names_a_time = (turn.facts or talk.wish) and not talk.says(words.deferring)
    earlier = turn.tenant.funnel.stage(next(iter(turn.state.trail[-2:-1]), None))
    return earlier if relents or (names_a_time and "decline" not in turn.requests) else None


def _resume(talk: Talk, stage: Stage) -> None:
    turn, talk.subject = talk.turn, "same"
    turn.walk.return_to(stage)
    turn.was_in_passing = True
    turn.requests = {"free_times" if talk.wish else "agree": turn.heard.text}


def _means_yes(talk: Talk) -> bool:
    """Unlike an "ok", which only takes note."""
    turn, marks = talk.turn, talk.turn.tenant.marks
    is_plain = mentions(marks.approvals, turn.text) and not mentions(marks.corrections, turn.text)
    return "agree" in turn.requests and not is_plain


def _hear_answer(talk: Talk, pending: Pending) -> None:
    """To "A change to that appointment, or another?"."""
    turn = talk.turn
    if "another" in turn.requests or _wants_another(talk):
        talk.subject = "another"
    elif "amend" in turn.requests or mentions(turn.tenant.marks.corrections, turn.text):
        talk.subject = "same"
    if talk.subject:
        turn.requests.pop("move", None)
        turn.offers = confirming.offers_of(pending.values) | turn.offers


def _wants_another(talk: Talk) -> bool:
    words = split(talk.turn.heard.text)
    cues = [wording.another for wording in talk.form.wordings.values()]
    is_for_oneself = talk.memory.own_name is not None and talk.says(talk.words.for_oneself)
    is_said = any(cue.is_all_of(words) or any(cue.places_in(words)) for cue in cues)
    return is_for_oneself or is_said or _counts_the_service(talk)


def _counts_the_service(talk: Talk) -> bool:
    """As in "a second haircut"."""
    offer = talk.turn.offers.get(talk.form.service or "")
    named = offer and offer.source.words
    return bool(named) and talk.says(tuple(f"{each} {named}" for each in talk.words.one_more))


def _subject(talk: Talk) -> set[str]:
    """The fields that say what the appointment is for."""
    roots = [path for stage in talk.form.booked for path in stage.restart_on]
    funnel, fields = talk.turn.tenant.funnel, talk.turn.tenant.fields
    named = {path for path in fields if is_under(path, roots) and funnel.field(path)}
    return named or set(filter(None, [talk.form.service]))


def _is_a_hint(talk: Talk, path: str) -> bool:
    """One word of many, as in "I'll charge it before I come"."""
    words = split(talk.turn.facts[path].source.words or "")
    return len(words) == 1 and not facts.is_nearly_all(talk.turn)


def _differing(talk: Talk) -> list[str]:
    turn = talk.turn
    return [
        path
        for path in turn.facts.keys() & _subject(talk)
        if normalized(turn.tenant, path, turn.facts[path].value)
        != value_at(turn.state.context, path)
    ]
