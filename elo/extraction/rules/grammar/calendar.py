"""Single dates. One that could be something else is `faint`, and a common word is `everyday`."""

from datetime import timedelta

from elo.extraction.rules.grammar.days import LAST, Day, Span, in_week_of
from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.lengths import COUNTED, counts_something
from elo.extraction.rules.grammar.tokens import Tags, Token
from elo.extraction.rules.lexicon import grammemes

DATES = Grammar()

_YEAR = "of|in|slash|dash? year unit?"
_YEAR_BY_WORD = "of|in|on? the? which unit"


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
    if "day" not in following or then.has("month", "of"):
        return False
    return then.has("dash", "through", "year") or (
        "nth" in following and not counts_something(then)
    )


_MOST_OPTIONS = 3
_WEEKDAY = ("", "near=which|coming? weekday comma?")
_DAY_AND_MONTH = ("the? day date_word? of|dash|slash? month", "month the|dash|slash? day")


@DATES.form(
    *(
        f"{weekday} {core} {year}"
        for weekday in _WEEKDAY
        for core in _DAY_AND_MONTH
        for year in ("", f"comma? {_YEAR}", f"comma? {_YEAR_BY_WORD}")
    ),
    "day dash|slash month dash|slash short_year=day",
    "month dash|slash day slash short_year=day",
    "year comma|dash|slash? month dash|slash? day",
    "year dash|slash day dash|slash month",
    "month dash|slash year dash|slash day",
    "day dash|slash year dash|slash month",
)
def _day_and_month(match: Match) -> Tags | None:
    day, month = match.slots["day"], match.slots["month"]
    is_second_day = "short_year" in match and "nth" in match.slots["short_year"]  # "June/10/17th"
    if _has_stray_unit(match) or is_second_day:
        return None
    year = _year(match)
    if not year and "nth" not in day:
        if day.start > month.start and match.after.has(*COUNTED):
            return None
        if day.start < month.start and _is_day_of(match.after, match.after_next):
            return None
    # "2 may be enough", "this one may work"
    is_bare = "homonym" in month and day.start < month.start and "of" not in match and not year
    if is_bare and (
        "after_verb_may" in match.after
        or (day.text.isalpha() and match.after.has("word", "filler"))
    ):
        return None
    return {"date": Day(match["day"], int(match["month"]), year, match.weekday)}


@DATES.form("month comma? lead=since|between|on? the? day")
def _month_then_day(match: Match) -> Tags | None:
    """As in "in June, on the 12th" and "в июне с 10 по 17"."""
    is_day = "nth" in match.slots["day"] or match.after.has("dash", "through", "and")
    if (
        not is_day
        or match.after.has("month", "of", *COUNTED)
        or not match.slots.keys() & {"comma", "lead"}
    ):
        return None
    return {"date": Day(match["day"], int(match["month"]))}


@DATES.form("end_of the? which? unit")
def _end_of_unit(match: Match) -> Tags | None:
    """Only "until the end of the month" names a day; "at the end of the month" does not."""
    if "through" not in match.before or match["unit"] not in ("month", "year"):
        return None
    then = Span.of(int(match["which"] or 0), match["unit"]).after(match.today)
    return {"date": Day(LAST, then.month if match["unit"] == "month" else 12, then.year)}


@DATES.form("number weekdays after now")
def _weekdays_from_now(match: Match) -> Tags | None:
    if match["number"] not in range(1, 53):
        return None
    first = (int(match["weekdays"]) - match.today.weekday() - 1) % 7 + 1
    return {"date": Day.of(match.today + timedelta(first, weeks=int(match["number"]) - 1))}


@DATES.form("the? day of? month comma? short_year=number", "month day comma short_year=number")
def _with_short_year(match: Match) -> Tags | None:
    """Two digits that end the sentence are a year only if it is a near one."""
    years_ahead = 2000 + match.slots["short_year"]["number"] - match.today.year
    if "stop" not in match.after or years_ahead not in range(3):
        return None
    return {"date": Day(match["day"], int(match["month"]), _year(match))}


@DATES.form("the? day date_word? of|in? the? which unit", "which unit comma? on? the? day")
def _day_of_relative_month(match: Match) -> Tags | None:
    if match["unit"] != "month" or ("nth" not in match.slots["day"] and match.after.has(*COUNTED)):
        return None
    month = Span(months=int(match["which"])).after(match.today)
    return {"date": Day(match["day"], month.month, month.year)}


