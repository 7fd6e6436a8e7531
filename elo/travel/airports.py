"""Finds a city's airport, and estimates the fare between two."""

from functools import lru_cache
from math import exp, log
from typing import NamedTuple

import airportsdata

from elo.domain.caching import built_once
from elo.domain.values import Value
from elo.gazetteer import distance_km
from elo.travel import tables
from elo.travel.trip import Place, Point, TravelType

_USUAL_KM = 1500
_SEARCH_DEGREES = 3
# How much farther people go to reach a better airport, in km.
_DETOUR = {"hub": -40, "large": 0, "medium": 60, "abroad": 150, "not international": 15}


class Airport(Value):
    code: str
    city_code: str  # the same, unless the city has several airports
    name: str
    km_from_centre: int


class _Airfield(NamedTuple):
    code: str
    name: str
    country: str
    latitude: float
    longitude: float
    detour: int


def airport_for(place: Place) -> Airport:
    return _best_for(Point(latitude=place.latitude, longitude=place.longitude), place.country)


@lru_cache(maxsize=256)  # most steps of a plan ask
def _best_for(place: Point, country: str) -> Airport:
    def inconvenience(field: _Airfield) -> float:
        abroad = _DETOUR["abroad"] * (field.country != country)
        return distance_km(place, field) + field.detour + abroad

    south, north = place.latitude - _SEARCH_DEGREES, place.latitude + _SEARCH_DEGREES
    near = [field for field in _served() if south < field.latitude < north]
    best = min(near or _served(), key=inconvenience)
    if inconvenience(best) > _SEARCH_DEGREES * 100:  # a better one may lie outside the band
        best = min(_served(), key=inconvenience)
    return Airport(
        code=best.code,
        city_code=_city_codes().get(best.code, best.code),
        name=best.name,
        km_from_centre=round(distance_km(place, best)),
    )


def one_way_fare(km: float, kind: TravelType, *codes: str) -> float:
    """Estimates a fare in dollars, by the model fitted to routes that touch the United States."""
    model = tables.entries("fares")["terms"]
    return exp(sum(model.get(term, 0) * x for term, x in fare_terms(km, kind, *codes).items()))


def fare_terms(km: float, kind: str, *codes: str) -> dict[str, float]:
    """Lists the fare model's terms: a level and a slope for the kind of route and each end."""
    length = log(km / _USUAL_KM)
    return {t: x for name in (kind, *codes) for t, x in ((name, 1), (f"{name}/km", length))}


@built_once
def _served() -> list[_Airfield]:
    known = airportsdata.load("IATA")
    return [
        _Airfield(
            code,
            airport["name"],
            airport["country"],
            airport["lat"],
            airport["lon"],
            _DETOUR[size] + _DETOUR["not international"] * ("International" not in airport["name"]),
        )
        for size, codes in tables.entries("airports").items()
        for code in codes
        if (airport := known.get(code))
    ]


@built_once
def _city_codes() -> dict[str, str]:
    cities = airportsdata.load_iata_macs()
    return {code: city for city in cities for code in cities[city]["airports"]}
