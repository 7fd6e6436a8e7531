"""The world's cities and countries, offline. The tables are credited in data/NOTICE.txt."""

from elo.gazetteer.geometry import distance_km
from elo.gazetteer.tables import City, Country, cities, countries, country, find, region_names

__all__ = [
    "City",
    "Country",
    "cities",
    "countries",
    "country",
    "distance_km",
    "find",
    "region_names",
]
