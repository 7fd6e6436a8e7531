"""Lengths of time and single dates. A date that could be something else is tagged `faint`."""

import re
from datetime import date, timedelta

from elo.extraction.rules.grammar.days import LAST, Day, Span, in_week_of
from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.numerals import YEARS
from elo.extraction.rules.grammar.tokens import Tags, Token

SPANS, DATES, OFFSETS = Grammar(), Grammar(), Grammar()

_MONTH_FIRST_REGIONS = {"US", "PH", "CA"}
_LONGEST_SPAN = 1000  # of any unit
_MINUTES_IN = {"hour": 60, "minute": 1}
_COUNTED = ("people", "members", "companion", "unit", "old", "oclock")
_YEAR = "of|in|slash|dash? year unit?"
_YEAR_BY_WORD = "of|in|on? the? which unit"


def counts_something(following: Token) -> bool:
    """Whether the number before this token is "2 adults" or "2 bags" and so no day."""
    return following.has("word", *_COUNTED) and not following.has("date_word")


@SPANS.form(
    "number dash? longer? unit and_a_half?",
    "a longer? unit and_a_half?",
    "number which|coming unit",
    "single",
    "half a unit",
    "half_hour",
)
def _span(match: Match) -> Tags | None:
    if "half_hour" in match:
        return {"minutes": 30}
    unit = (match.slots.get("unit") or match.slots["single"])["unit"]
    count = float(match["number"] if "number" in match else 0.5 if "half" in match else 1)
    count += 0.5 * ("and_a_half" in match)
    if count > _LONGEST_SPAN or ("single" in match and match.before.has("which", "final", "nth")):
        return None
    if "old" in match.after:
        return {"age": True}
    if unit in _MINUTES_IN:
        return {"minutes": int(count * _MINUTES_IN[unit])}
    tags = {"span": Span.of(count, unit), "span_unit": unit}
    if "which" in match:
        return {**tags, "ahead": True} if match["which"] != "-1" else None
    tags |= {"uncounted": True} if "single" in match else {}
    return {**tags, "longer_by": int(match["longer"])} if "longer" in match else tags


@SPANS.form("number unit and? extra=number small=unit", "a unit and extra=number|a small=unit")
def _two_spans(match: Match) -> Tags | None:
    units, order = (match["unit"], match.slots["small"]["unit"]), ["year", "month", "week", "day"]
    counts = [float(match["number"] or 1), float(match.slots["extra"].tags.get("number", 1))]
    if max(counts) > _LONGEST_SPAN or not set(units) <= set(order):
        return None
    if order.index(units[0]) >= order.index(units[1]):
        return None
    span = Span.of(counts[0], units[0]).plus(Span.of(counts[1], units[1]))
    return {"span": span, "span_unit": units[1]}


@SPANS.form("century=number rest=number")
def _year_in_words(match: Match) -> Tags | None:
    century, rest = match.slots["century"], match.slots["rest"]
    if century.text != "twenty" or "digits" in rest or not 10 <= rest["number"] < 100:
        return None
    return {"year": 2000 + int(rest["number"])}


def _year(match: Match) -> int | None:
    if "which" in match and match["unit"] == "year":
        return match.today.year + int(match["which"])
    if "short_year" in match:
        return 2000 + int(match.slots["short_year"]["number"])
    return int(match["year"]) if "year" in match else None


def _has_stray_unit(match: Match) -> bool:
    return match["unit"] not in (None, "year")


def _is_day_of(following: Token, then: Token) -> bool:
    """Whether the number after a month's name is its day, as in "for 2 June 10"."""
    if "day" not in following or then.has("month", "of", "dash", "through"):
        return False
    return "nth" in following and not counts_something(then)


_WEEKDAY = ("", "near=which|coming? weekday comma?")
_DAY_AND_MONTH = ("the? day date_word? of|dash|slash? month", "month the|dash|slash? day")


