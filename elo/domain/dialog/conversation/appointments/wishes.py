"""What a message wishes for, short of a time: "after 5", "first thing", "with Anna"."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

from elo.domain.dialog.booking.memory import Wish
from elo.domain.dialog.conversation.appointments import staff
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.text.phrases import is_denied, outermost
from elo.domain.text.words import find, split

_KINDS = ("soonest", "latest", "any_time", "later", "earlier", "other_day", "no_wish")
_WEEKS = ("this_week", "next_week", "weekend")
_SHORT = 5  # words
_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)


def hear(talk: Talk) -> None:
    turn, form = talk.turn, talk.form
    if talk.is_picked:
        return
    _drop_what_is_another_fact(talk)
    talk.staff = staff.asked_for(talk)
    parts: dict[str, Any] = {}
    if form.time.path not in turn.offers:
        parts = dict(_in_words(talk) if _is_timely(talk) else ()) | dict(_in_figures(talk))
    if form.day.path in turn.offers and not talk.timing.first_day:
        parts = {key: value for key, value in parts.items() if not key.endswith("_day")}
    if parts.keys() & {"earliest", "before"}:
        talk.drop_readings(form.time.path)
    if "first_day" in parts:
        talk.drop_readings(form.day.path)
    if parts:
        turn.unsure.pop(form.day.path, None)  # the "first" of "first thing"
    wants_times = "free_times" in turn.requests and form.time.path not in turn.offers
    if parts or wants_times or (talk.staff and talk.is_asked_when and not _names_a_time(talk)):
        talk.wish = Wish(**parts)
        turn.requests.setdefault("free_times", turn.heard.text)
        if talk.is_asked_when:
            turn.requests.pop("decline", None)


def joined(old: Wish | None, new: Wish) -> Wish:
    """ "What about Friday?" keeps the hours that were wished for, and "after 5" the days."""
    if not old:
        return new
    said = new.model_fields_set
    hours = new if said & {"earliest", "before", "order"} else old
    days = new if "first_day" in said else old
    return hours.on(days.first_day, days.last_day)


def _drop_what_is_another_fact(talk: Talk) -> None:
    """In "actually it's a 14" the number is the model, and no two o'clock."""
    readings, moment = talk.turn.unsure | talk.turn.facts, talk.form.moment
    others = {
        w.text for p, o in readings.items() if p not in moment for w in split(o.source.words or "")
    }
    for path in readings.keys() & moment if not talk.is_asked_when else ():
        if {word.text for word in split(readings[path].source.words or "")} <= others:
            talk.drop_readings(path)


def _names_a_time(talk: Talk) -> bool:
    return talk.form.time.path in talk.turn.offers


def _is_timely(talk: Talk) -> bool:
    """Elsewhere "this morning" is when the phone broke."""
    turn = talk.turn
    is_invited = turn.before.asked is None and len(split(turn.heard.text)) <= _SHORT
    return bool(
        talk.is_asked_when
        or talk.memory.offered
        or talk.form.day.path in turn.offers
        or turn.requests.keys() & {"free_times", "move", "cannot_come", "agree"}
        or talk.timing.is_announced
        or (talk.is_booked and talk.says(talk.words.moving))
        or (is_invited and turn.before.stage and not turn.is_at_end and not turn.heard.is_question)
    )


def _in_figures(talk: Talk) -> Iterator[tuple[str, Any]]:
    timing = talk.timing
    for key in ("first_day", "last_day", "earliest", "before"):
        if value := getattr(timing, key):
            yield key, value
    if timing.last_day and not timing.first_day:
        yield "first_day", talk.clerk.diary.now.date()
    if timing.first_day and not timing.last_day:
        yield "last_day", timing.first_day + 6 * _DAY


def _in_words(talk: Talk) -> Iterator[tuple[str, Any]]:
    words, negations = split(talk.turn.heard.text), talk.turn.tenant.negations
    dayparts = [part for each in talk.form.wordings.values() for part in each.dayparts.values()]
    phrases: list[tuple[Any, tuple[str, ...]]] = [(part, part.phrases) for part in dayparts]
    phrases += [(kind, getattr(talk.words, kind)) for kind in (*_KINDS, *_WEEKS)]
    places = outermost((kind, place) for kind, each in phrases for place in find(each, words))
    for kind, place in places:
        is_refused = is_denied(place, words, negations)
        if not isinstance(kind, str):
            yield from _of_daypart(*kind.hours, is_refused=is_refused)
        elif not is_refused:
            yield from _of_week(talk, kind) if kind in _WEEKS else _of_kind(talk, kind)


def _of_daypart(start: time, end: time, *, is_refused: bool) -> Iterator[tuple[str, Any]]:
    if not is_refused:
        yield from (("earliest", start), ("before", end))
    else:
        yield ("earliest", end) if start == time.min else ("before", start)


def _of_kind(talk: Talk, kind: str) -> Iterator[tuple[str, Any]]:
    known = _times_spoken_of(talk)
    if kind in ("soonest", "latest"):
        yield "order", kind
        if kind == "soonest" and not talk.clerk.day:
            yield "first_day", None
    elif kind == "any_time" or (kind in ("later", "earlier") and not known and talk.is_asked_when):
        yield "order", {"later": "latest", "earlier": "soonest"}.get(kind, "spread")
    elif kind == "later" and known:
        yield from (("earliest", (known[-1] + _MINUTE).time()), ("first_day", known[-1].date()))
    elif kind == "earlier" and known:
        if (
            talk.clerk.search()
            .best_for(Wish(first_day=known[0].date(), before=known[0].time()))
            .lack
        ):
            yield from (("order", "soonest"), ("first_day", None))
        else:
            yield from (("before", known[0].time()), ("first_day", known[0].date()))
    elif kind == "other_day" and known and talk.memory.offered:
        yield from (
            ("first_day", known[-1].date() + _DAY),
            ("last_day", known[-1].date() + 7 * _DAY),
        )


def _of_week(talk: Talk, kind: str) -> Iterator[tuple[str, date]]:
    today = talk.clerk.diary.now.date()
    monday = today - today.weekday() * _DAY + (7 * _DAY if kind == "next_week" else timedelta())
    yield "first_day", max(today, monday + (5 * _DAY if kind == "weekend" else timedelta()))
    yield "last_day", monday + 6 * _DAY


def _times_spoken_of(talk: Talk) -> list[datetime]:
    """What "later" is later than."""
    current = talk.clerk.current
    return talk.memory.offered or ([current.start.replace(tzinfo=None)] if current else [])
