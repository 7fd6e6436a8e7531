"""Times of day: "3pm", "15:30", "half past two", "в 3 часа дня", "без четверти пять"."""

from typing import NamedTuple

from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.tokens import Tags

CLOCKS = Grammar()
"""Times that can be nothing else."""
LOOSE_CLOCKS = Grammar()
"""Numbers that are times only where a time is looked for: "at 3", "в 11 30", "ten to five"."""


class Clock(NamedTuple):
    hour: int
    minute: int = 0
    half: str | None = None  # "am", "pm" or "night", if it was said

    @classmethod
    def of(cls, figures: str) -> "Clock":
        hour, minute = figures.replace(".", ":").split(":")[:2]
        return cls(int(hour), int(minute))


def _clock(match: Match, hour: int, minute: int = 0) -> Tags:
    half = match["meridiem"] or match["daypart"]
    tags = {"clock": Clock(hour, minute, half)}
    # "tonight" also names the day.
    if "daypart" in match and "days_ahead" in match.slots["daypart"]:
        return {**tags, "tonight": True}
    return tags


@CLOCKS.form(
    "at? colon meridiem?",
    "at? colon oclock? daypart",
    "at? dotted meridiem",
    "at? dotted daypart",
)
def _in_figures(match: Match) -> Tags:
    figures = match.slots.get("colon") or match.slots["dotted"]
    hour, minute, _ = Clock.of(figures.text)
    if figures.text.startswith("0") and not ("meridiem" in match or "daypart" in match):
        return {"clock": Clock(hour, minute, "am")}
    return _clock(match, hour, minute)


@CLOCKS.form("at? number minute? meridiem", "at? hour minute? oclock? daypart")
def _with_half_of_day(match: Match) -> Tags | None:
    number = match["number"] if "number" in match else match["hour"]
    is_day = "month" in match.before and ("minute" in match or "daypart" in match)
    is_span = "daypart" in match and "unit" in match.slots["daypart"] and "oclock" not in match
    if is_span and ("at" not in match or "for" in match.slots["at"]):  # "на 3 дня"
        return None
    if "at" not in match and is_day:
        return None
    if number != int(number) or ("minute" in match and match["minute"] < 10):
        return None
    hour, minute = divmod(int(number), 100) if number >= 100 else (number, match["minute"] or 0)
    return _clock(match, int(hour), minute)


@CLOCKS.form("at|between? hour dash|through|and until=hour|colon meridiem")
def _stretch(match: Match) -> Tags | None:
    """As in "2-3pm": one comes at its beginning."""
    until = match.slots["until"]
    if "month" in match.before or ("and" in match.slots["dash"] and "at" not in match):
        return None
    last = until.tags.get("hour") or int(until.text.partition(":")[0] or 0)
    is_same_half = match["hour"] % 12 <= last % 12
    return _clock(match, match["hour"]) if is_same_half else {"clock": Clock(match["hour"])}


@CLOCKS.form("at? hour oclock", "at hour oclock minute unit?", "at oclock daypart?")
def _on_the_hour(match: Match) -> Tags | None:
    may_be_span = "unit" in match.slots["oclock"]
    if may_be_span and "at" not in match:
        return None
    if "hour" not in match:  # "в час дня"
        return _clock(match, 1) if "single" in match.slots["oclock"] else None
    return _clock(match, match["hour"], match["minute"] or 0)


@CLOCKS.form("at? named_hour", "at? hour named_hour")
def _noon(match: Match) -> Tags | None:
    hour = int(match["named_hour"])
    return (
        None
        if match["hour"] not in (None, 12)
        else {"clock": Clock(hour, 0, "pm" if hour else "am")}
    )


_HALF_OF_DAY = "meridiem? daypart?"


@CLOCKS.form(
    f"at? a? part=half|quarter past hour {_HALF_OF_DAY}",
    f"at? a? part=quarter short_of hour {_HALF_OF_DAY}",
    f"at? minus part=quarter|minute unit? hour {_HALF_OF_DAY}",
)
@LOOSE_CLOCKS.form(
    f"at? part=minute past hour {_HALF_OF_DAY}",
    f"at part=minute short_of hour {_HALF_OF_DAY}",
    f"at? part=half hour {_HALF_OF_DAY}",
)
def _around_the_hour(match: Match) -> Tags | None:
    part = match.slots["part"]
    minutes = 30 if "half" in part else 15 if "quarter" in part else part["minute"]
    if minutes % 5:
        return None
    if "short_of" in match or "minus" in match:
        return _clock(match, match["hour"] - 1 or 12, 60 - minutes)
    return _clock(match, match["hour"], minutes)


@CLOCKS.form("at? part=half|quarter dash? nth daypart?", "at? half_to daypart?")
def _into_the_hour(match: Match) -> Tags | None:
    """Russian counts the hour that is running: "половина третьего" is 2:30."""
    hour = match["nth"] or int(match["half_to"] or 0)
    minutes = 15 if "part" in match and "quarter" in match.slots["part"] else 30
    return _clock(match, hour - 1 or 12, minutes) if 1 <= hour <= 12 else None


@LOOSE_CLOCKS.form("at hour dash? minute", "at? hour minute", "at|after hour", "at dotted")
def _bare_hour(match: Match) -> Tags | None:
    if match.after.has("word", "people", "members", "measure"):
        return None
    if (
        "at" in match
        and "for" in match.slots["at"]
        and not match.before.has("date", "booking_cue", "stop")
    ):
        return None
    if "dotted" in match:
        hour, minute = match["dotted"].split(".")
        return _clock(match, int(hour), int(minute)) if len(minute) == 2 else None
    if "minute" in match and match["minute"] % 5:
        return None
    return _clock(match, match["hour"], match["minute"] or 0)
