"""Finds a city's sights in the tenant's guide, or else in the starter guide."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from elo import gazetteer
from elo.domain.caching import built_once
from elo.domain.values import Value
from elo.domain.workflows.definition import Data
from elo.travel import tables
from elo.travel.trip import Interest, Names, Place, Point, Source

_STARTER = Source(kind="bundled", name="starter_guide", as_of=date(2026, 12, 25))
_SAME_CITY_KM = 20  # New Delhi is served by Delhi's entry, and Ubud by Bali's

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)


def _short_names(written: object) -> object:
    """Reads `Monday` as `mon`, alone or in a list."""
    days = [written] if isinstance(written, str) else written
    return [str(day).lower()[:3] for day in days] if isinstance(days, list | tuple) else days


class Sight(Point):
    name: Names
    interests: tuple[Interest, ...] = ()
    indoor: bool = False
    hours: float = Field(2, gt=0, le=16)
    usd: float | None = Field(None, ge=0, le=10_000)  # for one adult; None when unknown
    months: tuple[Annotated[int, Field(ge=1, le=12)], ...] = ()  # none means all year
    closed: Annotated[tuple[Weekday, ...], BeforeValidator(_short_names)] = ()
    ticket: str | None = None  # sights that name the same ticket are paid for once
    timed: bool = False  # entry is at a booked time, and sells out
    adults_only: bool = False

    def shares_ticket_with(self, other: "Sight") -> bool:
        return self.ticket is not None and self.ticket == other.ticket

    def is_open_on(self, day: date) -> bool:
        is_in_season = not self.months or day.month in self.months
        return is_in_season and WEEKDAYS[day.weekday()] not in self.closed


class CityGuide(Value):
    city: str
    country: str
    transport: Names | None = None
    sights: tuple[Sight, ...] = ()

    def covers(self, place: Place) -> bool:
        city = gazetteer.find(self.city, self.country)
        return city is not None and Place.of(city) == place


OwnGuide = Annotated[Sequence[CityGuide], Data("guide")]
UseStarter = Annotated[bool, Data("starter_guide")]


def guide_to(
    place: Place, own: Sequence[CityGuide], use_starter: bool, today: date
) -> tuple[CityGuide, Source] | None:
    """Finds the tenant's entry for the place, or else the starter guide's nearest."""
    if entry := next((city for city in own if city.covers(place)), None):
        return entry, Source(kind="bundled", name="tenant_guide", as_of=today)
    near = [
        (place.km_to(city), entry)
        for entry in (starter_guide() if use_starter else ())
        if entry.country == place.country and (city := gazetteer.find(entry.city, entry.country))
    ]
    km, entry = min(near, key=lambda each: each[0], default=(0, None))
    return (entry, _STARTER) if entry and km <= _SAME_CITY_KM else None


@built_once
def starter_guide() -> tuple[CityGuide, ...]:
    files = sorted((tables.DATA / "guide").glob("*.yaml"))
    return tuple(CityGuide(**city) for file in files for city in tables.load(f"guide/{file.stem}"))