@DATES.form(
    "the? nth date_word?", "day date_word", "date_word day", "the day", "the nth of the unit"
)
def _day_alone(match: Match) -> Tags | None:
    token = match.slots.get("nth") or match.slots["day"]
    if "day" not in token or match["unit"] not in (None, "month"):
        return None
    tags = {"date": Day(token["day"])}
    is_turned = "date_word" in match and match.slots["date_word"].start < token.start
    if is_turned and (match.after.has("month", "of", "dash") or counts_something(match.after)):
        return None
    if "date_word" in match or "unit" in match:
        return tags
    if match.after.has(*COUNTED, "span", "cardinal", "of", "season", "weekday", "vague", "half"):
        return None
    is_qualifying = any(tags & {"gent", "neut"} for tags in grammemes(match.after.text)[:1])
    if "dated" in token and token["day"] > _MOST_OPTIONS and not is_qualifying:
        return tags  # "19го", but not "19го этажа", nor the second of some options
    in_words = "ordinal" in token or "nth" not in token
    if "word" in match.after and (in_words or not match.before.has("on", "start_cue", "end_cue")):
        return None
    if "the" in match and (not in_words or "on" in match.before):
        return tags
    is_adverb = "homonym" in token and "the" not in match and "comma" in match.after  # "first, ..."
    if is_adverb or not _is_in_form_of_date(token.text):
        return None
    is_plain = "the" in match and "digits" in token
    return {**tags, "faint": True} | ({} if is_plain else {"everyday": True})


def _is_in_form_of_date(ordinal: str) -> bool:
    """Where ordinals inflect, a date is neuter: "второе" and "второго", but not "второй"."""
    readings = grammemes(ordinal)
    return not readings or any(tags >= {"neut", "sing"} for tags in readings)


@DATES.form("which|coming? weekday comma? the? day")
def _weekday_and_day(match: Match) -> Tags | None:
    following = match.after
    is_stretch = "through" in following and match.after_next.has("hour", "clock")
    is_taken = is_stretch or following.has("month", "minute", "dash", "ish", *COUNTED)
    if is_taken and "nth" not in match.slots["day"]:
        return None
    if "ordinal" in match.slots["day"] and "the" not in match and "word" in following:
        return None  # "Tuesday first thing"
    if "month" in following or ("of" in following and match.after_next.has("month", "which")):
        return None
    # A small number after a weekday is as likely an hour, so `hour` keeps that reading open.
    hour = {"or_hour": match["day"]} if "hour" in match.slots["day"] and "the" not in match else {}
    return {"date": Day(match["day"], weekday=int(match["weekday"])), **hour}


@DATES.form(
    "the? which|coming? weekday",
    "the? weekday after which",
    "weekday comma? of|in|on? the? which unit",
    "which unit comma|dash? on|since? weekday",
)
def _weekday(match: Match) -> Tags | None:
    weekday, today = int(match["weekday"]), match.today
    if match["unit"] not in (None, "week"):
        return None
    if "after" in match and (match["which"] != "1" or match.after.has("weekday", "unit")):
        return None
    if "which" not in match:
        faint = {"faint": True, "everyday": True} if "homonym" in match.slots["weekday"] else {}
        return {"date": Day(weekday=weekday), **faint}
    if "which" in match and "coming" in match.slots["which"]:
        return {"date": Day.of(today + timedelta((weekday - today.weekday() - 1) % 7 + 1))}
    weeks = 2 if "after" in match else int(match["which"])
    if weeks == 0 and "unit" not in match:
        return {"date": Day.of(today + timedelta((weekday - today.weekday()) % 7))}
    day = Day.of(in_week_of(today, weekday) + timedelta(weeks=weeks))
    tags = {"date": day, "next_weekday": weekday} if weeks == 1 else {"date": day}
    return {**tags, "in_named_week": True} if "unit" in match else tags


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


@DATES.form("the? days_ahead", "the? day_after", "the unit after|before")
def _near_today(match: Match) -> Tags | None:
    if "unit" in match and (
        match["unit"] != "day" or not match.after.has("stop", "comma", "or", "and", "filler")
    ):
        return None
    if "after" in match and "before" in match.slots["after"]:
        return {"date": Day.of(match.today - timedelta(1)), "faint": True}
    if "day_after" in match or "unit" in match:
        return {"date": Day.of(match.today + timedelta(1)), "faint": True, "day_after": True}
    word = match.slots["days_ahead"]
    half = {"daypart": word["daypart"]} if "daypart" in word else {}
    return {"date": Day.of(match.today + timedelta(int(word["days_ahead"]))), **half}


@DATES.form("holiday", f"holiday {_YEAR}", f"holiday {_YEAR_BY_WORD}")
def _holiday(match: Match) -> Tags | None:
    if _has_stray_unit(match) or "season" in match.after:
        return None
    return {"date": Day.holiday(match["holiday"])._replace(year=_year(match)), "holiday": True}
