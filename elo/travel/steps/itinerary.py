"""Lays out each day: the journey, the planned sights in the shortest order, and the car."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import cycle

from elo.domain.values import Value
from elo.travel import routes
from elo.travel.guide import Sight
from elo.travel.routes import Leg
from elo.travel.sightseeing import Activities
from elo.travel.steps.activities import TripStay
from elo.travel.steps.booking import Transport
from elo.travel.steps.destination import DayWeather, TripWeather
from elo.travel.timing import timetable
from elo.travel.trip import Destination, Interest, Origin


class Stop(Value):
    sight: Sight
    leg: Leg  # from the stop before, or from the centre
    cost: int = 0  # for the party, in the customer's currency


class Day(Value):
    weather: DayWeather
    is_arrival: bool
    is_departure: bool
    stops: tuple[Stop, ...] = ()
    way_back: Leg | None = None
    theme: Interest | None = None  # marks a free day, with an idea that no document prints
    is_on_the_way: bool = False  # the party arrives on a later day
    has_car: bool = False

    @property
    def day(self) -> date:
        return self.weather.day


class Itinerary(Value):
    days: tuple[Day, ...]
    spare: tuple[Sight, ...]  # chosen, but no day had room


def itinerary(
    origin: Origin,
    place: Destination,
    weather: TripWeather,
    stay: TripStay,
    activities: Activities,
    car: Transport,
) -> Itinerary:
    arrival = max(timetable(origin, place, stay.sets_out, stay.end).arrives.date(), stay.start)
    reach = {day: 0.0 for day in stay.days if day > arrival}
    for visit in activities.visits:
        if visit.day in reach:
            reach[visit.day] += place.km_to(visit.sight)
    driven, themes, days = _rental(reach, car.rental_days), cycle(activities.themes), []
    for expected in weather.days:
        day = expected.day
        visits = [visit for visit in activities.visits if visit.day == day]
        ordered = routes.shortest(place, [visit.sight for visit in visits])
        legs = routes.legs(place, ordered, has_car=day in driven)
        stops = [
            Stop(sight=sight, leg=leg, cost=next(v.cost for v in visits if v.sight is sight))
            for sight, leg in zip(ordered, legs, strict=False)
        ]
        days.append(
            Day(
                weather=expected,
                is_arrival=day == arrival,
                is_departure=day == stay.end,
                is_on_the_way=day < arrival,
                has_car=day in driven,
                stops=stops,
                way_back=legs[-1] if stops else None,
                theme=next(themes) if not stops and arrival < day < stay.end else None,
            )
        )
    planned = [visit.sight for visit in activities.visits]
    return Itinerary(days=days, spare=[s for s in activities.sights if s not in planned])


def _rental(reach: Mapping[date, float], length: int) -> Sequence[date]:
    """Chooses the rental days: the run of days whose sights lie farthest out."""
    days = list(reach)
    runs = (days[first : first + length] for first in range(len(days) - length + 1))
    return max(runs, key=lambda run: sum(reach[day] for day in run), default=days)
