"""Lengths of time: "10 nights", "a week and a half", "дней на десять"."""

from typing import Any

from elo.extraction.rules.grammar.days import Day, Span
from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.tokens import Tags, Token
from elo.extraction.rules.lexicon import grammemes, listed

SPANS = Grammar()
COUNTED = ("people", "members", "companion", "unit", "old", "oclock", "measure", "compound")

_LONGEST_SPAN = 1000  # of any unit
_MINUTES_IN = {"hour": 60, "minute": 1}
_UNCOUNTABLE = {"VERB", "INFN", "ADVB", "PRCL", "PRED", "NPRO"}
_MONTHS_IN = {"year": 12, "month": 1}


def counts_something(following: Token) -> bool:
    """Whether the number before this token is "2 adults" or "2 bags" and so no day."""
    if following.has("date_word") or not following.has("word", *COUNTED):
        return False
    return following.has(*COUNTED) or may_be_counted(following.text)


def may_be_counted(word: str) -> bool:
    """Neither is the last word of "until 4 though", nor that of "до пяти работаю"."""
    is_uncountable = any(tags & _UNCOUNTABLE for tags in grammemes(word)[:1])
    return not is_uncountable and word not in listed("clauses", "afterthoughts")


def _length(count: float, unit: str) -> dict[str, Any]:
    if unit in _MINUTES_IN:
        return {"minutes": int(count * _MINUTES_IN[unit])}
    return {"span": Span.of(count, unit), "span_unit": unit}


@SPANS.form("fixed_span")
def _in_one_word(match: Match) -> Tags:
    count, unit = match["fixed_span"].split()
    return _length(float(count), unit)


@SPANS.form(
    "number dash? longer? unit and_a_half?",
    "a longer? unit and_a_half?",
    "number which|coming unit",
    "single",
    "half a unit",
)
def _span(match: Match) -> Tags | None:
    unit = (match.slots.get("unit") or match.slots["single"])["unit"]
    count = 0.5 if "half" in match else 1.0
    count *= float(match["number"]) if "number" in match else 1
    count += 0.5 * ("and_a_half" in match)
    if count > _LONGEST_SPAN or ("single" in match and match.before.has("which", "final", "nth")):
        return None
    if "which" in match and (match["which"] == "-1" or "plural" not in match.slots["unit"]):
        return None  # "June 5 next year"
    if "old" in match.after:
        return {"age": int(count * _MONTHS_IN.get(unit, 0))}  # in months
    tags = _length(count, unit)
    if "minutes" in tags:
        return tags
    if "which" in match:
        return {**tags, "ahead": True}
    tags |= {"uncounted": True} if "number" not in match else {}
    return {**tags, "longer_by": int(match["longer"])} if "longer" in match else tags


@SPANS.form("least=number dash|or|through number unit")
def _rough_length(match: Match) -> Tags | None:
    """So "7-10 days" fixes no length, while "May 7 - 10 days" does."""
    is_range = match.slots["least"]["number"] < match["number"] and "month" not in match.before
    if is_range and match["unit"] in _MINUTES_IN and match["number"] < _LONGEST_SPAN:
        return {**_length(float(match["number"]), match["unit"]), "shaky": True}
    return {"rough": True} if is_range else None


@SPANS.form(
    "unit_first for? number", "unit_first hence number", "unit_first hence least=number dash number"
)
def _rough_span(match: Match) -> Tags | None:
    """As in "дней на десять" and "минут через сорок"."""
    unit, is_day = match.slots["unit_first"]["unit"], match.after.has("month", "dash", "through")
    if is_day or counts_something(match.after) or match["number"] > _LONGEST_SPAN:
        return None
    tags = _length(float(match["number"]), unit)
    if "hence" not in match:
        return {**tags, "stated": True}
    shaky = {"shaky": True} if "least" in match else {}
    if "minutes" in tags:
        return {**tags, "from_now": True, **shaky}
    return {"date": Day.of(tags["span"].after(match.today)), "in_span": tags["span"], **shaky}


@SPANS.form("number|a? unit and? minute small=unit?")
def _hours_and_minutes(match: Match) -> Tags | None:
    hours, small = match["number"] or 1, match.slots.get("small")
    if match["unit"] != "hour" or not ("number" in match or "single" in match.slots["unit"]):
        return None
    is_minutes = (
        small["unit"] == "minute" if small else not match.after.has("word", "month", *COUNTED)
    )
    return (
        {"minutes": int(hours * 60) + match["minute"]}
        if is_minutes and hours < _LONGEST_SPAN
        else None
    )


@SPANS.form(
    "number unit and? extra=number small=unit",
    "a unit and extra=number|a small=unit",
    "unit=single and extra=number small=unit",
)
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
    if (
        century["number"] != 20
        or "digits" in century
        or "digits" in rest
        or not 10 <= rest["number"] < 100
    ):
        return None
    return {"year": 2000 + int(rest["number"])}
