"""What the place is like on the trip's days: weather, holidays, prices, and what to pack."""

from collections.abc import Iterable
from datetime import date, timedelta
from statistics import fmean
from typing import Annotated

import holidays
from pydantic import Field

from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Language, Read
from elo.travel import pricing, sources, tables
from elo.travel.providers import weather
from elo.travel.timing import timetable
from elo.travel.trip import (
    MOST_NIGHTS,
    Destination,
    EndDate,
    Interest,
    Interests,
    Origin,
    Place,
    Source,
    StartDate,
    days_between,
)
from elo.travel.wording import Wording

_CLIMATE = Source(kind="bundled", name="climate", as_of=date(2020, 12, 31))
_PLEASANT_HIGH = 24
_NEED_GEAR = ("beach", "skiing", "hiking", "nightlife", "family", "sports")
_FARTHEST = timedelta(days=3 * 366)


class DayWeather(Value):
    day: date
    high: float
    low: float
    wet_chance: float  # 0 or 1 in a forecast
    is_forecast: bool

    @property
    def is_harsh(self) -> bool:
        return self.wet_chance > 0.5 or not 3 <= self.high <= 35


class Weather(Value):
    days: tuple[DayWeather, ...]
    high: float  # means over the days
    low: float
    wet_days: int
    sources: tuple[Source, ...]

    def suits(self, interest: Interest) -> bool:
        return {"beach": self.high >= 22, "skiing": self.low <= 0}.get(interest, True)

    def until(self, end: date, place: Place) -> "Weather":
        """Returns the weather for another last day, so that an offer is planned as its rerun is."""
        if end == self.days[-1].day:
            return self
        known, months = {day.day: day for day in self.days}, tables.climate(place)
        days = days_between(self.days[0].day, end)
        return _summed([known.get(day) or _usual(day, months) for day in days], self.sources)


class Holiday(Value):
    day: date
    name: str


class Outlook(Value):
    weather: Weather
    best_months: tuple[int, ...]
    holidays: tuple[Holiday, ...] | None  # None when the country's calendar is unknown
    pack_for_weather: tuple[str, ...]  # keys of `packing` in the wording
    pack_for_plans: tuple[str, ...]
    prices: pricing.PriceLevel


Prices = Annotated[pricing.PriceLevel, Read("steps.destination.prices")]
TripWeather = Annotated[Weather, Read("steps.destination.weather")]


class _GuessedPrices(Value):
    room_usd: float = Field(ge=5, le=2000)
    meals_usd: float = Field(ge=2, le=500)


def destination(
    agent: Agent,
    language: Language,
    origin: Origin,
    place: Destination,
    start: StartDate,
    end: EndDate,
    interests: Interests,
) -> Outlook | None:
    say = Wording(language, start=start, end=end, most=MOST_NIGHTS)
    if not start or not end:
        agent.block(say("impossible.dates"))
    elif fault := _fault_in(start, end, agent.today):
        agent.block(say(f"impossible.{fault}"))
    else:
        # Eastwards over the date line, one may land on the day before leaving.
        arrival = timetable(origin, place, start, end).arrives.date()
        days, months = days_between(min(start, arrival), end), tables.climate(place)
        expected = _weather(agent, place, days, months)
        return Outlook(
            weather=expected,
            best_months=_best_months(months),
            holidays=public_holidays(place.country, days_between(arrival, end), say.language),
            pack_for_weather=_pack_for_weather(expected),
            pack_for_plans=[i for i in interests if i in _NEED_GEAR and expected.suits(i)],
            prices=pricing.bundled_level(place) or _guessed_prices(agent, place),
        )
    return None


def _fault_in(start: date, end: date, today: date) -> str | None:
    faults = {
        "end_before_start": end < start,
        "past": start < today - timedelta(days=1),  # it may still be yesterday for the customer
        "too_long": (end - start).days > MOST_NIGHTS,
        "too_far": start > today + _FARTHEST,
    }
    return next((fault for fault, is_found in faults.items() if is_found), None)


def _weather(agent: Agent, place: Place, days: list[date], months: list[tables.Month]) -> Weather:
    is_soon = (days[0] - agent.today).days < weather.HORIZON_DAYS
    forecast = weather.forecast(agent, place) if is_soon else {}

    def on(day: date) -> DayWeather:
        if not (live := forecast.get(day)):
            return _usual(day, months)
        return DayWeather(
            day=day, high=live.high, low=live.low, wet_chance=float(live.is_wet), is_forecast=True
        )

    daily = [on(day) for day in days]
    return _summed(
        daily, (weather.FORECAST.source(agent) if day.is_forecast else _CLIMATE for day in daily)
    )


def _usual(day: date, months: list[tables.Month]) -> DayWeather:
    high, low, wet_days = months[day.month - 1]
    return DayWeather(
        day=day, high=high, low=low, wet_chance=round(wet_days / 30, 2), is_forecast=False
    )


def _summed(daily: list[DayWeather], used: Iterable[Source]) -> Weather:
    return Weather(
        days=daily,
        high=round(fmean(day.high for day in daily), 1),
        low=round(fmean(day.low for day in daily), 1),
        wet_days=round(sum(day.wet_chance for day in daily)),
        sources=dict.fromkeys(used).keys(),
    )


def _best_months(months: list[tables.Month]) -> list[int]:
    def discomfort(number: int) -> float:
        month = months[number - 1]
        return abs(month.high - _PLEASANT_HIGH) + month.wet_days / 2

    return sorted(sorted(range(1, 13), key=discomfort)[:3])


def public_holidays(country: str, days: list[date], language: str) -> list[Holiday] | None:
    """Returns those among the days, or None if the country's calendar is unknown."""
    try:
        spoken = holidays.country_holidays(country).supported_languages
    except NotImplementedError:
        return None
    best = next((code for code in (language, "en_US") if code in spoken), None)
    calendar = holidays.country_holidays(country, language=best)
    return [Holiday(day=day, name=calendar[day]) for day in days if day in calendar]


def _pack_for_weather(expected: Weather) -> list[str]:
    coldest, hottest = min(d.low for d in expected.days), max(d.high for d in expected.days)
    called_for = {
        "winter": min(day.high for day in expected.days) < 10 or coldest < 0,
        "frost": coldest <= -10,
        "layers": 0 <= coldest < 16,
        "summer": hottest >= 24,
        "rain": any(day.wet_chance >= 0.2 and day.high > 3 for day in expected.days),
        "tropics": any(day.wet_chance >= 0.3 and day.low >= 20 for day in expected.days),
    }
    return [group for group, is_needed in called_for.items() if is_needed]


def _guessed_prices(agent: Agent, place: Place) -> pricing.PriceLevel:
    prompt = (
        f"Estimate, in US dollars, a mid-range hotel room for two for one night in {place}, "
        "and a day's mid-range meals for one visitor."
    )
    if guess := sources.consult(agent, prompt, _GuessedPrices):
        source = sources.model_source(agent)
        return pricing.PriceLevel.all_year(guess.room_usd, guess.meals_usd, source)
    usual = pricing.assumed()
    return pricing.PriceLevel.all_year(usual.room_anywhere, usual.meals_anywhere, usual.source)
