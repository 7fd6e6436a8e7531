"""The first step: finds the two cities, and checks the government's travel advisory."""

from typing import Annotated, Literal

from elo import gazetteer
from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Data, Fact, Language
from elo.travel import tables
from elo.travel.providers import safety
from elo.travel.trip import NamedCity, OrNone, Place, Source, TravelType
from elo.travel.wording import Wording

DO_NOT_TRAVEL = 4


class Advisory(Value):
    origin: Place
    destination: Place
    travel_type: TravelType
    passport: str
    is_passport_assumed: bool
    level: int | None = None  # None is unknown, not safe
    source: Source | None = None
    headlines: tuple[safety.Headline, ...] = ()

    @property
    def is_at_home(self) -> bool:
        return self.travel_type == "domestic" and self.passport == self.destination.country


def advisory(
    agent: Agent,
    language: Language,
    origin: Annotated[NamedCity | None, OrNone, Fact("trip.origin")],
    destination: Annotated[NamedCity | None, OrNone, Fact("trip.destination")],
    passport: Annotated[object, Fact("trip.passport")],
    level_4: Annotated[Literal["stop_us", "stop_all", "warn"], Data("level_4")] = "stop_us",
) -> Advisory | None:
    say = Wording(language)
    start, end = _find(origin), _find(destination)
    issuer = gazetteer.country(str(passport or (start and start.country)))
    if not end:
        agent.block(say("impossible.destination", asked=destination))
    elif not start:
        agent.block(say("impossible.origin", asked=origin))
    elif start == end:
        agent.block(say("impossible.same_city", place=end))
    elif not issuer:
        agent.block(say("impossible.passport"))
    else:
        route = Advisory(
            origin=start,
            destination=end,
            travel_type="domestic" if start.country == end.country else "international",
            passport=issuer.code,
            is_passport_assumed=not passport,
        )
        advice = route if route.is_at_home else _with_level(agent, route)
        if advice.level == DO_NOT_TRAVEL:
            agent.warn(f"The US State Department says not to travel to {end.country} (Level 4).")
            if level_4 == "stop_all" or (level_4 == "stop_us" and issuer.code == "US"):
                agent.block(say("impossible.do_not_travel", advisory=advice, policy=level_4))
                return advice
        return advice.model_copy(update={"headlines": tuple(safety.headlines(agent, end))})
    return None


def _find(named: NamedCity | None) -> Place | None:
    city = gazetteer.find(named.city, named.country) if named else None
    return Place.of(city) if city else None


def _with_level(agent: Agent, route: Advisory) -> Advisory:
    country = route.destination.country
    if country == "US":  # the State Department issues none
        return route
    live = safety.advisory_levels(agent) or {}
    if country in live:
        level, source = live[country], safety.ADVISORIES.source(agent)
    elif level := tables.entries("advisories").get(country):
        source = tables.source("advisories")  # also when a country drops out of the feed for a day
    else:
        return route
    return route.model_copy(update={"level": level, "source": source})
