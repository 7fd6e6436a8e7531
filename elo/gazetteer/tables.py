"""The city and country tables, each loaded on first use."""

import csv
import gzip
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from sys import intern

import yaml
from babel import Locale

from elo.domain.caching import built_once

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True, slots=True)
class City:
    """A city, or a resort or island that travellers name as they would a city."""

    name: str  # English, unique in its country: "Portland", "Portland, Maine"
    country: str  # ISO 3166-1 alpha-2
    region: str  # ISO 3166-2 without the country, in AU, CA, GB and US; elsewhere empty
    latitude: float
    longitude: float
    population: int
    timezone: str
    translations: tuple[str, ...]  # one for each `name_CODE` column; empty when unknown
    rank: int = 0  # among its country's well-known places, from 1; 0 for all others

    @property
    def names(self) -> tuple[str, ...]:
        """Returns the city's names in every language that the table has."""
        return tuple(filter(None, (self.name, *self.translations)))

    def name_in(self, language: str) -> str:
        by_language = dict(zip(_city_languages(), self.translations, strict=True))
        return by_language.get(language) or self.name


@dataclass(frozen=True, slots=True)
class Country:
    code: str  # ISO 3166-1 alpha-2
    currency: str  # ISO 4217
    capital: str  # a name that `find` knows, or empty
    continent: str  # AF, AN, AS, EU, NA, OC or SA
    phone_code: str  # without the plus
    languages: tuple[str, ...]  # ISO 639, most spoken first
    neighbours: tuple[str, ...]  # by land
    fips: str

    def name_in(self, language: str) -> str:
        return str(Locale.parse(language).territories.get(self.code, self.code))


@built_once
def cities() -> tuple[City, ...]:
    """Returns every city, largest first."""
    with gzip.open(DATA / "cities.csv.gz", "rt", encoding="utf-8", newline="") as table:
        rows = csv.reader(table)
        next(rows)
        return tuple(_city(*row) for row in rows)


def find(name: str, country: str) -> City | None:
    """Finds the city that a stored `{city, country}` stands for."""
    return _cities_of(country.upper()).get(name.casefold())


def countries() -> tuple[Country, ...]:
    return tuple(_countries().values())


def country(code: str) -> Country | None:
    return _countries().get(code.upper())


@cache
def region_names() -> dict[tuple[str, str], dict[str, str]]:
    """Returns regions' names by country and region, then by language."""
    table = yaml.load((DATA / "regions.yaml").read_text("utf-8"), yaml.BaseLoader)
    return {(code, region): names for code in table for region, names in table[code].items()}


@cache
def _city_languages() -> tuple[str, ...]:
    with gzip.open(DATA / "cities.csv.gz", "rt", encoding="utf-8", newline="") as table:
        columns = next(csv.reader(table))
    return tuple(each.removeprefix("name_") for each in columns if each.startswith("name_"))


def _city(name: str, country: str, region: str, *rest: str) -> City:
    latitude, longitude, population, timezone, *translations, rank = rest
    return City(
        name=name,
        country=intern(country),
        region=intern(region),
        latitude=float(latitude),
        longitude=float(longitude),
        population=int(population),
        timezone=intern(timezone),
        translations=tuple(translations),
        rank=int(rank),
    )


@cache
def _cities_of(country: str) -> dict[str, City]:
    return {city.name.casefold(): city for city in cities() if city.country == country}


@cache
def _countries() -> dict[str, Country]:
    with (DATA / "countries.csv").open(encoding="utf-8", newline="") as table:
        return {row["code"]: _country(**row) for row in csv.DictReader(table)}


def _country(languages: str, neighbours: str, **plain: str) -> Country:
    return Country(
        languages=tuple(languages.split()), neighbours=tuple(neighbours.split()), **plain
    )
