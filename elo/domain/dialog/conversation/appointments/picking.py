"""Which option a message picks: "2", "the second one", "the last", "the 4pm"."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

from elo.domain.dialog.booking.clerk import TIME_OPTION
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.dialog.state import Choice
from elo.domain.facts.merging import Offer
from elo.domain.text.words import Word, find, split

APPOINTMENT_OPTION = "appointment"


def take(talk: Talk) -> bool:
    turn, choices = talk.turn, talk.turn.before.choices
    if not choices or choices[0].request not in (TIME_OPTION, APPOINTMENT_OPTION):
        return False
    turn.state.choices = []
    is_time = choices[0].request == TIME_OPTION
    options = talk.memory.offered if is_time else talk.memory.subjects
    index = _index(talk, choices)
    if index is None or index >= len(options):
        if is_time:
            _hear_without_a_pick(talk)
        return True
    talk.is_picked = True
    talk.drop_readings(*talk.form.moment)
    if turn.before.choice(turn.heard.text):  # or "2" would also be a model or a count
        turn.requests, turn.offers, turn.unsure, turn.doubts = {}, {}, {}, {}
    turn.requests.pop("decline", None)
    if is_time:
        _name(talk, talk.memory.offered[index])
    else:
        talk.chosen = [each for each in talk.clerk.standing if each.id == options[index]]
    return True


def _hear_without_a_pick(talk: Talk) -> None:
    """A time alone is on the day that was offered. A bare yes narrows the offer to its first."""
    turn, offered = talk.turn, talk.memory.offered
    unsure = turn.unsure.get(talk.form.time.path)
    is_borne_out = unsure and any(f"{each:%H:%M}" == unsure.value for each in offered)
    if is_borne_out and not talk.timing.is_bounded:  # "the 1:30 one"
        turn.offers[talk.form.time.path] = turn.unsure.pop(talk.form.time.path)
    day, time = (turn.offers.get(path) for path in talk.form.moment)
    if time and not day:
        same = [each for each in offered if f"{each:%H:%M}" == time.value] or offered
        if len({each.date() for each in same}) == 1:
            turn.offers[talk.form.day.path] = Offer(str(same[0].date()), time.source)
    elif day and not time:
        same = [each for each in offered if str(each.date()) == day.value]
        if len(same) == 1 < len(offered) and not turn.heard.is_question:
            talk.is_picked = True
            _name(talk, same[0])
    elif not day:
        talk.wants_no_option = "decline" in turn.requests or talk.says(talk.words.no_option)


def _name(talk: Talk, start: datetime) -> None:
    values = (str(start.date()), f"{start:%H:%M}")
    for path, value in zip(talk.form.moment, values, strict=True):
        talk.turn.offers[path] = Offer(value, talk.turn.as_option)


def _index(talk: Talk, choices: Sequence[Choice]) -> int | None:
    turn = talk.turn
    if choice := turn.before.choice(turn.heard.text):
        return choices.index(choice)
    clauses = [list(ws) for _, ws in groupby(split(turn.heard.text), lambda word: word.clause)]
    rests = [rest for clause in clauses if (rest := _telling(talk, clause))]
    for rest in rests:
        is_figure = rest[0].text.isdigit()  # which beside "Friday" would be an hour
        index = _named_by(talk, rest, len(choices))
        if index is not None and index < len(choices) and not (is_figure and len(rests) > 1):
            has_day = len(rests) > 1 and talk.form.day.path in turn.offers
            return None if has_day else index
    is_yes = "agree" in turn.requests or talk.says(talk.words.that_option)
    is_plain = is_yes and not turn.offers.keys() & talk.form.moment and not talk.timing.is_bounded
    return 0 if is_plain and len(choices) == 1 else None


def _telling(talk: Talk, clause: list[Word]) -> list[Word]:
    idle = {index for place in find(talk.words.picking, clause) for index in place}
    return [word for index, word in enumerate(clause) if index not in idle]


def _named_by(talk: Talk, words: list[Word], count: int) -> int | None:
    ordinals = [wording.ordinals for wording in talk.turn.tenant.wordings.values()]
    names = [
        (index, (str(index + 1), *(name for each in ordinals for name in each[index])))
        for index in range(min(count, *map(len, ordinals)))
    ]
    names += [(0, talk.words.first_option), (count - 1, talk.words.last_option)]
    names += [(1, talk.words.middle_option)] * (count == 3)
    has_noun = len(words) == 2 and any(find(names[0][1], words[1:]))  # "second one"
    whole = (
        index
        for said in [words, *[words[:1]] * has_noun]
        for index, phrases in names
        if any(len(place) == len(said) for place in find(phrases, said))
    )
    return next(whole, None)
