"""Renders the templates in data/wording, with each language's numbers, dates and money."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any, Self

from babel import Locale, dates, lists, numbers
from jinja2 import Environment, StrictUndefined, Template

from elo.domain.facts.paths import value_at
from elo.domain.text.templates import in_language
from elo.domain.workflows.agent import Option, Topic
from elo.travel import tables
from elo.travel.guide import WEEKDAYS, Weekday
from elo.travel.trip import Source

LANGUAGES = ("en", "ru")


class Wording:
    """Says things in one language about the values it was given. The result is plain text."""

    def __init__(self, language: str, **scope: Any) -> None:
        self.language = language if language in LANGUAGES else LANGUAGES[0]
        self._locale = _locale(self.language)
        self._scope = scope

    def __call__(self, key: str, **scope: Any) -> str:
        say = self.about(**scope) if scope else self
        return _template(self.language, key).render(say._scope, say=say).strip()

    def about(self, **scope: Any) -> Self:
        return type(self)(self.language, **{**self._scope, **scope})

    def lines(self, key: str, **scope: Any) -> list[str]:
        return [line.rstrip() for line in self(key, **scope).splitlines() if line]

    def option(self, code: str, wording: str, **fields: Any) -> Option:
        label = self(f"options.{wording}")
        return Option(code=code, label=label, phrases=_phrases("options", code), **fields)

    def topics(self) -> list[Topic]:
        names = tables.load("wording/phrases")["topics"]
        return [Topic(phrases=_phrases("topics", n), answer=self(f"topics.{n}")) for n in names]

    def name(self, names: Mapping[str, str]) -> str:
        return in_language(names, self.language)

    def country(self, code: str) -> str:
        return str(self._locale.territories.get(code, code))

    def currency(self, code: str) -> str:
        return numbers.get_currency_name(code, locale=self._locale)

    def count(self, number: int, noun: str) -> str:
        forms = tables.load(f"wording/{self.language}")["nouns"][noun]
        return f"{self.number(number)}\N{NO-BREAK SPACE}{forms[self._locale.plural_form(number)]}"

    def number(self, number: float) -> str:
        return numbers.format_decimal(number, "#,##0.##", self._locale)

    def money(self, amount: float, currency: str | None = None) -> str:
        return _money(self.language, amount, currency or self._scope["currency"].home)

    def degrees(self, low: float, high: float) -> str:
        celsius = [round(low), round(high)]
        fahrenheit = [round(degrees * 9 / 5 + 32) for degrees in (low, high)]
        return self("formats.degrees", c=celsius, f=fahrenheit).replace("-", "\N{MINUS SIGN}")

    def date(self, day: date, form: str = "date") -> str:
        return _date(self.language, day, form)

    def clock(self, moment: datetime) -> str:
        return dates.format_time(moment.time(), self("formats.clock"), locale=self._locale)

    def months(self, months: Iterable[int]) -> str:
        names = self._locale.months["stand-alone"]["wide"]
        return lists.format_list([names[month] for month in months], locale=self._locale)

    def weekdays(self, days: Iterable[Weekday]) -> str:
        names = self._locale.days["format"]["abbreviated"]
        return ", ".join(names[WEEKDAYS.index(day)] for day in days)

    def source(self, source: Source) -> str:
        return self("formats.source", source=source)


_JINJA = Environment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_JINJA.globals.clear()  # unused, and copied at every render
_locale = cache(Locale.parse)


@cache
def _template(language: str, key: str) -> Template:
    source = value_at(tables.load(f"wording/{language}"), key)
    if source is None:
        raise KeyError(f"wording/{language}.yaml has no {key}")
    return _JINJA.from_string(source)


@lru_cache(maxsize=1024)  # a plan repeats each date and amount many times
def _date(language: str, day: date, form: str) -> str:
    return dates.format_date(day, _template(language, f"formats.{form}").render(), language)


@lru_cache(maxsize=1024)
def _money(language: str, amount: float, currency: str) -> str:
    pattern = _template(language, "formats.money").render()
    return numbers.format_currency(amount, currency, pattern, language, currency_digits=False)


def _phrases(kind: str, name: str) -> tuple[str, ...]:
    """Returns the phrases of every language, since a customer may answer in either."""
    by_language = tables.load("wording/phrases")[kind][name]
    return tuple(phrase for language in LANGUAGES for phrase in by_language[language])
