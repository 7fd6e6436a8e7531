"""Dates in figures, ordered as the customer's region orders them."""

import re

from elo.extraction.rules.grammar.days import Day
from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.lengths import counts_something
from elo.extraction.rules.grammar.numerals import YEARS
from elo.extraction.rules.grammar.tokens import Tags

FIGURES = Grammar()

_MONTH_FIRST_REGIONS = {"US", "PH", "CA"}
_WEEKDAY = ("", "near=which|coming? weekday comma?")


@FIGURES.form(
    *(f"{weekday} {core}" for weekday in _WEEKDAY for core in ("figures", "dotted")),
    "figures comma? year",
)
def _in_figures(match: Match) -> Tags | None:
    token = match.slots.get("figures") or match.slots["dotted"]
    parts = re.findall(r"\d+", token.text)
    if len(parts) == 1:  # 20280610
        parts = [token.text[:4], token.text[4:6], token.text[6:]]
    first, second, *rest = map(int, parts)
    if len(parts[0]) == 4:
        return {"date": Day(rest[0], second, first)} if first in YEARS else None
    month, day = _month_and_day(first, second, match)
    year = (rest[0] if len(parts[2]) == 4 else 2000 + rest[0]) if rest else match["year"]
    if year:
        is_date = year in YEARS and month < 20 and day < 40
        faint = {"faint": True} if year < match.today.year else {}  # "version 1.2.20"
        return {"date": Day(day, month, year, match.weekday), **faint} if is_date else None
    is_possible = 1 <= month <= 12 and 1 <= day <= 31
    if "dotted" not in token:
        is_plain = is_possible and ("weekday" in match or len(token.text) > 3)
        return {"date": Day(day, month, None, match.weekday)} | (
            {} if is_plain else {"faint": True}
        )
    if not is_possible or ("weekday" not in match and counts_something(match.after)):
        return None
    if "weekday" in match or parts[1].startswith("0"):
        return {"date": Day(day, month, None, match.weekday), "dotted": token.text}
    return {**token.tags, "date": Day(day, month), "faint": True}


def _month_and_day(first: int, second: int, match: Match) -> tuple[int, int]:
    """In the region's order, unless this date or its range's end ("10/6 to 17/6") shows another."""
    pairs = [[first, second]]
    if match.after.has("dash", "through") and match.after_next.has("figures", "dotted"):
        pairs.append([int(part) for part in re.findall(r"\d+", match.after_next.text)[:2]])
    shown = (pair[0] <= 12 for pair in pairs if min(pair) <= 12 < max(pair) <= 31)
    is_month_first = next(shown, match.region in _MONTH_FIRST_REGIONS)
    return (first, second) if is_month_first else (second, first)


@FIGURES.form("on day dash second=day", "on day second=day year", "year day second=day")
def _in_loose_figures(match: Match) -> Tags | None:
    """As in "on 4-22" and "2028 06 10"."""
    first, second = match.slots["day"], match.slots["second"]
    if not (
        "digits" in first and "digits" in second and match.after.has("stop", "comma", "filler")
    ):
        return None
    month, day = first["day"], second["day"]
    if "on" in match:
        month, day = _month_and_day(month, day, match)
    may_be_time = "on" in match and "at" in match.slots["on"]
    return {"date": Day(day, month, match["year"])} if month <= 12 and not may_be_time else None
