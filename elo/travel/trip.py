"""The trip as the customer gave it, and the values that every step shares."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    NonNegativeInt,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from elo import gazetteer
from elo.domain.values import Value
from elo.domain.workflows.definition import Fact, Read
from elo.gazetteer.geometry import Located

MOST_NIGHTS = 90
MOST_TRAVELERS = 50
ADULT_AGE = 18

Comfort = Literal["economy", "standard", "premium"]
TravelType = Literal["domestic", "international"]
Interest = Literal[
    "museums", "history", "art", "architecture", "nature", "hiking", "beach",
    "food", "nightlife", "shopping", "family", "skiing", "sports", "relaxation",
]  # fmt: skip
COMFORTS: tuple[Comfort, ...] = get_args(Comfort)


def _one_line(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in text[:400]).split())


# Words from outside: short, and with no line break or control character.
Line = Annotated[str, Field(min_length=1), AfterValidator(_one_line)]
Names = Annotated[
    dict[str, Line],
    Field(min_length=1),
    BeforeValidator(lambda names: {"en": names} if isinstance(names, str) else names),
]


class Point(Value):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)


class Place(Point):
    name: dict[str, str]  # by language
    country: str
    timezone: str

    @classmethod
    def of(cls, city: gazetteer.City) -> Self:
        return cls(
            name={"en": city.name, "ru": city.name_in("ru")},
            country=city.country,
            latitude=city.latitude,
            longitude=city.longitude,
            timezone=city.timezone,
        )

    def __str__(self) -> str:
        return f"{self.name['en']}, {self.country}"

    def km_to(self, other: Located) -> float:
        return gazetteer.distance_km(self, other)


class Source(Value):
    """Where a figure came from. `name` is a key of `sources` in the wording."""

    kind: Literal["live", "bundled", "model", "assumption"]
    name: str
    as_of: date


class Estimate(Value):
    """A price in US dollars, for the whole party and the whole trip."""

    usd: float
    low: float
    high: float
    source: Source

    @classmethod
    def around(cls, usd: float, spread: tuple[float, float], source: Source) -> Self:
        low, high = (round(usd * factor) for factor in spread)
        return cls(usd=round(usd), low=low, high=high, source=source)


class Stay(Value):
    """The party's time at the destination."""

    start: date  # the day of arrival
    end: date
    travelers: int  # the children too
    comfort: Comfort
    leaves: date | None = None  # the day of leaving home
    children: tuple[int | None, ...] = ()  # their ages, None where it was not said

    @property
    def sets_out(self) -> date:
        return self.leaves or self.start

    @property
    def adults(self) -> int:
        return self.travelers - len(self.children)

    @property
    def small_children(self) -> int:
        """Counts the children who sleep in their parents' room."""
        return sum(age is None or age < 12 for age in self.children)

    @property
    def nights(self) -> int:
        return (self.end - self.start).days

    @property
    def days(self) -> list[date]:
        return days_between(self.start, self.end)

    @property
    def rooms(self) -> int:
        """Counts the rooms. Each takes two people, and two small children beside them."""
        return (max(self.travelers - self.small_children, self.small_children) + 1) // 2

    def with_terms(self, comfort: Comfort, nights: int) -> Self:
        return self.model_copy(update={"comfort": comfort, "end": self.start + timedelta(nights)})


class NamedCity(BaseModel):
    city: Line
    country: Line


class Money(BaseModel):
    amount: float = Field(gt=0, lt=1e15)
    currency: Annotated[Line, AfterValidator(str.upper)]


def days_between(start: date, end: date) -> list[date]:
    return [start + timedelta(offset) for offset in range((end - start).days + 1)]


def children_among(
    travelers: int, count: int | None, ages: Sequence[int] | None
) -> list[int | None]:
    """Returns the children's ages. A count that leaves no adult is stale, and is ignored."""
    count = len(ages or ()) if count is None else count
    everyone = [*(ages or ()), *[None] * count][:count]
    children = [age for age in everyone if age is None or age < ADULT_AGE]
    return children if len(children) < travelers else []


def _or_none(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(value)
    except ValidationError:
        return None


def _known_interests(given: Any) -> list[Any]:
    names = given if isinstance(given, list) else [given]
    return list(dict.fromkeys(name for name in names if name in get_args(Interest)))


# Another app may start a run with anything. A step gets None for nonsense, and asks about it.
OrNone = WrapValidator(_or_none)
StartDate = Annotated[date | None, OrNone, Fact("trip.start_date")]
EndDate = Annotated[date | None, OrNone, Fact("trip.end_date")]
Travelers = Annotated[int | None, Field(ge=1, le=MOST_TRAVELERS), OrNone, Fact("trip.travelers")]
Children = Annotated[int | None, Field(ge=0, le=MOST_TRAVELERS), OrNone, Fact("trip.children")]
ChildAges = Annotated[list[NonNegativeInt] | None, OrNone, Fact("trip.child_ages")]
ChosenComfort = Annotated[Comfort | None, OrNone, Fact("trip.comfort")]
Interests = Annotated[list[Interest], BeforeValidator(_known_interests), Fact("trip.interests")]

Origin = Annotated[Place, Read("steps.advisory.origin")]
Destination = Annotated[Place, Read("steps.advisory.destination")]
