"""Times of day: "3pm", "15:30", "half past two", "в 3 часа дня", "без четверти пять"."""

import re
from typing import NamedTuple

from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.lengths import COUNTED, may_be_counted
from elo.extraction.rules.grammar.tokens import Tags, Token

CLOCKS = Grammar()
"""Times that can be nothing else."""
LOOSE_CLOCKS = Grammar()
"""Numbers that are times only where a time is looked for: "at 3", "в 11 30", "ten to five"."""

_MILITARY = re.compile(r"(?:[01]?\d|2[0-3])[0-5][05]")
_LONGEST_VISIT = 8  # hours
_HALF_OF_DAY = "meridiem? daypart?"
_MINUTES = "zero=cardinal|oh? minute"
_DAYS = ("weekday", "days_ahead")
_FIRST_HOUR = 8  # "14h" is a time, and "2h" a length


class Clock(NamedTuple):
    hour: int
    minute: int = 0
    half: str | None = None  # "am", "pm", "day" or "night", if it was said

    @classmethod
    def of(cls, figures: str) -> "Clock":
        hour, minute = re.split("[:;.]", figures)[:2]
        return cls(int(hour), int(minute))

    @classmethod
    def military(cls, figures: str) -> "Clock | None":
        """As in "930" and "1545"."""
        half = "am" if figures.startswith("0") else None
        return cls(*divmod(int(figures), 100), half) if _MILITARY.fullmatch(figures) else None

    def hour_of_day(self, earliest: int = 0) -> int:
        """With no half said, an hour below `earliest` is after noon."""
        is_pm = {
            "am": False,
            "pm": True,
            "day": not 9 <= self.hour < 12,
            "night": 6 <= self.hour < 12,
            None: self.hour == 12 or 0 < self.hour < earliest,
        }[self.half]
        return self.hour if self.hour > 12 else self.hour % 12 + 12 * is_pm


def _clock(match: Match, hour: int, minute: int = 0, *, is_shaky: bool = False) -> Tags:
    clock = Clock(hour, minute, match["meridiem"] or match["daypart"])
    by_daypart = clock._replace(half=match["daypart"] or clock.half)
    is_shaky |= clock.hour_of_day() != by_daypart.hour_of_day() or (
        clock.half == "am" and hour > 12
    )
    # "tonight" also names the day.
    is_tonight = "daypart" in match and "days_ahead" in match.slots["daypart"]
    flags = {"shaky": is_shaky, "tonight": is_tonight}
    return {"clock": clock} | {flag: True for flag, holds in flags.items() if holds}


def _minutes(match: Match) -> int | None:
    """The minutes after an hour: "30", "05" and "oh five", but not "5"."""
    if "minute" not in match:
        return 0
    minute: int = match["minute"]
    if "zero" in match:
        return minute if minute < 10 and not match.slots["zero"].tags.get("number") else None
    return minute if minute >= 10 or match.slots["minute"].text.startswith("0") else None


@CLOCKS.form(
    f"at? colon oclock? {_HALF_OF_DAY}", "at? dotted meridiem daypart?", "at? dotted daypart"
)
def _in_figures(match: Match) -> Tags:
    figures = match.slots.get("colon") or match.slots["dotted"]
    hour, minute, _ = Clock.of(figures.text)
    if figures.text.startswith("0") and not ("meridiem" in match or "daypart" in match):
        return {"clock": Clock(hour, minute, "am")}
    return _clock(match, hour, minute)


@CLOCKS.form(
    *(
        f"at? number {minutes} ish? oclock? {half}"
        for minutes in ("", _MINUTES)
        for half in ("meridiem daypart?", "daypart")
    )
)
def _with_half_of_day(match: Match) -> Tags | None:
    token, minute = match.slots["number"], _minutes(match)
    is_span = "daypart" in match and "unit" in match.slots["daypart"]
    is_span &= not match.slots.keys() & {"oclock", "minute", "meridiem"}
    is_pointed_at = _is_at(match) or (match.before.has("earliest") and "since" not in match.before)
    if minute is None or token["number"] != int(token["number"]) or (is_span and not is_pointed_at):
        return None  # "на 3 дня"
    if "at" not in match and match.before.has("month", "weekday"):
        is_day = 10 <= minute <= 12 if "minute" in match else "meridiem" not in match
        if is_day and ("minute" in match or "month" in match.before):
            return None  # "Tue 12 10am", "May 5 evening"
    if token["number"] >= 100 and "minute" not in match and "digits" in token:
        is_time = "meridiem" in match or Clock.military(token.text)
        return _clock(match, *divmod(int(token["number"]), 100)) if is_time else None
    is_hour = "hour" in token or ("meridiem" in match and "minute" not in match)
    return _clock(match, int(token["number"]), minute) if is_hour else None


