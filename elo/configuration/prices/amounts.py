"""Reads an amount of money as people write it: `$60`, `1 200 ₽`, `59,90`, `1.260,50`."""

import re
from collections.abc import Iterable
from functools import cache

from babel import numbers

from elo.domain.text.languages import OWN_LANGUAGE
from elo.domain.text.translatable import Translatable
from elo.domain.text.words import fold
from elo.extraction import languages

NUMBER = r"[0-9](?:[0-9., ]*[0-9])?"

_MOST = 10**12
_SHORTEST_STEM = 3
_OF_THREE_DECIMALS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
_WELL_FORMED = re.compile(
    r"(?P<whole>\d+|[1-9]\d{0,2}(?P<group>[., ])(?:\d{2,3}(?P=group))*\d{3})"
    r"(?:(?!(?P=group))(?P<point>[.,])(?P<cents>\d\d?0*))?"
)


class Ambiguous(ValueError):
    """The text looks like an amount, but could be misread."""


def plain(written: object) -> str:
    return " ".join(fold(str(written).replace("’", " ").replace("'", " ")).split())


def amount_of(written: object, currency: str | None, thousands: str | None) -> float:
    """Reads an amount. `thousands` is the mark that is known to group them, if either is."""
    match = re.fullmatch(rf"([^0-9]*)({NUMBER})(?:[.,][-–—])?([^0-9]*)", plain(written))
    signs = [sign for side in (match[1], match[3]) if (sign := side.strip(" ."))] if match else []
    if match and re.search("[-–−(]", match[1]):
        raise Ambiguous(Translatable('"%(written)s" is below zero', written=written))
    if not match or match[1].strip() == "." or not all(_currency_of(s, currency) for s in signs):
        raise ValueError(
            Translatable(
                '"%(written)s" is not a price; write one such as 60 or 1200.50',
                written=str(written)[:40],
            )
        )
    for sign in signs:
        if currency and (other := _currency_of(sign, currency)) != currency:
            raise Ambiguous(
                Translatable(
                    '"%(written)s" is in %(other)s, but the currency is %(currency)s',
                    written=written,
                    other=other,
                    currency=currency,
                )
            )
    is_english = match[1].strip().endswith(("$", "£"))
    return _number(match[2], thousands or ("," if is_english else None))


def thousands_in(cells: Iterable[str]) -> str | None:
    """Infers the mark that groups thousands from other amounts: `59,90` makes it the point."""
    marks = set()
    for number in (each for cell in cells for each in re.findall(NUMBER, plain(cell))):
        if not could_be_thousands(number) and (match := _WELL_FORMED.fullmatch(number)):
            marks.add({".": ",", ",": "."}.get(match["point"], match["group"]))
    marks &= {".", ","}
    return marks.pop() if len(marks) == 1 else None


def could_be_thousands(number: str) -> bool:
    return bool(_OF_THREE_DECIMALS.fullmatch(number))


def currency_of(written: object) -> str:
    """Reads `USD`, `usd`, `$` and `руб.`."""
    if not (code := _currency_of(plain(written).rstrip("."), None)):
        raise ValueError(
            Translatable(
                '"%(written)s" is not a currency; write its code, such as USD or EUR',
                written=written,
            )
        )
    return code


def signs_of(currency: str) -> list[str]:
    own = [sign for sign, code in _signs().items() if code == currency]
    return [currency, *own, *re.findall(r"\W", numbers.get_currency_symbol(currency, OWN_LANGUAGE))]


def _number(text: str, thousands: str | None) -> float:
    unclear = _OF_THREE_DECIMALS.fullmatch(text)
    if unclear and unclear[1] != thousands:
        whole, fraction = text.replace(unclear[1], ""), text.replace(",", ".")[:-1]
        raise Ambiguous(
            Translatable(
                '"%(text)s" could be %(whole)s or %(fraction)s; write one of those',
                text=text,
                whole=whole,
                fraction=fraction,
            )
        )
    if not (match := _WELL_FORMED.fullmatch(text.replace(unclear[1], "") if unclear else text)):
        raise ValueError(
            Translatable(
                '"%(text)s" is not an amount; write one such as 60 or 1200.50', text=text[:40]
            )
        )
    whole = re.sub(r"\D", "", match["whole"])
    return checked(float(f"{whole}.{match['cents'] or 0}"))


def checked(amount: float) -> float:
    if not 0 <= amount < _MOST:
        raise Ambiguous(
            Translatable(
                "%(amount)s is below zero, or too large for a price", amount=format(amount, "g")
            )
        )
    return int(amount) if amount == int(amount) else amount


def _currency_of(sign: str, expected: str | None) -> str | None:
    """Returns the currency of a sign or a word. A `$` is whichever dollar is expected."""
    if expected and sign in signs_of(expected):
        return expected
    stems = (sign[:length] for length in range(len(sign), _SHORTEST_STEM - 1, -1))
    inflected = stems if sign.isalpha() and not sign.isascii() else ()
    known = next((_signs()[each] for each in (sign, *inflected) if each in _signs()), None)
    return known or (sign.upper() if numbers.is_currency(sign.upper()) else None)


@cache
def _signs() -> dict[str, str]:
    return {
        fold(sign): code
        for words in languages.data("grammar/money").values()
        for code, signs in words["currency"].items()
        for sign in signs
        if code.isupper()
    }
