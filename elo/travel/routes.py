"""Orders a day's sights, and estimates the mode and time of travel between them."""

from collections.abc import Sequence
from itertools import pairwise, permutations
from typing import Literal

from elo.domain.values import Value
from elo.gazetteer import distance_km
from elo.travel.guide import Sight
from elo.travel.trip import Point

_WALK_KM, _TOWN_KM = 1.5, 25
_DETOUR = 1.3  # streets against a straight line


class Leg(Value):
    mode: Literal["walk", "transit", "car", "excursion"]
    km: float
    minutes: int


def legs(centre: Point, stops: Sequence[Point], has_car: bool) -> list[Leg]:
    """Returns the legs from the centre, through the stops, and back."""
    return [_leg(a, b, has_car) for a, b in pairwise([centre, *stops, centre])]


def shortest(centre: Point, sights: Sequence[Sight]) -> tuple[Sight, ...]:
    def km(order: Sequence[Sight]) -> float:
        return sum(distance_km(a, b) for a, b in pairwise([centre, *order, centre]))

    return min(permutations(sights), key=km)


def hours_for(centre: Point, sights: Sequence[Sight]) -> float:
    on_the_way = sum(leg.minutes for leg in legs(centre, sights, has_car=False))
    return sum(sight.hours for sight in sights) + on_the_way / 60


def _leg(start: Point, end: Point, has_car: bool) -> Leg:
    km = distance_km(start, end) * _DETOUR
    if km <= _WALK_KM:
        mode, minutes = "walk", km * 13
    elif km <= _TOWN_KM:
        mode, minutes = ("car", 5 + km * 2) if has_car else ("transit", 10 + km * 2.5)
    else:
        mode, minutes = ("car", 20 + km * 0.8) if has_car else ("excursion", 40 + km * 0.8)
    return Leg(mode=mode, km=round(km, 1), minutes=5 * max(1, round(minutes / 5)))