@DATES.form(
    *(
        f"{weekday} {core} {year}"
        for weekday in _WEEKDAY
        for core in _DAY_AND_MONTH
        for year in ("", f"comma? {_YEAR}", _YEAR_BY_WORD)
    ),
    "day dash|slash month dash|slash short_year=day",
    "year comma|dash|slash? month dash|slash? day",
)
def _day_and_month(match: Match) -> Tags | None:
    day, month = match.slots["day"], match.slots["month"]
    if _has_stray_unit(match):
        return None
    year = _year(match)
    if not year and "nth" not in day:
        if day.start > month.start and match.after.has(*_COUNTED):
            return None
        if day.start < month.start and _is_day_of(match.after, match.after_next):
            return None
    # "the first may be better", "this one may do"
    if "homonym" in month and not year and "digits" not in day and day.text.isalpha():
        if day.start < month.start and "of" not in match and match.after.has("word", "filler"):
            return None
    return {"date": Day(match["day"], int(match["month"]), year)}


@DATES.form(
    *(f"{weekday} {core}" for weekday in _WEEKDAY for core in ("figures", "dotted")),
    "figures comma? year",
)
def _in_figures(match: Match) -> Tags | None:
    text = (match.slots.get("figures") or match.slots["dotted"]).text
    parts = re.split(r"[-/.]", text)
    first, second, *rest = map(int, parts)
    if len(parts[0]) == 4:
        return {"date": Day(rest[0], second, first)} if first in YEARS else None
    month, day = (first, second) if match.region in _MONTH_FIRST_REGIONS else (second, first)
    if month > 12 >= day:
        month, day = day, month
    year = (rest[0] if len(parts[2]) == 4 else 2000 + rest[0]) if rest else match["year"]
    if year:
        is_date = year in YEARS and month < 20 and day < 40
        return {"date": Day(day, month, year)} if is_date else None
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return None
    if "dotted" in match and ("weekday" not in match and counts_something(match.after)):
        return None
    tags: dict[str, object] = {"date": Day(day, month)}
    if "dotted" in match:
        tags["dotted"] = text
    plain = "weekday" in match or ("figures" in match and len(text) > 3) or parts[1][0] == "0"
    return tags if plain else {**tags, "faint": True}


@DATES.form("the? day date_word? of|in? the? which unit", "which unit comma? on? the? day")
def _day_of_relative_month(match: Match) -> Tags | None:
    if match["unit"] != "month" or ("nth" not in match.slots["day"] and match.after.has(*_COUNTED)):
        return None
    month = Span(months=int(match["which"])).after(match.today)
    return {"date": Day(match["day"], month.month, month.year)}


@DATES.form("the? nth date_word?", "day date_word", "the day", "the nth of the unit")
def _day_alone(match: Match) -> Tags | None:
    token = match.slots.get("nth") or match.slots["day"]
    if "day" not in token or match["unit"] not in (None, "month"):
        return None
    tags = {"date": Day(token["day"])}
    if "date_word" in match or "unit" in match:
        return tags
    if match.after.has("unit", "span", "cardinal", "of", "season", "people", "members", "weekday"):
        return None
    in_words = "ordinal" in token or "nth" not in token
    if "word" in match.after and (in_words or not match.before.has("on", "start_cue", "end_cue")):
        return None
    if "the" in match and (not in_words or "on" in match.before):
        return tags
    return {**tags, "faint": True}


@DATES.form("which|coming? weekday comma? the? day")
def _weekday_and_day(match: Match) -> Tags | None:
    following = match.after
    if following.has("month", "minute", "dash", *_COUNTED) and "nth" not in match.slots["day"]:
        return None
    if "month" in following or ("of" in following and match.after_next.has("month", "which")):
        return None
    # A small number after a weekday is as likely an hour, so `hour` keeps that reading open.
    hour = {"or_hour": match["day"]} if "hour" in match.slots["day"] and "the" not in match else {}
    return {"date": Day(match["day"], weekday=int(match["weekday"])), **hour}


@DATES.form(
    "the? which|coming? weekday",
    "weekday after_next",
    "weekday comma? of|in|on? the? which unit",
    "which unit comma? on? weekday",
)
def _weekday(match: Match) -> Tags | None:
    weekday, today = int(match["weekday"]), match.today
    if match["unit"] not in (None, "week"):
        return None
    if "which" not in match and "after_next" not in match:
        faint = {"faint": True} if "homonym" in match.slots["weekday"] else {}
        return {"date": Day(weekday=weekday), **faint}
    if "which" in match and "coming" in match.slots["which"]:
        return {"date": Day.of(today + timedelta((weekday - today.weekday() - 1) % 7 + 1))}
    weeks = 2 if "after_next" in match else int(match["which"])
    if weeks == 0 and "unit" not in match:
        return {"date": Day.of(today + timedelta((weekday - today.weekday()) % 7))}
    return {"date": Day.of(in_week_of(today, weekday) + timedelta(weeks=weeks))}