@CLOCKS.form("at? hour|colon meridiem_letter")
def _with_letter(match: Match) -> Tags | None:
    """As in "3p"."""
    token = match.slots["hour"]
    clock = Clock(token["hour"]) if "hour" in token else Clock.of(token.text)
    is_glued = token.end == match.slots["meridiem_letter"].start and clock.hour <= 12
    return {"clock": clock._replace(half=match["meridiem_letter"])} if is_glued else None


def _is_at(match: Match) -> bool:
    return "at" in match and "for" not in match.slots["at"]


@CLOCKS.form(
    "at? hour oclock", f"at? hour oclock minute unit? {_HALF_OF_DAY}", "at oclock daypart?"
)
def _on_the_hour(match: Match) -> Tags | None:
    """The word for o'clock may also be the word for an hour's length."""
    word = match.slots["oclock"]
    if "hour" not in match:  # "в час дня"
        return _clock(match, 1) if "single" in word and "shift" not in match.after else None
    if match["unit"] not in (None, "minute") or match.after.has("ago", "shift"):
        return None
    is_likely = match["hour"] >= _FIRST_HOUR or "minute" in match
    is_time = match.before.has("earliest", "latest") or (
        is_likely and match.before.has("stop", "comma", "month", *_DAYS)
    )
    if "unit" in word and "at" not in match and ("hence" in match.before or not is_time):
        return None
    if "minute" in match and "unit" not in match and match.after.has("month", *COUNTED):
        return None
    return _clock(match, match["hour"], match["minute"] or 0)


@CLOCKS.form("at? number oclock")
def _military(match: Match) -> Tags | None:
    clock = Clock.military(match.slots["number"].text)
    return {"clock": clock} if clock else None


@CLOCKS.form("oclock at hour daypart?")
def _roughly(match: Match) -> Tags | None:
    """Russian turns the words round for "about": "часов в пять"."""
    is_counted = "number" in match.before or "single" in match.slots["oclock"]
    is_a_length = "for" in match.slots["at"] and match["hour"] <= _LONGEST_VISIT  # "часа на два"
    if is_counted or is_a_length or "unit" not in match.slots["oclock"]:
        return None
    return _clock(match, match["hour"])


@CLOCKS.form("at? named_hour", "at? hour oclock? named_hour")
def _noon(match: Match) -> Tags | None:
    return {"clock": _named(match.slots["named_hour"])} if match["hour"] in (None, 12) else None


def _named(token: Token) -> Clock:
    hour = int(token["named_hour"])
    return Clock(hour, 0, "pm" if hour >= 12 else "am")


_HOUR = f"hour|named_hour|single oclock? {_HALF_OF_DAY}"
_AROUND = (
    f"at? a? part=minute|quarter|half|a unit? past|short_of {_HOUR}",
    f"at? minus part=minute|quarter unit? {_HOUR}",
)


@LOOSE_CLOCKS.form(*_AROUND)
def _around_the_hour(match: Match) -> Tags | None:
    """As in "20 past 3", "an hour before noon" and "без десяти час"."""
    part, hour, link = match.slots["part"], match.slots["hour"], match.slots.get("past")
    size = 30 if "half" in part else 15 if "quarter" in part else part.tags.get("minute", 1)
    is_back = link is None or "short_of" in link
    if match["unit"] not in (None, "minute", "hour") or ("a" in part and "unit" not in match):
        return None
    if ("single" in hour and "oclock" not in hour) or match.after.has("month", "of", *COUNTED):
        return None
    is_shaky = False
    if link and "minute" in part and "unit" not in match:
        if not _are_minutes(match):
            return None
        is_led = "at" in match or "for" in match.before
        is_shaky = is_back and size == 10 and "digits" in part and not is_led  # or from 10 until
    step = size * (60 if match["unit"] == "hour" else 1) * (-1 if is_back else 1)
    said = _named(hour) if "named_hour" in hour else Clock(hour.tags.get("hour", 1))
    if half := said.half or match["meridiem"]:
        then, minute = divmod(said._replace(half=half).hour_of_day() * 60 + step, 60)
        is_shaky |= (
            is_back and match["hour"] == 12 and "unit" not in match
        )  # "10 to 12 pm" is said of both
        clock = Clock(then % 24, minute, "pm" if then % 24 >= 12 else "am")
        return {"clock": clock} | ({"shaky": True} if is_shaky else {})
    then, minute = divmod(said.hour * 60 + step, 60)
    return _clock(match, then if then > 0 else then + 12, minute, is_shaky=is_shaky)


