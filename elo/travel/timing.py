"""When the party lands and leaves, from the length of the journey and the two time zones."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from elo.domain.values import Value
from elo.travel import pricing
from elo.travel.airports import Airport, airport_for
from elo.travel.trip import Place

_SETS_OUT, _TURNS_BACK = time(12), time(18)
_FIRST_LANDING = 7  # o'clock; any earlier, the party would need a bed for the night before
_SIGHTS_OPEN, _SIGHTS_CLOSE = 9, 19
_AIRPORT_HOURS = 4  # for each flight: three before it, and one after
_HOUR = timedelta(hours=1)


class Timetable(Value):
    """When the party leaves and arrives, both ways, each in local time."""

    leaves: datetime
    arrives: datetime
    returns: datetime  # sets out for home
    is_home: datetime
    hours: int  # one way, without changes
    is_flown: bool

    @property
    def hours_there(self) -> float:
        return (self.returns - self.arrives) / _HOUR

    @property
    def hours_on_the_way(self) -> int:
        """Counts the hours there and back, with those at airports."""
        return 2 * (self.hours + _AIRPORT_HOURS * self.is_flown)

    @property
    def hours_to_spend(self) -> float:
        """Counts the hours at the destination, outside the airport."""
        return max(self.hours_there - _AIRPORT_HOURS * self.is_flown, 0)

    @property
    def is_impossible(self) -> bool:
        return self.hours_there < (3 if self.is_flown else 0)

    @property
    def is_too_short(self) -> bool:
        """Says whether more of the trip is spent on the way than there."""
        return self.is_impossible or self.hours_to_spend < self.hours_on_the_way

    def ending(self, day: date) -> "Timetable":
        shift = day - self.returns.date()
        moved = {"returns": self.returns + shift, "is_home": self.is_home + shift}
        return self.model_copy(update=moved)

    def free_hours(self, day: date) -> float:
        """Counts a day's hours in which sights are open and the party is not travelling."""
        settling, boarding = (2, 4) if self.is_flown else (0.5, 0.5)
        midnight = datetime.combine(day, time())
        since = max(_SIGHTS_OPEN, (self.arrives - midnight) / _HOUR + settling)
        until = min(_SIGHTS_CLOSE, (self.returns - midnight) / _HOUR - boarding)
        return max(until - since, 0)


def airports_between(origin: Place, place: Place) -> tuple[Airport, Airport] | None:
    """Returns the airports at both ends, or None for a short hop that is not flown."""
    if origin.km_to(place) < pricing.assumed().short_hop_km:
        return None
    here, there = airport_for(origin), airport_for(place)
    return None if here.city_code == there.city_code else (here, there)


def timetable(origin: Place, place: Place, start: date, end: date) -> Timetable:
    """Times the trip. The party leaves at noon, or later so as not to arrive at night."""
    km, is_flown = origin.km_to(place), airports_between(origin, place) is not None
    hours = round(0.7 + km / 800) if is_flown else 1 + round(km / 70)
    leaves, returns = datetime.combine(start, _SETS_OUT), datetime.combine(end, _TURNS_BACK)

    def arrival(departure: datetime, here: Place, there: Place) -> datetime:
        moment = departure.replace(tzinfo=ZoneInfo(here.timezone)).astimezone(UTC) + hours * _HOUR
        return moment.astimezone(ZoneInfo(there.timezone)).replace(tzinfo=None)

    while arrival(leaves, origin, place).hour < _FIRST_LANDING and leaves.hour < 23:
        leaves += _HOUR
    return Timetable(
        leaves=leaves,
        arrives=arrival(leaves, origin, place),
        returns=returns,
        is_home=arrival(returns, place, origin),
        hours=hours,
        is_flown=is_flown,
    )
