"""Reads a week or a month, a part of one, or a bound by one: "after the middle of February"."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

from dateutil.relativedelta import relativedelta

from elo.domain.catalog.booking import BookingWords
from elo.domain.facts.when import Day, When
from elo.domain.scheduling.opening import days_between
from elo.domain.text.words import Word, find
from elo.extraction.rules.grammar.days import in_week_of
from elo.extraction.rules.grammar.tokens import Token

Unit = Literal["week", "month"]

_DAY, _WEEK = timedelta(1), timedelta(7)
_FEW_DAYS = timedelta(3)
_PARTS: dict[str, dict[Unit, slice]] = {  # of its days
    "beginning": {"week": slice(3), "month": slice(10)},
    "middle": {"week": slice(1, 4), "month": slice(10, 20)},
    "end": {"week": slice(3, None), "month": slice(20, None)},
    "first_half": {"week": slice(3), "month": slice(15)},
    "second_half": {"week": slice(3, None), "month": slice(15, None)},
    "first_week": {"month": slice(7)},
    "last_week": {"month": slice(-7, None)},
}


class _Stretch(NamedTuple):
    place: range  # of its words
    days: Sequence[date]
    unit: Unit | None = None  # None if it has no parts
    needs_a_lead: bool = False  # "the week" and "April" name no time by themselves
    is_any_week: bool = False  # it may be of the week that was last spoken of


def stretches_in(
    cues: BookingWords, words: Sequence[Word], tokens: Sequence[Token], today: date
) -> Iterator[tuple[range, When]]:
    """Yields each with the place of its words. `tokens` are the grammar's, for the months."""
    for whole in (*_by_phrase(cues, words, today), *_by_name(words, tokens, today)):
        stretch = _part_of(cues, words, whole, today)
        place, days = stretch.place, [day for day in stretch.days if day >= today]
        is_its_end = stretch != whole and stretch.days[-1] == whole.days[-1]
        bounds = {
            "after": When(first_day=stretch.days[-1] + _DAY),
            "before": When(last_day=stretch.days[-1] if is_its_end else stretch.days[0] - _DAY),
            "starting": When(first_day=max(stretch.days[0], today)),
        }
        if bound := _lead(cues, words, place, bounds):
            yield range(bound[1], place.stop), bounds[bound[0]]
        elif not days or (stretch.needs_a_lead and not _is_led(cues, words, stretch)):
            continue
        elif stretch.is_any_week:
            yield place, When(days=tuple(Day(on=day, said="weekday") for day in days))
        else:
            yield place, When(first_day=days[0], last_day=days[-1])


def week_of(day: date) -> list[date]:
    return [in_week_of(day, weekday) for weekday in range(7)]


def _month_of(day: date) -> list[date]:
    return [*days_between(day.replace(day=1), day + relativedelta(day=31))]


def _by_phrase(cues: BookingWords, words: Sequence[Word], today: date) -> Iterator[_Stretch]:
    for cue, stretch in _around(today).items():
        yield from (stretch._replace(place=place) for place in find(getattr(cues, cue), words))


@lru_cache(maxsize=8)
def _around(today: date) -> dict[str, _Stretch]:
    """Returns the stretch that each list of cues stands for."""
    week, month, nowhere = week_of(today), _month_of(today), range(0)
    return {
        "this_week": _Stretch(nowhere, week, "week"),
        "next_week": _Stretch(nowhere, week_of(today + _WEEK), "week"),
        "week_after_next": _Stretch(nowhere, week_of(today + 2 * _WEEK), "week"),
        "the_week": _Stretch(nowhere, week, "week", needs_a_lead=True, is_any_week=True),
        "weekend": _Stretch(nowhere, week[5:], is_any_week=True),
        "next_weekend": _Stretch(nowhere, week_of(today + _WEEK)[5:]),
        "this_month": _Stretch(nowhere, month, "month"),
        "next_month": _Stretch(nowhere, _month_of(month[-1] + _DAY), "month"),
        "the_month": _Stretch(nowhere, month, "month", needs_a_lead=True),
        "next_few_days": _Stretch(nowhere, [today, today + _FEW_DAYS]),
    }


def _by_name(words: Sequence[Word], tokens: Sequence[Token], today: date) -> Iterator[_Stretch]:
    places = {word.start: at for at, word in enumerate(words)}
    for token in tokens:
        if "month" in token and (at := places.get(token.start)) is not None:
            ahead = relativedelta(months=(int(token["month"]) - today.month) % 12)
            yield _Stretch(range(at, at + 1), _month_of(today + ahead), "month", needs_a_lead=True)


def _part_of(cues: BookingWords, words: Sequence[Word], whole: _Stretch, today: date) -> _Stretch:
    """A part that is over, of a week or a month that is not named, is the next one's."""
    parts = {name: each[whole.unit] for name, each in _PARTS.items() if whole.unit in each}
    if not (part := _lead(cues, words, whole.place, parts)):
        return whole
    name, start = part
    days = whole.days[parts[name]]
    if days[-1] < today and (whole.is_any_week or not _is_named(whole, words, cues)):
        days = (week_of if whole.unit == "week" else _month_of)(whole.days[-1] + _DAY)[parts[name]]
    return _Stretch(range(start, whole.place.stop), days, is_any_week=whole.is_any_week)


def _is_named(stretch: _Stretch, words: Sequence[Word], cues: BookingWords) -> bool:
    return stretch.place not in find(cues.the_month, words)


def _is_led(cues: BookingWords, words: Sequence[Word], stretch: _Stretch) -> bool:
    """Only a month's name is enough after "in"."""
    is_a_name = stretch.unit == "month" and _is_named(stretch, words, cues)
    return is_a_name and bool(_lead(cues, words, stretch.place, {"within": None}))


def _lead(
    cues: BookingWords, words: Sequence[Word], place: range, kinds: Mapping[str, object]
) -> tuple[str, int] | None:
    """Returns the kind of cue that leads up to the place within its clause, and where it starts."""
    before = [word for word in words[: place.start] if word.clause == words[place.start].clause]
    offset = place.start - len(before)
    links = {at for each in find(cues.links, before) for at in each}
    found = [
        (each.start, kind)
        for kind in kinds
        for each in find(getattr(cues, kind), before)
        if links.issuperset(range(each.stop, len(before)))
    ]
    return (min(found)[1], offset + min(found)[0]) if found else None
