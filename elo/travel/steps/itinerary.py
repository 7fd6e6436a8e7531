"""Every day planned: near sights share a day, in the order that travels least."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import cycle, pairwise, permutations
from typing import Annotated, Literal

from elo.domain.values import Value
from elo.domain.workflows.definition import Read
from elo.gazetteer import distance_km
from elo.travel.guide import Sight
from elo.travel.steps.activities import Activities, TripStay
from elo.travel.steps.destination import DayWeather, TripWeather
from elo.travel.trip import Destination, Interest, Point

_DAY_HOURS, _HALF_DAY_HOURS, _EXCURSION_HOURS = 7, 4, 16
_MOST_STOPS = 4
_WALK_KM, _SAME_AREA_KM, _TOWN_KM = 1.5, 6, 25
_DETOUR = 1.3  # streets against a straight line
_LONG_JOURNEY_HOURS = 5
_OUTDOOR_THEMES = {"nature", "hiking", "beach", "architecture"}


class Leg(Value):
    mode: Literal["walk", "transit", "car", "excursion"]
    km: float
    minutes: int


class Stop(Value):
    sight: Sight
    leg: Leg  # from the stop before, or from the centre


class Day(Value):
    weather: DayWeather
    is_arrival: bool
    is_departure: bool
    stops: tuple[Stop, ...] = ()
    way_back: Leg | None = None
    theme: Interest | None = None  # for a whole day with no stops

    @property
    def day(self) -> date:
        return self.weather.day


class Itinerary(Value):
    days: tuple[Day, ...]
    spare: tuple[Sight, ...]  # chosen, but no day had room


def itinerary(
    place: Destination,
    weather: TripWeather,
    stay: TripStay,
    activities: Activities,
    journey_hours: Annotated[int, Read("steps.flight.hours")],
    rental_days: Annotated[int, Read("steps.car.rental_days")],
) -> Itinerary:
    # A short trip cannot spare its first and last days for the journey alone.
    edge = _HALF_DAY_HOURS if stay.nights < 3 and journey_hours < _LONG_JOURNEY_HOURS else 0
    hours = {day: _DAY_HOURS if stay.start < day.day < stay.end else edge for day in weather.days}
    visits = _spread(place, activities.sights, hours)
    reach = {day: max(map(place.km_to, visits[day]), default=0) for day in weather.days}
    driven = sorted(reach, key=reach.__getitem__, reverse=True)[:rental_days]
    themes, days = cycle(activities.themes), []
    for day, sights in visits.items():
        ordered = min(permutations(sights), key=lambda order: route_km(place, order))
        legs = [_leg(a, b, day in driven) for a, b in pairwise([place, *ordered, place])]
        is_free = not sights and (hours[day] > 0)
        days.append(
            Day(
                weather=day,
                is_arrival=day.day == stay.start,
                is_departure=day.day == stay.end,
                stops=[Stop(sight=s, leg=leg) for s, leg in zip(ordered, legs, strict=False)],
                way_back=legs[-1] if sights else None,
                theme=_theme_for(day, themes) if is_free else None,
            )
        )
    planned = [sight for sights in visits.values() for sight in sights]
    return Itinerary(days=days, spare=[s for s in activities.sights if s not in planned])


def route_km(centre: Point, stops: Sequence[Point]) -> float:
    return sum(distance_km(a, b) for a, b in pairwise([centre, *stops, centre]))


def _spread(
    centre: Point, sights: Sequence[Sight], hours: dict[DayWeather, int]
) -> dict[DayWeather, list[Sight]]:
    """Free days go between the full ones, unless that would cost a sight its place."""
    packed = _fill(centre, sights, hours, free=())
    usable = [day for day in hours if hours[day]]
    busy = sum(map(bool, packed.values()))
    kept = {usable[index * len(usable) // busy] for index in range(busy)}
    paced = _fill(centre, sights, hours, free=set(usable) - kept)
    return max(paced, packed, key=lambda plan: sum(map(len, plan.values())))


def _fill(
    centre: Point,
    sights: Sequence[Sight],
    hours: dict[DayWeather, int],
    free: Collection[DayWeather],
) -> dict[DayWeather, list[Sight]]:
    waiting, plan = list(sights), dict[DayWeather, list[Sight]]()
    has_fair_days = not all(day.is_harsh for day in hours)
    for day in hours:
        candidates = [sight for sight in waiting if sight.is_open_on(day.day) and day not in free]
        if day.is_harsh and has_fair_days:
            candidates = [sight for sight in candidates if sight.indoor] or candidates
        plan[day] = _one_day(centre, candidates, hours[day])
        waiting = [sight for sight in waiting if sight not in plan[day]]
    return plan


def _one_day(centre: Point, candidates: Sequence[Sight], hours: int) -> list[Sight]:
    """The best sight that fits, and its nearest neighbours while there is time."""
    alone = _EXCURSION_HOURS if hours == _DAY_HOURS else hours
    anchor = next((sight for sight in candidates if _duration(centre, [sight]) <= alone), None)
    if anchor is None:
        return []
    area_km = max(_SAME_AREA_KM, distance_km(centre, anchor) / 3)
    chosen = [anchor]
    for sight in sorted(candidates, key=lambda sight: distance_km(anchor, sight)):
        is_near = sight is not anchor and distance_km(anchor, sight) <= area_km
        if is_near and len(chosen) < _MOST_STOPS and _duration(centre, [*chosen, sight]) <= hours:
            chosen.append(sight)
    return chosen


def _duration(centre: Point, sights: Sequence[Sight]) -> float:
    legs = (_leg(a, b, has_car=False) for a, b in pairwise([centre, *sights, centre]))
    return sum(sight.hours for sight in sights) + sum(leg.minutes for leg in legs) / 60


def _leg(start: Point, end: Point, has_car: bool) -> Leg:
    km = distance_km(start, end) * _DETOUR
    if km <= _WALK_KM:
        mode, minutes = "walk", km * 13
    elif km <= _TOWN_KM:
        mode, minutes = ("car", 5 + km * 2) if has_car else ("transit", 10 + km * 2.5)
    else:
        mode, minutes = ("car", 20 + km * 0.8) if has_car else ("excursion", 40 + km * 0.8)
    return Leg(mode=mode, km=round(km, 1), minutes=5 * max(1, round(minutes / 5)))


def _theme_for(day: DayWeather, themes: Iterator[Interest]) -> Interest:
    return next(theme for theme in themes if not (day.is_harsh and theme in _OUTDOOR_THEMES))
