"""What a message wishes for, short of a time: "after 5", "first thing", "with Anna"."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any

from elo.domain.dialog import faq
from elo.domain.dialog.booking.memory import Wish
from elo.domain.dialog.conversation.appointments import staff
from elo.domain.dialog.conversation.appointments.talk import Talk
from elo.domain.facts.merging import Offer
from elo.domain.text.phrases import is_denied, outermost
from elo.domain.text.words import find, mentions, split

_KINDS = ("soonest", "latest", "any_time", "later", "earlier", "other_day", "week_after", "no_wish")
_BESIDE = ("same_time", "same_day", "right_after")
_WEEKS = ("this_week", "next_week", "weekend")
_MOST_BETWEEN = 31  # days
_SHORT = 5  # words
_MINUTE, _DAY = timedelta(minutes=1), timedelta(days=1)


def hear(talk: Talk) -> None:
    turn, form = talk.turn, talk.form
    if talk.is_picked:
        return
    _drop_what_is_another_fact(talk)
    _keep_the_time_that_was_refused(talk)
    talk.staff = staff.asked_for(talk)
    parts: dict[str, Any] = {}
    if form.time.path not in turn.offers:
        parts = dict(_in_words(talk) if _is_timely(talk) else ()) | dict(_in_figures(talk))
    parts |= _of_now(talk) | _of_several_days(talk)
    parts |= _of_a_time_put_off(talk)
    if form.day.path in turn.offers and not talk.timing.first_day:
        parts = {key: value for key, value in parts.items() if not key.endswith("_day")}
    if parts.keys() & {"earliest", "before", "near"}:
        talk.drop_readings(form.time.path)
    if "first_day" in parts:
        talk.drop_readings(form.day.path)
    if parts:
        turn.unsure.pop(form.day.path, None)  # the "first" of "first thing"
    wants_times = "free_times" in turn.requests and form.time.path not in turn.offers
    wants_times |= _asks_about_a_day(talk)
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
    hours = new if said & {"earliest", "before", "near", "order"} else old
    days = new if "first_day" in said else old
    both = hours.model_copy(update={"not_on": (*old.not_on, *new.not_on)})
    return both.on(days.first_day, days.last_day)


def _drop_what_is_another_fact(talk: Talk) -> None:
    """In "actually it's a 14" the number is the model, and no two o'clock."""
    readings, moment = talk.turn.unsure | talk.turn.facts, talk.form.moment
    others = {
        w.text for p, o in readings.items() if p not in moment for w in split(o.source.words or "")
    }
    for path in readings.keys() & moment if not talk.is_asked_when else ():
        if {word.text for word in split(readings[path].source.words or "")} <= others:
            talk.drop_readings(path)


def _keep_the_time_that_was_refused(talk: Talk) -> None:
    """After "We are closed on Friday at 10", "Monday, same time" is Monday at 10."""
    turn, wish, (day, hour) = talk.turn, talk.memory.wish, talk.form.moment
    names_a_day = day in turn.offers or day in turn.unsure
    if wish and wish.near and names_a_day and talk.says(talk.words.same_time):
        turn.offers.setdefault(hour, Offer(f"{wish.near:%H:%M}", turn.as_option))


def _asks_about_a_day(talk: Talk) -> bool:
    """As in "anything tomorrow?"."""
    turn = talk.turn
    is_all = turn.facts.keys() <= set(talk.form.moment)
    is_under_way = (turn.before.stage or is_all) and not turn.is_at_end
    is_open = talk.is_asked_when or (is_under_way and (talk.timing.is_announced or talk.staff))
    names_only_a_day = talk.form.day.path in turn.offers and not talk.timing.times
    is_asking = turn.heard.is_question or faq.is_worded_as_question(turn.tenant, turn.heard.text)
    return bool(is_open and names_only_a_day and is_asking and not talk.clerk.hour)


def _of_now(talk: Talk) -> dict[str, Any]:
    """ "Can I drop it off now?" asks for the soonest time."""
    is_bare = not (talk.timing.days or talk.timing.times or _names_a_time(talk))
    is_denied = mentions(talk.turn.tenant.negations, talk.turn.heard.text)
    if not (talk.is_asked_when and is_bare and talk.says(talk.words.now)) or is_denied:
        return {}
    if talk.says(talk.words.asking_hours) or talk.says(talk.words.no_wish):
        return {}
    talk.drop_readings(*talk.form.moment)
    return {"order": "soonest", "first_day": None}


