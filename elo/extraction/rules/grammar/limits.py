"""Bounds on a day or a time, which name neither: "after 5", "by Friday", "between 2 and 4"."""

from typing import NamedTuple

from elo.extraction.rules.grammar.clock import Clock
from elo.extraction.rules.grammar.days import Day
from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.lengths import counts_something
from elo.extraction.rules.grammar.tokens import Tags, Token
from elo.extraction.rules.lexicon import listed

LIMITS = Grammar()


class Limit(NamedTuple):
    """Both ends are times, or both are days. None leaves that side open."""

    earliest: Clock | Day | None
    latest: Clock | Day | None = None


def _time(token: Token) -> Clock:
    if "dotted" in token and not token.has("hour", "clock"):
        return Clock.of(token["dotted"])
    return Clock(token["hour"]) if "hour" in token else Clock(*token["clock"])


def _counts(match: Match, token: Token) -> bool:
    """As in "after 2 drops"."""
    is_followed = counts_something(match.after) and not match.after.has("booking_cue", "zone")
    return "hour" in token and is_followed


@LIMITS.form(
    "earliest|latest about? edge=clock|hour|date|dotted side=or_later|or_earlier?",
    "edge=clock|hour|date|dotted side=or_later|or_earlier",
)
def _one_side(match: Match) -> Tags | None:
    edge, side = match.slots["edge"], match.slots.get("earliest") or match.slots["side"]
    if "date" in edge and side.text in listed("clauses", "extremes"):
        return None  # "Friday, earliest you have"
    # In English a figure with one dot is a time: "after 5.30".
    is_a_day = "date" in edge and not ("dotted" in edge and side.text.isascii())
    if _counts(match, edge) or (is_a_day and "inclusive" in side):
        return None  # "from Monday" and "by Monday" name Monday
    if "hour" in edge and "earliest" in match and side.has("with", "which") and "side" not in match:
        return None  # "с двумя", "the past 3"
    said = edge["date"] if is_a_day else _time(edge)
    if side.has("latest", "or_earlier"):
        return {"limit": Limit(None, said)}
    if is_a_day and "after" in side and (day := edge["date"].next_from(match.today)):
        said = Day.of(day)._replace(plus=1)
    return {"limit": Limit(said)}


@LIMITS.form(
    "since? first=clock|hour dash|through last=clock|hour",
    "between first=clock|hour and last=clock|hour",
)
def _stretch(match: Match) -> Tags | None:
    first, last = (_time(match.slots[end]) for end in ("first", "last"))
    if _counts(match, match.slots["last"]):
        return None
    if not first.half and first.hour % 12 <= last.hour % 12:  # "2-4pm"
        first = first._replace(half=last.half)
    return {"limit": Limit(first, last)}


@LIMITS.form("period")
def _period(match: Match) -> Tags:
    """Where a time is looked for, "from 2 to 4" is hours and not days of a month."""
    days = match["period"]
    if "faint" in match.slots["period"] and all(
        d == Day(d.day) and d.day in range(25) for d in days
    ):
        return {"limit": Limit(*(Clock(day.day) for day in days))}
    return {"limit": Limit(*days)}
