"""Flight, hotel and car: three estimates that run side by side. Nothing is booked."""

from datetime import date
from statistics import median
from typing import Annotated

from pydantic import Field

from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Fact, Language
from elo.travel import pricing, sources, tables
from elo.travel.airports import Airport, one_way_fare
from elo.travel.guide import OwnGuide, UseStarter, guide_to
from elo.travel.providers import prices
from elo.travel.steps.destination import Prices
from elo.travel.timing import Timetable, airports_between, timetable
from elo.travel.trip import (
    MOST_TRAVELERS,
    ChildAges,
    Children,
    ChosenComfort,
    Destination,
    Estimate,
    Line,
    Origin,
    Place,
    Source,
    Stay,
    Travelers,
    TravelType,
    children_among,
)
from elo.travel.wording import Wording

Start = Annotated[date, Fact("trip.start_date")]
End = Annotated[date, Fact("trip.end_date")]


class Journey(Value):
    km: int
    airports: tuple[Airport, Airport] | None  # None for a short hop, which is not flown
    hours: int  # one way, without changes
    cost: Estimate
    timetable: Timetable | None = None


class Advice(Value):
    text: Line
    source: Source


class Lodging(Value):
    stay: Stay
    cost: Estimate
    advice: Advice | None = None


class Transport(Value):
    rental_days: int
    cost: Estimate  # the rental, and public transport or taxis on the other days
    advice: Advice | None = None


class _Tip(Value):
    text: str = Field(min_length=10, max_length=400)


def flight(
    agent: Agent,
    language: Language,
    origin: Origin,
    place: Destination,
    level: Prices,
    start: Start,
    end: End,
    travelers: Travelers,
    children: Children,
    ages: ChildAges,
) -> Journey | None:
    if not travelers:
        agent.block(Wording(language)("impossible.travelers", most=MOST_TRAVELERS))
        return None
    km, usual = origin.km_to(place), pricing.assumed()
    times, airports = timetable(origin, place, start, end), airports_between(origin, place)
    seats = pricing.adult_equivalents(_stay(times, travelers, children, ages), "seat")
    if not airports:
        tickets = 2 * seats * km * usual.ground_per_km * level.meals
        cost = Estimate.around(tickets, usual.spread, usual.source)
    elif fares := prices.fares(agent, airports[0].city_code, airports[1].city_code, start, end):
        usd, low, high = (round(seats * pick(fares)) for pick in (median, min, max))
        cost = Estimate(usd=usd, low=low, high=high, source=prices.FARES.source(agent))
    else:
        cost = _modelled_fares(origin, place, [each.city_code for each in airports], 2 * seats)
    return Journey(km=round(km), airports=airports, hours=times.hours, cost=cost, timetable=times)


def _stay(
    times: Timetable,
    travelers: int,
    children: Children,
    ages: ChildAges,
    comfort: ChosenComfort = None,
) -> Stay:
    return Stay(
        start=min(times.arrives, times.returns).date(),
        end=times.returns.date(),
        leaves=times.leaves.date(),
        travelers=travelers,
        children=children_among(travelers, children, ages),
        comfort=comfort or "standard",
    )


def _modelled_fares(origin: Place, place: Place, codes: list[str], seats: float) -> Estimate:
    kind: TravelType = "domestic" if origin.country == place.country else "international"
    km, spread = origin.km_to(place), tables.entries("fares")["range"]
    if "US" in (origin.country, place.country):
        fare, source = one_way_fare(km, kind, *codes), tables.source("fares")
    else:
        fare = one_way_fare(km, kind) * pricing.assumed().fare_abroad
        source = pricing.assumed().source.model_copy(update={"name": "fares_abroad"})
    return Estimate.around(fare * seats, spread, source)


def hotel(
    agent: Agent,
    language: Language,
    origin: Origin,
    place: Destination,
    level: Prices,
    start: Start,
    end: End,
    travelers: Travelers,
    children: Children,
    ages: ChildAges,
    comfort: ChosenComfort,
) -> Lodging | None:
    if not travelers:  # `flight` asks about it
        return None
    stay = _stay(timetable(origin, place, start, end), travelers, children, ages, comfort)
    question = f"Which two or three districts of {place} suit a visitor's {stay.comfort} lodging?"
    advice = _advice(agent, language, question) if stay.nights else None
    return Lodging(stay=stay, cost=pricing.lodging(stay, level), advice=advice)


def car(
    agent: Agent,
    language: Language,
    origin: Origin,
    place: Destination,
    level: Prices,
    start: Start,
    end: End,
    travelers: Travelers,
    children: Children,
    ages: ChildAges,
    comfort: ChosenComfort,
    own_guide: OwnGuide = (),
    use_starter: UseStarter = True,
) -> Transport | None:
    if not travelers:
        return None
    stay = _stay(timetable(origin, place, start, end), travelers, children, ages, comfort)
    found = guide_to(place, own_guide, use_starter, agent.today)
    advice: Advice | None
    if found and found[0].transport:
        advice = Advice(text=Wording(language).name(found[0].transport), source=found[1])
    else:
        advice = _advice(agent, language, f"How does a visitor best get around {place}?")
    return Transport(
        rental_days=pricing.rental_days(stay, place),
        cost=pricing.getting_around(stay, level, place),
        advice=advice,
    )


def _advice(agent: Agent, language: str, question: str) -> Advice | None:
    prompt = (
        f"{question} Answer in one or two sentences, in the language with the code {language!r}. "
        "Name no businesses or prices."
    )
    tip = sources.consult(agent, prompt, _Tip)
    return Advice(text=tip.text, source=sources.model_source(agent)) if tip else None
