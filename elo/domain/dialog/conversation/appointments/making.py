"""Wishes while an appointment is being made. The clerk books it when the funnel gets there."""

from itertools import takewhile

from elo.domain.dialog.booking.clerk import TIME_OPTION
from elo.domain.dialog.booking.memory import Wish
from elo.domain.dialog.conversation.appointments import companions, wishes
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.dialog.state import Choice
from elo.domain.text.words import find, mentions, split


def hear(talk: Talk) -> None:
    """At "Shall I book you in?", a day or a time is a yes."""
    turn = talk.turn
    _doubt_a_bystanders_day(talk)
    names_one = turn.offers.keys() & talk.form.moment
    is_hedged = mentions(turn.tenant.negations, turn.text) and "decline" in turn.requests
    is_hedged |= talk.says(talk.words.deferring)
    if names_one and not is_hedged and turn.call("agree") and not talk.request:
        turn.requests.setdefault("free_times", turn.heard.text)
    if talk.staff is not None or talk.wants_no_option or _only_wants_a_visit(talk):
        turn.was_in_passing = True  # so it is no failed answer


def remember(talk: Talk) -> None:
    turn, memory, form = talk.turn, talk.memory, talk.form
    if talk.request or (talk.is_booked and talk.clerk.current):
        return
    if talk.staff is not None:
        memory.staff = talk.staff
    is_for_several = talk.says(talk.words.for_several) and not companions.only_owns_it(talk)
    if (is_for_several or talk.says(talk.words.for_two)) and not talk.clerk.standing:
        memory.companion = "named"
    if form.day.path in turn.merged.changed and memory.wish:
        memory.wish = memory.wish.on(None)
    if talk.wish:
        memory.wish = wishes.joined(memory.wish, talk.wish)
        if "first_day" in talk.wish.model_fields_set:
            turn.state.put(form.day.path, None)
        elif form.day.path in turn.merged.refusals and talk.timing.days:  # so the nearest to it
            memory.wish = memory.wish.on(talk.timing.days[-1])
        if talk.wish.model_fields_set or talk.is_asked_when:
            _set_time_aside(talk)
    elif form.time.path in turn.merged.refusals and talk.clerk.day and talk.timing.times:
        memory.wish = Wish(near=talk.timing.times[-1])  # as for a time that is taken
    elif talk.wants_no_option:
        memory.wish = None
        turn.state.put(form.day.path, None)
    elif form.time.path in turn.merged.changed and not talk.is_picked:
        memory.wish = None


def attend(talk: Talk) -> bool:
    """A yes to several times is a yes to none, so the first is put to the customer alone."""
    turn, clerk, offered = talk.turn, talk.clerk, talk.memory.offered
    is_open = talk.is_asked_when and len(turn.before.choices) == len(offered) > 1
    is_bare = not (turn.walk.changed or talk.wish or turn.was_aside or turn.to_confirm)
    if not (is_open and is_bare and list(turn.requests) == ["agree"]):
        return False
    talk.memory.offered, label = offered[:1], clerk.voice.moment(offered[0])
    choices = [Choice(label=label, request=TIME_OPTION)]
    turn.state.question = clerk.voice.ask("offer_one", choices, moment=label)
    turn.walk.wait(turn.state.question)
    return True


def tell_who_cannot(talk: Talk) -> None:
    """As soon as the service is known, so that a yes to its price is no yes to somebody else."""
    walk, state = talk.turn.walk, talk.turn.state
    if talk.request or not (state.question and state.mode == "bot"):
        return
    if state.asked not in talk.form.moment and talk.memory.staff and talk.clerk.is_staff_unable():
        walk.unsay(state.question)
        talk.clerk.search()
        walk.quote(state.question)


def volunteer_times(talk: Talk) -> None:
    """Times that are asked for early come with the funnel's question, which stays open."""
    turn, clerk, state = talk.turn, talk.clerk, talk.turn.state
    if state.asked in talk.form.moment or talk.request:
        return
    talk.memory.offered = []
    words = turn.requests.get("free_times")
    is_asked_for = talk.wish and (words != turn.heard.text or turn.heard.is_question)
    if not is_asked_for or not state.question or state.mode != "bot" or turn.walk.options:
        return
    wish = talk.memory.wish or Wish()
    turn.walk.unsay(state.question)
    clerk.offer(clerk.search(), wish.on(clerk.day) if clerk.day else wish)
    if state.mode == "bot":
        turn.walk.quote(state.question)


def _only_wants_a_visit(talk: Talk) -> bool:
    """As in "I'd like an appointment", whatever was asked."""
    words = talk.turn.requests.get("agree", "")
    is_order = words and not mentions(talk.turn.tenant.marks.approvals, words)
    return not talk.is_asked_when and bool(is_order or talk.says(talk.words.visits))


def _doubt_a_bystanders_day(talk: Talk) -> None:
    """ "My brother flies in on Friday" tells of his day, and asks for no visit."""
    turn = talk.turn
    is_only_a_moment = turn.facts and turn.facts.keys() <= set(talk.form.moment)
    if not is_only_a_moment or talk.timing.is_announced or talk.is_picked or turn.requests:
        return
    words = split(turn.heard.text)
    own = {word.text for each in turn.facts.values() for word in split(each.source.words or "")}
    before = list(takewhile(lambda word: word.text not in own, words))
    clause = [word for word in before if word.clause == words[len(before) - len(words)].clause]
    if talk.memory.own_name is None and any(find(talk.words.relatives, clause)):
        turn.unsure |= {path: turn.offers.pop(path) for path in turn.facts}


def _set_time_aside(talk: Talk) -> None:
    """A time that was named before gives way to the wish, and still says what is near."""
    time, wish = talk.clerk.hour, talk.memory.wish
    if time and wish and talk.form.time.path not in talk.turn.offers:
        talk.turn.state.put(talk.form.time.path, None)
        if not wish.has_hours and wish.order == "spread":
            talk.memory.wish = wish.model_copy(update={"near": time})
