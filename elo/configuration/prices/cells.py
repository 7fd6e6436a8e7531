"""A price list's cells. Each reader raises a ValueError that says what to write."""

import re
from datetime import time, timedelta
from functools import cache

from elo.configuration.prices.amounts import amount_of, checked, plain
from elo.domain.prices.price_list import Price
from elo.domain.scheduling.parsing import length_of
from elo.domain.text.translatable import Translatable
from elo.extraction import languages

_SURELY_MINUTES = 9  # a smaller number with no unit may be hours
_ALIKE = 4  # times, within which two numbers may be two prices of one service
_MINUTE = timedelta(minutes=1)
_WITH_EXPONENT = re.compile(r"\d([.,]\d+)?[eE]\+\d\d?")


@cache
def words(*keys: str) -> tuple[str, ...]:
    """One list of `price_table.yaml`, in all languages."""
    found = list(languages.data("price_table").values())
    for key in keys:
        found = [each[key] for each in found]
    return tuple(plain(word) for listed in found for word in listed)


def price_in(cell: object, currency: str, thousands: str | None) -> Price | None:
    """Reads `60`, `from $60`, `60+`, `40-60`, `free` and `on request`."""
    cell = _without_exponent(cell)
    if isinstance(cell, int | float) and not isinstance(cell, bool):
        return Price(low=checked(round(cell, 3)), high=round(cell, 3))
    if not isinstance(cell, str):
        raise ValueError(
            Translatable(
                "the spreadsheet made %(cell)s of it; format the cell as text and retype it",
                cell=cell,
            )
        )
    _refuse_two_amounts(cell)
    text = plain(cell)
    if not text or text in words("unknown"):
        return None
    if text in words("free"):
        return Price(low=0, high=0)
    bare = re.sub(rf"^(?:{_any('from')}) ?| ?(?:{_any('upwards')})(?=\D*$)", "", text)
    ends = re.split(rf"(?<=\S) ?(?:[-–—]|\.\.+|\b(?:{_any('to')})\b) ?(?=\D*\d)", bare, maxsplit=1)
    if not re.search(r"\d", ends[0]):  # "$-5", or "up to 60"
        ends = [bare]
    low, *rest = (amount_of(end, currency, thousands) for end in ends)
    if rest and rest[0] < low:
        raise ValueError(Translatable('"%(cell)s" ends below its start', cell=cell))
    if rest and 0 < low * 1000 <= rest[0]:
        raise ValueError(
            Translatable(
                '"%(cell)s" could start at %(low)s or %(other)s; write both in full',
                cell=cell,
                low=format(low, "g"),
                other=format(low * 1000, "g"),
            )
        )
    return Price(low=low, high=rest[0] if rest else low if bare == text else None)


def under_heading(price: Price | None, heading: str) -> Price | None:
    """Makes an amount a start where the column is headed "Price, from"."""
    is_start = (
        price and price.low == price.high != 0 and re.search(rf"\b({_any('from')})\b", heading)
    )
    return Price(low=price.low, high=None) if price and is_start else price


def minutes_in(cell: object, unit: str | None) -> int | None:
    """Reads `30`, `30 min`, `1h`, `1,5 ч` and `1:30`. Of `30-45 min`, the longer is kept free."""
    cell = _without_exponent(cell)
    if isinstance(cell, time):
        cell = f"{cell:%H:%M}"
    if isinstance(cell, timedelta):
        cell = f"{cell // _MINUTE}m"
    text = plain(cell)
    if not text or text in words("unknown"):
        return None
    text = _named_lengths().get(text, re.sub(r"^[\d.,]{1,4} ?[-–—] ?(?=[\d.,]+\D*$)", "", text))
    text = re.sub(r"([^\W\d]+)\.?", lambda word: _units().get(word[1], word[0]), text)
    if re.fullmatch(r"\d+([.,]\d\d?0*)?", text):
        if not unit and 0 < float(text.replace(",", ".")) < _SURELY_MINUTES:
            raise ValueError(
                Translatable(
                    '"%(cell)s" could be minutes or hours; write %(cell)s min or %(cell)s h',
                    cell=cell,
                )
            )
        text += unit or "m"
    if re.fullmatch(r"(1[3-9]|[2-9]\d):\d\d(:00)?", text):
        raise ValueError(
            Translatable(
                '"%(cell)s" could be minutes or hours; write one such as 30 min or 2 h', cell=cell
            )
        )
    try:
        return length_of(re.sub(r"^(\d+:\d\d):00$", r"\1", text)) // _MINUTE or None
    except ValueError:
        raise ValueError(
            Translatable('"%(cell)s" is not a length; write 30 min or 1.5 h', cell=str(cell)[:40])
        ) from None


def days_in(cell: str) -> int | None:
    """Reads `6 weeks` and `1 год`."""
    return None if not cell or plain(cell) in words("unknown") else length_of(cell).days or None


def listed_in(cell: str) -> list[str]:
    return [" ".join(part.split()) for part in re.split(r"[,;|\n]", cell) if part.strip()]


def _without_exponent(cell: object) -> object:
    """Reads `1.5E+3`, as a spreadsheet may export a number. Any other cell is left as it is."""
    if isinstance(cell, str) and _WITH_EXPONENT.fullmatch(cell):
        return float(cell.replace(",", "."))
    return cell


def _refuse_two_amounts(cell: str) -> None:
    """`12 500` is one amount, but `80 120` may be two, as are numbers on two lines."""
    for first, gap, second in re.findall(
        r"(?<![\d.,])(?<!\d )(\d+)(\s+)(\d+)(?![\d.,]| \d)", cell[:99]
    ):
        are_alike = int(first) <= int(second) * _ALIKE and int(second) <= int(first) * _ALIKE
        if "\n" in gap or len(gap) > 1 or (gap == " " and are_alike and second[0] != "0"):
            choices = f"{first}{second} or {first}-{second}"
            raise ValueError(
                Translatable(
                    '"%(first)s %(second)s" could be one price or two; write %(choices)s',
                    first=first,
                    second=second,
                    choices=choices,
                )
            )


@cache
def _any(key: str) -> str:
    return "|".join(map(re.escape, sorted(words(key), key=len, reverse=True)))


@cache
def _units() -> dict[str, str]:
    return {word: unit for unit in "mhd" for word in words("units", unit)}


@cache
def _named_lengths() -> dict[str, str]:
    tables = languages.data("price_table").values()
    return {name: length for each in tables for name, length in each["lengths"].items()}