def _are_minutes(match: Match) -> bool:
    """Whether the 5 of "5 to 7" is minutes, and not a day, a count or the start of a stretch."""
    part, link = match.slots["part"], match.slots["past"]
    size, hour = part["minute"], match.slots["hour"].tags.get("hour", 12)
    if link.has("after", "before"):  # "for 4 after 6"
        return "at" in match
    if "past" in link:
        return True
    if "at" not in match and match.before.has("since", "between", "the"):
        return False
    is_exact = "digits" not in part or ("at" in match and "about" not in match.slots["at"])
    return bool((size > max(hour, 12)) or (size and not size % 5 and (is_exact or size > hour)))


@CLOCKS.form(*_AROUND)
def _plainly_around_the_hour(match: Match) -> Tags | None:
    """A bare "20 to 2" may yet turn out to be two days of a month."""
    marks = match.slots.keys() & {"unit", "meridiem", "daypart", "oclock", "minus"}
    is_marked = marks or "minute" not in match.slots["part"] or "named_hour" in match.slots["hour"]
    is_past = "past" in match and "past" in match.slots["past"]
    is_day = "month" in match.before and "at" not in match and not (is_past or "unit" in match)
    is_led = match.before.has(*_DAYS) or ("at" in match and "about" not in match.slots["at"])
    return _around_the_hour(match) if (is_marked or is_past or is_led) and not is_day else None


@CLOCKS.form("at? minus minute oclock? daypart?")
def _twenty_to(match: Match) -> Tags | None:
    """In "без двадцати пять" the minutes and the hour were added up as one number."""
    minutes, hour = divmod(match["minute"], 10)
    if minutes != 2 or not hour or "digits" in match.slots["minute"]:
        return None
    return _clock(match, hour - 1 or 12, 40)


@CLOCKS.form(
    "at? part=half|quarter dash? nth daypart?",
    "at? part=running dash? hour daypart?",
    "at? part=minute unit nth daypart?",
    "at? half_to daypart?",
)
def _into_the_hour(match: Match) -> Tags | None:
    """Russian counts the hour that is running: "половина третьего" is 2:30."""
    hour = match["nth"] or match["hour"] or int(match["half_to"] or 0)
    part = match.slots["part"].tags if "part" in match else {}
    minutes = 15 if "quarter" in part else part.get("minute", 30)
    if match["unit"] not in (None, "minute") or match.after.has("month", "of", "date_word"):
        return None
    return _clock(match, hour - 1 or 12, minutes) if 1 <= hour <= 12 else None


@LOOSE_CLOCKS.form("daypart at? hour")
def _hour_after_its_part(match: Match) -> Tags | None:
    """As in "morning 11" and "вечером в 6"."""
    is_longer = match.after.has("minute", "month", "dash", "or", "through", *COUNTED)
    return (
        None
        if is_longer or match.slots["daypart"].has("days_ahead", "date")
        else _clock(match, match["hour"])
    )


@LOOSE_CLOCKS.form(
    f"at hour dash? {_MINUTES}",
    f"hour dash? {_MINUTES}",
    "at hour",
    "at dotted",
    "at? hour|dotted dash? ish",
    "at? half hour",
)
def _bare_hour(match: Match) -> Tags | None:
    counts = "word" in match.after and not match.after.has("booking_cue", "zone")
    counts = counts and may_be_counted(match.after.text)
    if counts or match.after.has("people", "members", "measure"):
        return None
    if "at" in match and not (_is_at(match) or match.before.has("date", "booking_cue", "stop")):
        return None
    token, minute = match.slots.get("hour") or match.slots["dotted"], _minutes(match)
    if (
        "date" in token
        and "at" in match
        and (token["date"].weekday is not None or not (_is_at(match) or "date" in match.before))
    ):
        return None  # "на 14.03"
    if "dash" in match and "at" not in match and minute in range(10, 25):
        return None  # "10-15" is a stretch
    if "dotted" in token:
        return {"clock": Clock.of(token["dotted"])} if token["dotted"][-3] == "." else None
    if minute is None or (minute % 5 and not ("at" in match and "dash" not in match)):
        return None
    return _clock(match, token["hour"], 30 if "half" in match else minute)
