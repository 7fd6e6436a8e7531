"""Which week a bare weekday is in. The rules read the coming one; the talk may be of another."""

from datetime import date, timedelta

from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.text.words import find, split

_WEEK = timedelta(days=7)
_A_LITTLE_SOONER = timedelta(days=4)


def follow_the_offer(talk: Talk) -> None:
    """After next week's times, "Tuesday" is next week's."""
    days, wish = [each.date() for each in talk.memory.offered], talk.memory.wish
    if not days or not (read := _weekday_read(talk)):
        return
    if wish and wish.first_day and wish.last_day:
        span = min((wish.last_day - wish.first_day).days + 1, _WEEK.days)
        days += [wish.first_day + timedelta(days=n) for n in range(span)]
    if meant := next((d for d in days if d >= read and d.weekday() == read.weekday()), None):
        turn, path = talk.turn, talk.form.day.path
        readings = turn.offers if path in turn.offers else turn.unsure
        readings[path] = readings[path]._replace(value=str(meant))


def follow_the_appointment(talk: Talk) -> None:
    """ "Make it Wednesday", of a visit in three weeks, is hardly this one. It is read back."""
    read = _weekday_read(talk)
    if not read or talk.subject == "another" or talk.memory.offered:
        return
    if not (current := talk.clerk.current) or len(talk.clerk.standing) > 1:
        return
    gap, turn, path = current.start.date() - read, talk.turn, talk.form.day.path
    if gap <= timedelta():
        return
    if talk.says(talk.words.postponing) and not talk.says(talk.words.earlier):
        weeks = -(-gap // _WEEK)  # the first that is not before the visit
    elif gap > _A_LITTLE_SOONER or read == talk.clerk.diary.now.date():  # else they'd say "today"
        weeks = max(round(gap / _WEEK), 1)
    else:
        return
    offer = turn.offers.pop(path, None) or turn.unsure[path]
    turn.unsure[path] = offer._replace(value=str(read + weeks * _WEEK))


def go_a_week_on(talk: Talk) -> None:
    """ "The Saturday after" follows the day that is booked or was offered."""
    turn, path, current = talk.turn, talk.form.day.path, talk.clerk.current
    known = talk.memory.offered or ([current.start] if current else [])
    if not known or not (read := _weekday_read(talk)):
        return
    readings = turn.offers if path in turn.offers else turn.unsure
    words, said = split(turn.heard.text), readings[path].source.words or ""
    places = find([f"{said} {each}" for each in talk.words.a_week_on], words)
    if any(p.stop == len(words) or words[p.stop].clause != words[p[-1]].clause for p in places):
        weeks = max((known[-1].date() - read) // _WEEK + 1, 0)
        readings[path] = readings[path]._replace(value=str(read + weeks * _WEEK))


def _weekday_read(talk: Talk) -> date | None:
    offer = (talk.turn.unsure | talk.turn.offers).get(talk.form.day.path)
    return next((day for day in talk.timing.weekdays if offer and str(day) == offer.value), None)
