"""Ranges of weight or length, such as "up to 10 kg", and which of them an amount falls in."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import inf, nextafter
from typing import NamedTuple

from elo.domain.text.phrases import Phrases
from elo.domain.values import Value

_NUMBER = r"\d{1,4}(?:[.,]\d{1,2})?"
_REACH = 25  # characters between a value and the range that explains it


class Band(NamedTuple):
    """A single amount is a band with no width."""

    measure: str
    low: float
    high: float
    start: int
    end: int
    words: str
    unit: str

    def holds(self, other: "Band") -> bool:
        return self.measure == other.measure and self.low <= other.low <= other.high <= self.high


class Measures(Value):
    """How one language writes an amount and a range."""

    units: dict[str, dict[str, float]] = {}
    """By measure, each unit's words and its size."""
    below: Phrases = ()
    up_to: Phrases = ()
    above: Phrases = ()
    at_least: Phrases = ()
    through: Phrases = ()
    and_a_half: Phrases = ()


class BandReader:
    def __init__(self, languages: Sequence[Measures]) -> None:
        self._languages = languages
        self._units = [
            (_any_of([word]), measure, size)
            for each in languages
            for measure, units in each.units.items()
            for word, size in units.items()
        ]

    def bands_in(self, text: str) -> Iterator[Band]:
        for found in self._pattern.finditer(text) if self._units else ():
            unit = found["unit"]
            measure, size = next(e[1:] for e in self._units if re.fullmatch(e[0], unit, re.I))
            half = 0.5 if found["half"] else 0
            low, high = (
                (float((found[end] or found["low"]).replace(",", ".")) + half) * size
                for end in ("low", "high")
            )
            if not found["high"] and (found["below"] or found["up_to"]):
                low, high = 0, nextafter(high, 0) if found["below"] else high
            elif not found["high"] and any(map(found.group, ("above", "at_least", "plus", "more"))):
                low, high = nextafter(low, inf) if found["above"] else low, inf
            yield Band(measure, low, high, *found.span(), found[0], unit)

    def of_values(self, values: Sequence[str], passages: Iterable[str]) -> dict[str, Band]:
        """Returns each value's range: its own words, or those that follow it in a passage."""
        own = {value: band for value in values for band in self.bands_in(value)}
        explained = (self._explained(values, text) for text in passages)
        return own or next((each for each in explained if len(each) > 1), {})

    def _explained(self, values: Sequence[str], text: str) -> dict[str, Band]:
        """As "Small is under 10 kg, and large is over that" explains only `small`."""
        lowered = text.lower()
        starts = {value: lowered.find(_stem(value)) for value in values}
        explained: dict[str, Band] = {}
        for band in self.bands_in(text) if max(starts.values(), default=-1) >= 0 else ():
            before = [value for value, start in starts.items() if 0 <= start < band.start]
            value = max(before, key=starts.__getitem__, default=None)
            if value and band.low < band.high and band.start - starts[value] - len(value) < _REACH:
                explained.setdefault(value, band)
        return explained

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        def listed(key: str) -> str:
            return _any_of(word for each in self._languages for word in getattr(each, key))

        sides = "|".join(f"(?P<{k}>{listed(k)})" for k in ("below", "up_to", "above", "at_least"))
        unit = "|".join(pattern for pattern, _, _ in self._units)
        return re.compile(
            rf"(?<![\w.,])(?:(?:{sides}) ?)?(?P<low>{_NUMBER})"
            rf"(?P<half> (?:{listed('and_a_half')}))?"
            rf"(?: ?(?:{unit})? ?(?:[-–—]|{listed('through')}) ?(?P<high>{_NUMBER}))?"
            rf"(?P<plus>\+)? ?(?P<unit>{unit})(?!\w)(?P<more> ?\+)?",
            re.IGNORECASE,
        )


def value_for(amount: Band, bands: Mapping[str, Band]) -> str | None:
    """An amount on the edge of two bands counts for the first."""
    return next((value for value, band in bands.items() if band.holds(amount)), None)


def _any_of(phrases: Iterable[str]) -> str:
    return "|".join(re.escape(each).replace(r"\*", r"\w*") for each in phrases) or "(?!)"


def _stem(value: str) -> str:
    """A Russian adjective changes its last two letters."""
    return value.lower() if value.isascii() else value.lower()[: max(len(value) - 2, 3)]
