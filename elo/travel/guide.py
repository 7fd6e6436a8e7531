"""What there is to see in a city: the tenant's guide, or else the starter guide."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated

from pydantic import Field

from elo import gazetteer
from elo.domain.caching import built_once
from elo.domain.values import Value
from elo.domain.workflows.definition import Data
from elo.travel import tables
from elo.travel.trip import Interest, Names, Place, Point, Source

_STARTER = Source(kind="bundled", name="starter_guide", as_of=date(2026, 12, 25))


class Sight(Point):
    name: Names
    interests: tuple[Interest, ...] = ()
    indoor: bool = False
    hours: float = Field(2, gt=0, le=16)
    usd: float | None = Field(None, ge=0, le=10_000)  # for one adult; None when unknown
    months: tuple[Annotated[int, Field(ge=1, le=12)], ...] = ()  # none means all year
    ticket: str | None = None  # sights that name the same ticket are paid for once
    timed: bool = False  # entry is at a booked time, and sells out
    adults_only: bool = False

    def shares_ticket_with(self, other: "Sight") -> bool:
        return self.ticket is not None and self.ticket == other.ticket

    def is_open_on(self, day: date) -> bool:
        return not self.months or day.month in self.months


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
    shelves = [(own, Source(kind="bundled", name="tenant_guide", as_of=today))]
    if use_starter:
        shelves.append((starter_guide(), _STARTER))
    found = ((city, source) for cities, source in shelves for city in cities if city.covers(place))
    return next(found, None)


@built_once
def starter_guide() -> tuple[CityGuide, ...]:
    files = sorted((tables.DATA / "guide").glob("*.yaml"))
    return tuple(CityGuide(**city) for file in files for city in tables.load(f"guide/{file.stem}"))
