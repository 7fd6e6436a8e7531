"""Formats money, days, times and lengths as people write them in their own language."""

import re
from datetime import date, time
from functools import lru_cache
from typing import Any

from babel import Locale, dates, numbers, units


@lru_cache(maxsize=1024)
def money(amount: float, currency: str, language: str) -> str:
    is_whole = amount == int(amount)
    pattern = Locale.parse(language).currency_formats["standard"].pattern
    return numbers.format_currency(
        amount,
        currency,
        pattern.replace(".00", "") if is_whole else pattern,
        locale=language,
        currency_digits=not is_whole,
    )


def day(iso: str, language: str) -> str:
    return dates.format_skeleton("MMMMd", date.fromisoformat(iso), locale=language)


@lru_cache(maxsize=1024)
def clock(iso: str, language: str) -> str:
    moment = time() if iso == "24:00" else time.fromisoformat(iso)
    shown = dates.format_time(moment, "short", locale=language)
    return shown.replace("\N{NARROW NO-BREAK SPACE}", " ")


@lru_cache(maxsize=256)
def length(minutes: int, language: str) -> str:
    parts = zip(divmod(minutes, 60), ("duration-hour", "duration-minute"), strict=True)
    return " ".join(units.format_unit(n, unit, "long", locale=language) for n, unit in parts if n)


def for_people(value: Any, language: str) -> str:
    try:
        match value:
            case {"amount": int() | float() as amount, "currency": str() as currency}:
                return money(amount, currency, language)
            case dict():
                return ", ".join(for_people(part, language) for part in value.values())
            case str() if re.fullmatch(r"\d{4}-\d\d-\d\d", value):
                return day(value, language)
            case str() if re.fullmatch(r"\d\d:\d\d", value):
                return clock(value, language)
    except ValueError:
        pass  # it only looked like a date or a time
    return "" if value is None else str(value)


def shortened(text: str, length: int) -> str:
    """Puts a text on one line, and cuts it to the length after a word where there is one."""
    line = " ".join(text.split())
    return line if len(line) <= length else f"{line[:length].rsplit(' ', 1)[0][: length - 1]}…"
