"""Open-Meteo's daily forecast."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.travel.settings import TravelSettings
from elo.travel.sources import Provider, Reply, UnusableReply, call, reveal
from elo.travel.trip import Place

HORIZON_DAYS = 16
_Celsius = Annotated[float, Field(ge=-90, le=60)]


class Forecast(Value):
    high: float
    low: float
    is_wet: bool


FORECAST = Provider("open_meteo", timedelta(minutes=15), dict[date, Forecast])


class _Daily(Reply):
    time: list[date]
    temperature_2m_max: list[_Celsius | None]
    temperature_2m_min: list[_Celsius | None]
    precipitation_sum: list[float | None]


class _Weather(Reply):
    daily: _Daily


def forecast(agent: Agent, place: Place) -> dict[date, Forecast]:
    """Fetches every day that is forecast, so that one cached answer serves any dates."""

    def fetch(settings: TravelSettings) -> dict[date, Forecast]:
        params = {
            "latitude": place.latitude,
            "longitude": place.longitude,
            "timezone": "auto",
            "forecast_days": HORIZON_DAYS,
            "daily": "temperature_2m_max,temperature_2m_min,precipitation_sum",
        } | ({"apikey": reveal(settings.open_meteo_key)} if settings.open_meteo_key else {})
        reply = call(settings, "GET", f"{settings.open_meteo_url}/v1/forecast", params=params)
        daily = _Weather.model_validate(reply.json()).daily
        columns = daily.temperature_2m_max, daily.temperature_2m_min, daily.precipitation_sum
        days = {
            day: Forecast(high=high, low=low, is_wet=rain >= 1)
            for day, high, low, rain in zip(daily.time, *columns, strict=False)
            if high is not None and low is not None and rain is not None and low <= high
        }
        if not days:
            raise UnusableReply("it has no whole day")
        return days

    return FORECAST.ask(agent, str(place), fetch) or {}