def _of_several_days(talk: Talk) -> dict[str, Any]:
    """As in "Tuesday or Thursday", and "not Monday"."""
    turn, path = talk.turn, talk.form.day.path
    if (doubt := turn.doubts.get(path)) and doubt.options:
        with suppress(ValueError):
            first, *_, last = days = sorted(map(date.fromisoformat, doubt.options))
            between = (first + n * _DAY for n in range(min((last - first).days, _MOST_BETWEEN)))
            not_on = tuple(day for day in between if day not in days)
            near = {"near": talk.timing.times[-1]} if talk.timing.times else {}
            return {"first_day": first, "last_day": last, "not_on": not_on} | near
    is_unread = path not in turn.offers and path not in turn.unsure and not doubt
    is_denied = is_unread and talk.timing.days and mentions(turn.tenant.negations, turn.heard.text)
    if is_denied and talk.is_asked_when and not talk.timing.first_day:
        is_chosen_day = talk.clerk.day in talk.timing.days
        return {"not_on": talk.timing.days} | ({"first_day": None} if is_chosen_day else {})
    return {}


def _of_a_time_put_off(talk: Talk) -> dict[str, Any]:
    """It is offered, and not booked."""
    is_put_off = _names_a_time(talk) and talk.says(talk.words.deferring)
    return {"near": talk.timing.times[-1]} if is_put_off and talk.timing.times else {}


def _beside(talk: Talk, kind: str) -> Iterator[tuple[str, Any]]:
    """Of the customer's other appointment."""
    other = next(iter(talk.clerk.standing), None)
    is_change = talk.is_moving or talk.says(talk.words.moving)
    is_change |= bool(talk.is_booked and talk.staff and not talk.says(talk.words.relatives))
    is_change |= bool(talk.clerk.current and not talk.is_booked)  # its service is being corrected
    if not other or talk.timing.days or is_change:
        return
    if kind != "same_day":
        yield "order", "soonest"
        yield "earliest", (other.end if kind == "right_after" else other.start).time()
    if kind != "same_day" or not talk.is_booked or talk.turn.facts:
        yield "first_day", other.start.date()


def _names_a_time(talk: Talk) -> bool:
    return talk.form.time.path in talk.turn.offers


def _is_timely(talk: Talk) -> bool:
    """Elsewhere "this morning" is when the phone broke."""
    turn = talk.turn
    plainly = (*talk.words.soonest, *talk.words.next_week)
    is_invited = turn.before.asked is None and len(split(turn.heard.text)) <= _SHORT
    return bool(
        talk.is_asked_when
        or talk.memory.offered
        or talk.form.day.path in turn.offers
        or turn.requests.keys() & {"free_times", "move", "cannot_come", "agree"}
        or talk.timing.is_announced
        or (talk.is_booked and talk.says((*talk.words.moving, *talk.words.other_day)))
        or (not turn.is_at_end and not turn.heard.is_question and talk.says(plainly))
        or talk.says((*talk.words.same_time, *talk.words.same_day, *talk.words.week_after))
        or (is_invited and turn.before.stage and not turn.is_at_end and not turn.heard.is_question)
    )


def _in_figures(talk: Talk) -> Iterator[tuple[str, Any]]:
    timing = talk.timing
    if (
        talk.says(talk.words.busy)
        and timing.before
        and talk.turn.tenant.negations.isdisjoint(word.text for word in split(talk.turn.heard.text))
    ):
        timing = timing.model_copy(update={"earliest": timing.before, "before": None})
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
    phrases += [(kind, getattr(talk.words, kind)) for kind in (*_KINDS, *_WEEKS, *_BESIDE)]
    places = outermost((kind, place) for kind, each in phrases for place in find(each, words))
    for kind, place in places:
        is_refused = is_denied(place, words, negations)
        if not isinstance(kind, str):
            yield from _of_daypart(*kind.hours, is_refused=is_refused)
        elif kind in _BESIDE:
            yield from _beside(talk, kind)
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
    elif kind == "week_after" and known:
        yield from (("first_day", known[0].date() + 7 * _DAY), ("near", known[0].time()))
    elif kind == "other_day" and known:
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
