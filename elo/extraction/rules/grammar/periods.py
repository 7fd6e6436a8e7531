"""Periods: two days that lend each other a month or a year, as in "May 5-12, 2029"."""

from datetime import date, timedelta
from typing import NamedTuple

from elo.extraction.rules.grammar.days import LAST, Day, Span
from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.lengths import counts_something
from elo.extraction.rules.grammar.tokens import Tags, Token

PERIODS = Grammar()

_LONGEST_WRAP = 20  # days in "the 28th to the 4th"; a longer one is taken as said backwards
_YEARS_AHEAD = 10
_LONGEST_SLIP = timedelta(120)  # an end this little before the start is not next year's


class Period(NamedTuple):
    first: Day
    last: Day


def start_of(first: Day, last: Day, floor: date) -> date | None:
    """The first day, with the month and year that it lacks taken from the last."""
    if first.year or not first.day or not last.month or not last.day:
        return first.next_from(floor)
    if first.month:
        year = last.year and last.year - ((first.month, first.day) > (last.month, last.day))
        wrapped = first._replace(year=year).next_from(floor)
        end = last.next_from(floor)
        if year and wrapped and end and end - wrapped > timedelta(365) - _LONGEST_SLIP:
            return first._replace(year=last.year).next_from(floor)
        return wrapped
    if last.day != LAST and 0 < last.day + 31 - first.day <= _LONGEST_WRAP:
        year = last.year and last.year - (last.month == 1)
        return Day(first.day, last.month - 1 or 12, year).next_from(floor)
    return Day(first.day, last.month, last.year).next_from(floor)


def end_of(last: Day, start: date, *, together: bool) -> date | None:
    """The last day, following the start. One that was said before it stays before it."""
    if not last.day:
        return last.next_from(start + timedelta(1))
    if last.year:
        return last.next_from(start)
    if last.month:
        same_year = last._replace(year=start.year).next_from(start)
        if same_year and timedelta(0) <= start - same_year <= _LONGEST_SLIP:
            return same_year
    elif together and last.weekday is None and last.day + 31 - start.day > _LONGEST_WRAP:
        return Day(last.day, start.month, start.year).next_from(start)
    return last.next_from(start)


def _day(token: Token, today: date) -> Day:
    if "date" in token:
        day: Day = token["date"]
        return day
    return Day.of(today) if "now" in token else Day(token["day"])


def _weekday_before(weekday: int, last: Day, today: date) -> Day:
    end = last.next_from(today) or today
    return Day.of(end - timedelta((end.weekday() - weekday - 1) % 7 + 1))


_ENDS = "first=date|day|now {} last=date|day"
_LINKS = (
    f"since? {_ENDS.format('dash|through')}",
    f"between {_ENDS.format('and|dash')}",
    "first=date|day or on? last=date|day",
)


@PERIODS.form(*(f"{link} {year}" for link in _LINKS for year in ("", "comma? of|in? year unit?")))
def _from_day_to_day(match: Match) -> Tags | None:
    ends = match.slots["first"], match.slots["last"]
    first, last = (_day(token, match.today) for token in ends)
    if "date" not in ends[1] and "year" not in match and counts_something(match.after):
        return None
    if match["unit"] not in (None, "year") or ("date" not in ends[0] and not last.day):
        return None
    if "year" in match and last.month:
        last = last._replace(year=match["year"])
    elif "year" in match:
        first = first._replace(year=match["year"])
    if "in_named_week" in ends[1] and first.weekday is not None and not first.day:
        first = _weekday_before(first.weekday, last, match.today)  # "Monday to Friday next week"
    dates = [token for token in ends if "date" in token]
    if not dates and "since" not in match:
        return None
    tags = {"either" if "or" in match else "period": Period(first, last), "from": "since" in match}
    is_plain = dates and (
        "since" in match or not first.day or any("faint" not in it for it in dates)
    )
    return tags if is_plain else {**tags, "faint": True}


_MONTH = "{0}=month of|slash|dash|comma? {0}_year=year"
_MONTHS = [
    (first, last)
    for first in ("first=month|date|now", _MONTH.format("first"))
    for last in ("last=month|date", _MONTH.format("last"))
]


@PERIODS.form(
    *(f"since? start_of? {a} dash|through end_of? {b}" for a, b in _MONTHS),
    *(f"between start_of? {a} and end_of? {b}" for a, b in _MONTHS),
)
def _from_month_to_month(match: Match) -> Tags | None:
    """A month bounds a period at its first day. A bare "June-July" only says roughly when."""
    is_joined_by_word = "dash" in match and "through" in match.slots["dash"]
    if not (
        is_joined_by_word or match.slots.keys() & {"since", "between", "first_year", "last_year"}
    ):
        return None
    first, last = (_bound(match, name) for name in ("first", "last"))
    if "end_of" in match:
        last = last._replace(day=LAST)
    return {"period": Period(first, last)}


def _bound(match: Match, name: str) -> Day:
    token, year = match.slots[name], match.slots.get(f"{name}_year")
    if "month" not in token:
        return _day(token, match.today)
    return Day(1, int(token["month"]), year["year"] if year else None)


@PERIODS.form(
    "first=day slash first_year=year dash|through last=day slash last_year=year",
    "first_year=year dash|slash first=day through last_year=year dash|slash last=day",
)
def _months_in_figures(match: Match) -> Tags:
    ends = ((match.slots[name], match.slots[f"{name}_year"]) for name in ("first", "last"))
    return {"period": Period(*(Day(1, month["day"], year["year"]) for month, year in ends))}


@PERIODS.form("since? year dash|through last=year", "between year and last=year")
def _from_year_to_year(match: Match) -> Tags | None:
    first, last = match["year"], match.slots["last"]["year"]
    is_near = match.today.year <= first < last <= match.today.year + _YEARS_AHEAD
    if not is_near or counts_something(match.after):
        return None  # more likely a price
    return {"period": Period(Day(1, 1, first), Day(1, 1, last))}


@PERIODS.form(
    *(
        f"the? side=nth|final span of|in {it}"
        for it in ("month comma? year?", "year", "the? which unit")
    )
)
def _first_or_last_days(match: Match) -> Tags | None:
    """As in "the first two weeks of June"."""
    place = match.slots["side"].tags.get("nth", LAST)
    month, year = int(match["month"] or (1 if place == 1 else 12)), match["year"]
    if match["unit"] == "month":
        named = Span(months=int(match["which"])).after(match.today)
        month, year = named.month, named.year
    elif match["unit"] == "year":
        year = match.today.year + int(match["which"])
    edge = Day(place, month, year).next_from(match.today)
    if edge is None or place not in (1, LAST) or match["unit"] not in (None, "month", "year"):
        return None
    is_of_year = "month" not in match and match["unit"] != "month"
    if is_of_year and place == 1 and match.slots["span"]["span_unit"] == "week":
        edge = date.fromisocalendar(edge.year, 1, 1)  # a year's weeks are numbered
    days = sorted((edge, match["span"].after(edge, place)))
    return {"period": Period(*map(Day.of, days))}


@PERIODS.form("the? which|coming span", "the? ahead")
def _the_next_days(match: Match) -> Tags | None:
    """So "for the next 3 weeks" is a period; "in the next 3 weeks" only says roughly when."""
    token = match.slots.get("span") or match.slots["ahead"]
    is_ahead = match["which"] in (None, "1") and "uncounted" not in token
    if not is_ahead or match.before.has("window"):
        return {"rough": True}
    first = match.today + timedelta(1)
    span: Span = token["span"]
    return {"period": Period(Day.of(first), Day.of(span.after(first)))}
