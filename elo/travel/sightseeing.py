"""Plans which sights to see, on what day, and for how much.

The budget prices it, the overview names it and the itinerary lays it out, so they cannot differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from math import ceil
from statistics import fmean

from elo.domain.text.words import fold
from elo.domain.values import Value
from elo.gazetteer import distance_km
from elo.travel import pricing, routes
from elo.travel.guide import Sight
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import Weather, public_holidays
from elo.travel.timing import Timetable
from elo.travel.trip import Interest, Place, Source, Stay

_DAY_HOURS, _TRAVEL_DAY_HOURS, _EXCURSION_HOURS = 7, 5, 16
_EASY_HOURS = 4  # at the sights, on a day of a trip that has time to spare
_MOST_STOPS = 4
_SAME_AREA_KM = 6
_LANDMARK_PLACE = 2  # the last of the three that the overview names
_ANYWHERE: tuple[Interest, ...] = (
    "history", "food", "museums", "nature", "architecture", "shopping", "art", "relaxation",
)  # fmt: skip


class PlannedSight(Value):
    sight: Sight
    day: date
    cost: int  # for the party, in the customer's currency; 0 on a ticket that is already paid


class Activities(Value):
    sights: tuple[Sight, ...]  # best first, with those that no day has room for
    beyond_budget: tuple[Sight, ...]
    themes: tuple[Interest, ...]  # what suits the party and the season
    sources: tuple[Source, ...]
    visits: tuple[PlannedSight, ...] = ()  # best first

    @property
    def tickets(self) -> int:
        return sum(visit.cost for visit in self.visits)

    def free_days(self, stay: Stay) -> int:
        """Counts the days between arrival and departure that have no sight."""
        return len({*stay.days[1:-1]} - {visit.day for visit in self.visits})


class KnownSights(Value):
    sights: tuple[Sight, ...] = ()
    sources: tuple[Source, ...] = ()


def ticket_price(sight: Sight, exchange: Exchange) -> int:
    """Returns one adult's ticket, in the customer's currency."""
    usd = pricing.assumed().ticket if sight.usd is None else sight.usd
    return max(exchange.from_usd(usd), 1) if usd else 0


@dataclass(frozen=True)
class Sightseeing:
    place: Place
    stay: Stay
    times: Timetable
    weather: Weather
    interests: Sequence[Interest]
    exchange: Exchange

    def plan(self, known: KnownSights, money: float) -> Activities:
        """Plans at an easy pace if that leaves nothing out, and otherwise in full days."""
        ranked = self._ranked(known.sights)
        visits, too_dear = self._fill(ranked, money, is_easy=True)
        if len(visits) + len(too_dear) < len(ranked):
            visits, too_dear = self._fill(ranked, money, is_easy=False)
        return Activities(
            sights=[sight for sight in ranked if sight not in too_dear],
            beyond_budget=too_dear,
            themes=list(filter(self.weather.suits, dict.fromkeys([*self.interests, *_ANYWHERE]))),
            sources=known.sources,
            visits=visits,
        )

    def _ranked(self, sights: Sequence[Sight]) -> list[Sight]:
        """Returns the sights that suit the party and the season, best first."""
        is_harsh = fmean(day.is_harsh for day in self.weather.days) > 0.5
        liked = set(self.interests)

        def rank(sight: Sight) -> tuple[bool, ...]:
            is_for_children = self.stay.children and "family" in sight.interests
            return (
                liked.isdisjoint(sight.interests),
                not (is_for_children or sight is sights[0]),
                is_harsh and not sight.indoor,
            )

        ranked, seen, days = list[Sight](), set[str](), self.stay.days
        for sight in sorted(sights, key=rank):
            names = {fold(name) for name in sight.name.values()}
            is_apt = not sight.interests or any(map(self.weather.suits, sight.interests))
            is_in_season = (is_apt or sight.months) and any(map(sight.is_open_on, days))
            is_barred = sight.adults_only and self.stay.children
            is_unasked = sight.interests[:1] == ("skiing",) and liked.isdisjoint({"skiing"})
            if is_in_season and not (names & seen or is_barred or is_unasked):
                seen |= names
                # Whatever the interests, nobody would miss what a city is best known for.
                ranked.insert(_LANDMARK_PLACE if sight is sights[0] else len(ranked), sight)
        return ranked

    def _fill(
        self, ranked: Sequence[Sight], money: float, is_easy: bool
    ) -> tuple[list[PlannedSight], list[Sight]]:
        """Gives each sight, best first, a day that has room and only then its share of money."""
        hours = self._hours(ranked, is_easy)
        days: dict[date, list[Sight]] = {day: [] for day in hours}
        visits, too_dear = list[PlannedSight](), []
        for sight in _with_tickets_together(ranked):
            # It takes a day with room for all that its ticket opens, if there is one.
            placed = [visit.sight for visit in visits]
            rest = [s for s in ranked if s.shares_ticket_with(sight) and s not in (sight, *placed)]
            day = self._day_for([sight, *rest], days, hours, is_easy) if rest else None
            if not (day := day or self._day_for([sight], days, hours, is_easy)):
                continue
            paid = sum(visit.cost for visit in visits if sight.shares_ticket_with(visit.sight))
            price = ticket_price(sight, self.exchange) * pricing.adult_equivalents(
                self.stay, "ticket"
            )
            if (cost := max(round(price) - paid, 0)) > money:
                too_dear.append(sight)
                continue
            money -= cost
            days[day].append(sight)
            visits.append(PlannedSight(sight=sight, day=day, cost=cost))
        return visits, too_dear

    def _hours(self, ranked: Sequence[Sight], is_easy: bool) -> dict[date, float]:
        """Returns the hours that each usable day has, in the order in which days are filled."""
        first, last = self.times.arrives.date(), self.stay.end
        whole = [day for day in self.stay.days if first < day < last]
        needed = ceil(sum(sight.hours for sight in ranked) / _EASY_HOURS) or 1
        # Free days go between the busy ones, unless a rental car would stand idle on them.
        stride = 1 if pricing.rental_days(self.stay, self.place) else len(whole) // needed or 1
        hours: dict[date, float] = {
            day: _DAY_HOURS for n in range(stride) for day in whole[n::stride]
        }
        edges = [] if is_easy else [day for day in self.stay.days if day in (first, last)]
        return hours | {day: min(self.times.free_hours(day), _TRAVEL_DAY_HOURS) for day in edges}

    def _day_for(
        self,
        group: list[Sight],
        days: dict[date, list[Sight]],
        hours: dict[date, float],
        is_easy: bool,
    ) -> date | None:
        sight = group[0]
        harsh = {day.day for day in self.weather.days if day.is_harsh}

        def drawbacks(day: date) -> tuple[bool, ...]:
            return (
                not any(map(sight.shares_ticket_with, days[day])),
                self._may_be_shut(sight, day),
                day in harsh and not sight.indoor,
                hours[day] < _DAY_HOURS,
                not days[day],
                day not in harsh,  # a fair day is kept for a sight that needs it
            )

        open_days = sorted(filter(sight.is_open_on, days), key=drawbacks)
        return next((d for d in open_days if self._fits(group, days[d], hours[d], is_easy)), None)

    def _may_be_shut(self, sight: Sight, day: date) -> bool:
        """Guesses at closures that no guide lists: a holiday, or a Monday at an unlisted museum."""
        is_unlisted_museum = sight.usd is None and not sight.closed and "museums" in sight.interests
        return (sight.indoor and day in self._holidays) or (
            is_unlisted_museum and not day.weekday()
        )

    @cached_property
    def _holidays(self) -> set[date]:
        return {
            each.day for each in public_holidays(self.place.country, self.stay.days, "en") or ()
        }

    def _fits(self, group: list[Sight], others: list[Sight], hours: float, is_easy: bool) -> bool:
        together = [*others, *group]
        if len(together) == 1:
            alone = _EXCURSION_HOURS if hours == _DAY_HOURS else hours
            return routes.hours_for(self.place, together) <= alone
        is_tiring = is_easy and sum(each.hours for each in together) > _EASY_HOURS
        area_km = max(_SAME_AREA_KM, self.place.km_to(together[0]) / 3)
        return (
            len(together) <= _MOST_STOPS
            and (not is_tiring or all(map(group[0].shares_ticket_with, together)))
            and distance_km(together[0], together[-1]) <= area_km
            and routes.hours_for(self.place, together) <= hours
        )


def _with_tickets_together(ranked: Sequence[Sight]) -> list[Sight]:
    keys = [sight.ticket or place for place, sight in enumerate(ranked)]
    return [ranked[n] for n in sorted(range(len(ranked)), key=lambda n: keys.index(keys[n]))]