@DATES.form(
    *(
        f"the? place=nth|final kind=weekday|unit of|in? {month}"
        for month in ("month", f"month comma? {_YEAR}", "the? which unit")
    )
)
def _counted_in_month(match: Match) -> Tags | None:
    """As in "the second Friday of May" and "the last day of next month"."""
    place, kind = match.slots["place"].tags.get("nth", LAST), match.slots["kind"]
    if "month" in match:
        month, year = int(match["month"]), _year(match)
    elif match["unit"] == "month":
        first = Span(months=int(match["which"])).after(match.today)
        month, year = first.month, first.year
    else:
        return None
    if "weekday" in kind:
        return {"date": Day(None, month, year, int(kind["weekday"]), place)}
    return {"date": Day(place, month, year)} if kind["unit"] == "day" else None


@DATES.form("the? days_ahead", "today_part", "the? day_after")
def _near_today(match: Match) -> Tags:
    if "day_after" in match:
        return {"date": Day.of(match.today + timedelta(1)), "faint": True, "day_after": True}
    word = match.slots.get("days_ahead")
    half = {"daypart": word["daypart"]} if word and "daypart" in word else {}
    return {"date": Day.of(match.today + timedelta(int(match["days_ahead"] or 0))), **half}


@DATES.form("holiday", f"holiday {_YEAR}", f"holiday {_YEAR_BY_WORD}")
def _holiday(match: Match) -> Tags | None:
    if _has_stray_unit(match) or "season" in match.after:
        return None
    return {"date": Day.holiday(match["holiday"])._replace(year=_year(match)), "holiday": True}


def _anchor(match: Match) -> date | None:
    day = match["date"]
    return day.next_from(match.today) if day else match.today


@OFFSETS.form(
    *(
        form
        for core in (
            "hence span",
            "hence? span after now",
            "hence? span after date",
            "span before date",
            "span ago",
        )
        for form in (core, f"on_day=date comma? {core}", f"{core} on on_day=date")
    )
)
def _offset(match: Match) -> Tags | None:
    """As in "in two weeks", "3 days after Christmas" and "Friday in two weeks"."""
    anchor = _anchor(match)
    # "for 3 days from Monday" is a period.
    is_period = "after" in match and "since" in match.slots["after"] and "for" in match.before
    if anchor is None or is_period or "longer_by" in match.slots["span"]:
        return None
    if "after" in match and match.slots["span"]["span_unit"] == "night":
        return None
    day = match["span"].after(anchor, -1 if "before" in match or "ago" in match else 1)
    if "on_day" in match:
        named = match.slots["on_day"]["date"]
        if named != Day(weekday=named.weekday):
            return None
        day = in_week_of(day, named.weekday)
    if "hence" in match and "after" not in match and "on_day" not in match:
        return {"date": Day.of(day), "hence": match["span"]}
    return {"date": Day.of(day)}


@OFFSETS.form("named=date after|before date", "the? unit before date")
def _next_to(match: Match) -> Tags | None:
    """As in "the day after Christmas" and "the Friday before Easter"."""
    anchor, sign = _anchor(match), -1 if "unit" in match or "before" in match.slots["after"] else 1
    if anchor is None or ("after" in match and "since" in match.slots["after"]):
        return None
    if "unit" in match:
        return {"date": Day.of(anchor - timedelta(1))} if match["unit"] == "day" else None
    named = match.slots["named"]["date"]
    if named != Day(weekday=named.weekday):
        return None
    days = (sign * (named.weekday - anchor.weekday()) - 1) % 7 + 1
    return {"date": Day.of(anchor + timedelta(sign * days))}


@OFFSETS.form("day_after date")
def _day_after(match: Match) -> Tags | None:
    anchor = _anchor(match)
    return {"date": Day.of(anchor + timedelta(1))} if anchor else None


@OFFSETS.form("first=date comma? date")
def _said_twice(match: Match) -> Tags | None:
    """As in "next Friday, June 5" and "tomorrow the 12th": the more exact one stands."""
    first, second = match.slots["first"], match.slots["date"]
    days = [token["date"].next_from(match.today) for token in (first, second)]
    if days[0] == days[1]:
        return {"date": second["date"] if second["date"].month else first["date"]}
    return None
