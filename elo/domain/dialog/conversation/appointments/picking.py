"""Which option a message picks: "2", "the second one", "the last", "the 4pm", "10 works"."""

from collections.abc import Sequence
from datetime import datetime
from itertools import groupby

from elo.domain.dialog.booking.clerk import TIME_OPTION
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.dialog.state import Choice
from elo.domain.facts.merging import Offer
from elo.domain.text.words import Word, find, mentions, split

APPOINTMENT_OPTION = "appointment"


def take(talk: Talk) -> bool:
    turn, choices = talk.turn, talk.turn.before.choices
    if not choices or choices[0].request not in (TIME_OPTION, APPOINTMENT_OPTION):
        return False
    turn.state.choices = []
    is_time = choices[0].request == TIME_OPTION
    options = talk.memory.offered if is_time else talk.memory.subjects
    index, by_hour = _index(talk, choices), _by_its_hour(talk) if is_time else None
    if by_hour is not None and index not in (None, by_hour):  # "2 then", of 12:00, 12:30 and 2:00
        talk.drop_readings(*talk.form.moment)
        turn.unsure |= _offers(talk, talk.memory.offered[by_hour])
        turn.requests.pop("agree", None)
        talk.is_picked = True
        return True
    index = by_hour if index is None else index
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
        turn.offers |= _offers(talk, talk.memory.offered[index])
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
    if time and not day and not _speaks_of_another_day(talk):
        same = [each for each in offered if f"{each:%H:%M}" == time.value] or offered
        if len({each.date() for each in same}) == 1:
            turn.offers[talk.form.day.path] = Offer(str(same[0].date()), time.source)
    elif day and not time:
        same = [each for each in offered if str(each.date()) == day.value]
        if len(same) == 1 < len(offered) and not turn.heard.is_question:
            talk.is_picked = True
            turn.offers |= _offers(talk, same[0])
    elif not day and not time:
        talk.wants_no_option = "decline" in turn.requests or talk.says(talk.words.no_option)


def _speaks_of_another_day(talk: Talk) -> bool:
    """One that the rules are unsure of is asked about, and never replaced by the offered one."""
    turn, path = talk.turn, talk.form.day.path
    offered = {str(each.date()) for each in talk.memory.offered}
    return path in turn.doubts or (path in turn.unsure and turn.unsure[path].value not in offered)


def _offers(talk: Talk, start: datetime) -> dict[str, Offer]:
    values = zip(talk.form.moment, (str(start.date()), f"{start:%H:%M}"), strict=True)
    return {path: Offer(value, talk.turn.as_option) for path, value in values}


def _by_its_hour(talk: Talk) -> int | None:
    """The one offered time that a lone figure names: "10 works", "930, I'm Ben"."""
    turn = talk.turn
    if turn.before.choice(turn.heard.text) or talk.says(talk.words.numbering):
        return None
    if talk.timing.days or "#" in turn.heard.text or mentions(turn.tenant.negations, turn.text):
        return None
    others = [offer for path, offer in turn.facts.items() if path not in talk.form.moment]
    figures = {rest[0].text for rest in clauses(talk) if len(rest) == 1}
    figures -= {word.text for offer in others for word in split(offer.source.words or "")}
    named = [n for n, start in enumerate(talk.memory.offered) if figures & _figures(start)]
    return named[0] if len(named) == 1 else None


def _figures(start: datetime) -> set[str]:
    hours = (start.hour, start.hour % 12 or 12)
    whole = {f"{hour}{start:%M}" for hour in hours}
    return whole if start.minute else whole | set(map(str, hours))


def _index(talk: Talk, choices: Sequence[Choice]) -> int | None:
    turn = talk.turn
    if choice := turn.before.choice(turn.heard.text):
        return choices.index(choice)
    rests = clauses(talk)
    for rest in rests:
        is_figure = rest[0].text.isdigit()  # which beside "Friday" would be an hour
        index = _named_by(talk, rest, len(choices))
        if index is not None and index < len(choices) and not (is_figure and len(rests) > 1):
            has_day = len(rests) > 1 and talk.form.day.path in turn.offers
            return None if has_day else index
    is_yes = "agree" in turn.requests or talk.says(talk.words.that_option)
    is_plain = is_yes and not turn.offers.keys() & talk.form.moment and not talk.timing.is_bounded
    return 0 if is_plain and len(choices) == 1 else None


def clauses(talk: Talk) -> list[list[Word]]:
    """Without the words that may stand around a pick."""
    grouped = groupby(split(talk.turn.heard.text), lambda word: word.clause)
    return [rest for _, clause in grouped if (rest := _telling(talk, list(clause)))]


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
