"""Prices a stay on the ground. It is pure, so that an offer costs what its rerun will."""

from datetime import date
from functools import cache
from typing import Literal, Self

from elo import gazetteer
from elo.domain.values import Value
from elo.travel import tables
from elo.travel.trip import Comfort, Estimate, Place, Source, Stay

_SAME_MARKET_KM = 30
_MAINLAND_WEST = -128  # the GSA's rates leave out Alaska and Hawaii


class _Tier(Value):
    room: float
    meals: float
    activities: float
    transit: float
    rental: float
    driving_share: float


Expense = Literal["seat", "bed", "meals", "ticket"]


class Assumptions(Value):
    """The factors in data/assumptions.yaml, which explains each."""

    as_of: date
    tiers: dict[Comfort, _Tier]
    room_abroad: float
    room_far_states: float
    meals_at_home: float
    meals_abroad: float
    fare_abroad: float
    room_anywhere: float
    meals_anywhere: float
    rental_day: float
    ticket: float
    short_hop_km: float
    ground_per_km: float
    spread: tuple[float, float]
    child_shares: dict[Expense, dict[int, float]]
    child_age: int

    @property
    def source(self) -> Source:
        return Source(kind="assumption", name="assumption", as_of=self.as_of)


@cache
def assumed() -> Assumptions:
    return Assumptions(**tables.load("assumptions"))


class PriceLevel(Value):
    """Mid-range prices in dollars."""

    room: tuple[float, ...]  # for two, a night, in each month from January
    meals: float  # for one, a day
    source: Source

    @classmethod
    def all_year(cls, room: float, meals: float, source: Source) -> Self:
        return cls(room=(room,) * 12, meals=meals, source=source)


def bundled_level(place: Place) -> PriceLevel | None:
    """Derives prices from the official allowances for the city, a neighbour or its country."""
    listed = tables.entries("prices").get(place.country)
    if listed is None:
        return None
    cities = filter(None, (gazetteer.find(name, place.country) for name in listed))
    nearest = min(cities, key=place.km_to, default=None)
    is_near = nearest is not None and place.km_to(nearest) <= _SAME_MARKET_KM
    meals, *rooms = listed[nearest.name if nearest and is_near else "*"]
    usual, source = assumed(), tables.source("prices")
    if place.country != "US":
        per_room, per_meal = usual.room_abroad, usual.meals_abroad
    elif place.longitude < _MAINLAND_WEST:
        per_room, per_meal, source = usual.room_far_states, 1.0, usual.source
    else:
        per_room, per_meal = 1.0, usual.meals_at_home
    by_month = [round(usd * per_room) for usd in (rooms * 12)[:12]]
    return PriceLevel(room=by_month, meals=round(meals * per_meal), source=source)


def adult_equivalents(stay: Stay, expense: Expense) -> float:
    """Returns how many adults would cost what this party does."""
    return stay.adults + sum(_share(age, expense) for age in stay.children)


def lodging(stay: Stay, level: PriceLevel) -> Estimate:
    nights = sum(level.room[night.month - 1] for night in stay.days[:-1])
    # Beds that the rooms already have go to the children who would cost the most.
    extra = sorted(_share(age, "bed") for age in stay.children)[
        : max(stay.travelers - 2 * stay.rooms, 0)
    ]
    return _estimate(nights * (stay.rooms + sum(extra)) * _tier(stay).room, level.source)


def food(stay: Stay, level: PriceLevel) -> Estimate:
    a_day = level.meals * _tier(stay).meals * adult_equivalents(stay, "meals")
    return _estimate(a_day * _whole_days(stay), level.source)


def usual_tickets(stay: Stay, level: PriceLevel) -> Estimate:
    """Estimates what such a party usually spends on tickets."""
    a_day = level.meals * _tier(stay).activities * adult_equivalents(stay, "ticket")
    return _estimate(a_day * len(stay.days), assumed().source)


def rental_days(stay: Stay, place: Place) -> int:
    """Counts the days with a rental car: none, unless visitors need one to get out of town."""
    customs = tables.entries("countries")
    is_useful = place.country in customs["driving"] and str(place) not in customs["car_free"]
    return round(stay.nights * _tier(stay).driving_share) if is_useful else 0


def getting_around(stay: Stay, level: PriceLevel, place: Place) -> Estimate:
    driving, cars = rental_days(stay, place), (stay.travelers + 3) // 4
    rental = driving * cars * assumed().rental_day * _tier(stay).rental
    fares = level.meals * _tier(stay).transit * adult_equivalents(stay, "ticket")
    transit = (_whole_days(stay) - driving) * fares
    return _estimate(rental + transit, assumed().source)


def _share(age: int | None, expense: Expense) -> float:
    years = assumed().child_age if age is None else age
    return next(
        (share for under, share in assumed().child_shares[expense].items() if years < under), 1
    )


def _whole_days(stay: Stay) -> int:
    """Counts the days to pay for. The first and the last are half a day each."""
    return max(stay.nights, 1)


def _tier(stay: Stay) -> _Tier:
    return assumed().tiers[stay.comfort]


def _estimate(usd: float, source: Source) -> Estimate:
    return Estimate.around(usd, assumed().spread, source)
