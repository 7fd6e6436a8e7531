"""Amounts that name their currency: "$2,000", "150 тыс руб", "3 dollars 50 cents"."""

from decimal import Decimal
from typing import NamedTuple

from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.tokens import Tags

AMOUNTS = Grammar()
UNKNOWN_CURRENCY = "unknown"


class Amount(NamedTuple):
    number: Decimal
    currency: str | None


def _currency(match: Match) -> str:
    """In "cad$ 15" and "$15 cad" the sign says less than the code."""
    named = [token["currency"] for token in match.slots.values() if "currency" in token]
    return str(next((code for code in named if code != "USD"), named[0]))


@AMOUNTS.form("currency sign=currency? number", "currency number sign=currency")
def _currency_first(match: Match) -> Tags | None:
    number, name = match.slots["number"], match.slots["currency"]
    is_word = name.text.isalpha() and not (len(name.text) <= 3 and name.text.isascii())
    if is_word or "never_first" in name or ("sign" in match and "number" in match.after):
        return None
    if "month" in match.after and name.end != number.start and name.text.isalpha():
        return None
    return {"amount": Amount(match["number"], _currency(match))}


@AMOUNTS.form(
    "number slang_scale? of? currency sign=currency?",
    "number dash currency",
    "slang_scale currency",
)
def _currency_last(match: Match) -> Tags | None:
    sign = match.slots["currency"]
    apart = "number" in match and match.slots["number"].end != sign.start
    leads_next = "number" in match.after and sign.end == match.after.start
    if leads_next and (apart or "dash" in match):  # "for 2 $3000"
        return None
    number = Decimal(match["slang_scale"] or 1)
    number *= 1 if match["number"] is None else match["number"]
    return {"amount": Amount(number, _currency(match))}


@AMOUNTS.form("a currency number")
def _australian(match: Match) -> Tags | None:
    sign = match.slots["currency"]
    is_glued = sign.text == "$" and match.slots["a"].end == sign.start
    return {"amount": Amount(match["number"], "AUD")} if is_glued else None


@AMOUNTS.form("number thousand_of")
def _thousands(match: Match) -> Tags:
    return {"amount": Amount(match["number"] * 1000, match["thousand_of"])}


@AMOUNTS.form("number currency and? part=number cents", "number currency and part=number")
def _with_cents(match: Match) -> Tags | None:
    cents = match.slots["part"]["number"]
    if cents >= 100 or not ("cents" in match or match.after.has("stop", "and")):
        return None
    return {"amount": Amount(match["number"] + cents / 100, _currency(match))}


@AMOUNTS.form(
    "currency number dash|through sign=currency? most=number",
    "number dash|through most=number currency",
    "between currency number and sign=currency? most=number",
    "between number and most=number currency",
)
def _range(match: Match) -> Tags | None:
    """A range is read as its upper end, which is what the customer can pay."""
    most = match.slots["most"]["number"]
    is_date = "month" in match.before or match.after.has("month", "unit", "people")
    if is_date or most <= match["number"]:
        return None
    return {"amount": Amount(most, _currency(match))}
