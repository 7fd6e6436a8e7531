"""Chooses among cities of one name, and words the question when it cannot."""

from collections.abc import Sequence
from functools import lru_cache

from elo import gazetteer
from elo.domain.text.languages import OWN_LANGUAGE
from elo.extraction.rules.places.names import Area, cities_named, is_capital, is_prominent
from elo.gazetteer import City

_DOMINANCE = 7
_SAME_PLACE_KM = 40
MOST_OPTIONS = 4


def contenders(namesakes: Sequence[City]) -> list[City]:
    """The cities that the name alone may fairly mean. One is left if it outshines the rest."""
    known = [city for city in namesakes if city.rank]
    known = known or [city for city in namesakes if is_prominent(city)] or list(namesakes)
    largest = max((city.population for city in known), default=0)
    return [city for city in known if city.population * _DOMINANCE >= largest][:MOST_OPTIONS]


def are_one_place(a: City, b: City) -> bool:
    """Such as a city and its suburb, or an island and its town."""
    return gazetteer.distance_km(a, b) < _SAME_PLACE_KM


@lru_cache(maxsize=512)
def main_cities(area: Area) -> tuple[City, ...]:
    inside = [city for city in gazetteer.cities() if area.holds(city)]
    inside.sort(key=lambda city: (not city.rank, city.rank, not is_capital(city)))
    return tuple(inside[:MOST_OPTIONS])


def option_for(city: City, language: str) -> str:
    """A name that, typed back, means this city and no other."""
    name = city.name_in(language).partition(",")[0]
    if contenders(cities_named(name)) == [city]:
        return name
    region = gazetteer.region_names().get((city.country, city.region))
    if region is not None:
        return f"{name}, {region.get(language, region[OWN_LANGUAGE])}"
    country = gazetteer.country(city.country)
    return f"{name}, {country.name_in(language) if country else city.country}"
