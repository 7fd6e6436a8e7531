"""The step that chooses sights by interests, weather and budget."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from elo import gazetteer
from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Read
from elo.travel import sources
from elo.travel.guide import CityGuide, OwnGuide, Sight, UseStarter, Weekday, guide_to
from elo.travel.providers import wikidata
from elo.travel.sightseeing import Activities, KnownSights, Sightseeing
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import TripWeather
from elo.travel.timing import timetable
from elo.travel.trip import Destination, Interest, Interests, Origin, Place, Point, Stay

_SAME_SPOT_KM = 0.25
_MODEL_REACH_KM = 100

TripStay = Annotated[Stay, Read("steps.hotel.stay")]


class _Recalled(Point):
    name_en: str = Field(min_length=2, max_length=120)
    name_ru: str = Field(min_length=2, max_length=120)
    interests: list[Interest]
    indoor: bool
    hours: float = Field(gt=0, le=10)
    closed: list[Weekday] = Field([], description="The days of the week on which it is shut.")


class _Recollection(Value):
    sights: list[_Recalled]


def activities(
    agent: Agent,
    origin: Origin,
    place: Destination,
    weather: TripWeather,
    stay: TripStay,
    money: Annotated[int, Read("steps.budget.costs.activities.amount")],
    currency: Exchange,
    interests: Interests,
    approved: Annotated[Activities | None, Read("steps.budget.plan")] = None,
    own_guide: OwnGuide = (),
    use_starter: UseStarter = True,
) -> Activities:
    """Returns the approved plan, or else plans what can be found with the approved money."""
    for entry in own_guide:
        if not gazetteer.find(entry.city, entry.country):
            agent.warn(f"The tenant's guide has {entry.city}, {entry.country}: no such city.")
    if approved:
        return approved
    known = guided_sights(agent, place, own_guide, use_starter) or _unguided(agent, place)
    times = timetable(origin, place, stay.sets_out, stay.end)
    return Sightseeing(place, stay, times, weather, interests, currency).plan(known, money)


def guided_sights(
    agent: Agent, place: Place, own_guide: Sequence[CityGuide], use_starter: bool
) -> KnownSights | None:
    if not (found := guide_to(place, own_guide, use_starter, agent.today)):
        return None
    guide, source = found
    # A guide has prices and seasons, which Wikidata lacks, so its entry for a sight is kept.
    live = [] if source.name == "tenant_guide" else wikidata.sights(agent, place)
    extra = [sight for sight in live if not _is_among(guide.sights, sight)]
    used = [source, wikidata.SIGHTS.source(agent)] if extra else [source]
    return KnownSights(sights=[*guide.sights, *extra], sources=used)


def _unguided(agent: Agent, place: Place) -> KnownSights:
    if live := wikidata.sights(agent, place):
        return KnownSights(sights=live, sources=[wikidata.SIGHTS.source(agent)])
    if recalled := _recalled(agent, place):
        return KnownSights(sights=recalled, sources=[sources.model_source(agent)])
    return KnownSights()


def _is_among(known: Sequence[Sight], sight: Sight) -> bool:
    return any(gazetteer.distance_km(sight, other) <= _SAME_SPOT_KM for other in known)


def _recalled(agent: Agent, place: Place) -> list[Sight]:
    prompt = (
        f"List up to 12 well-known sights in {place} (latitude {place.latitude}, longitude "
        f"{place.longitude}), best first. Give only places that you are sure exist; "
        "an empty list is better than a guess."
    )
    answer = sources.consult(agent, prompt, _Recollection)
    recalled = answer.sights[:12] if answer else []
    near = [sight for sight in recalled if place.km_to(sight) <= _MODEL_REACH_KM]
    if len(near) < len(recalled):
        agent.warn(f"The model named {len(recalled) - len(near)} sights elsewhere; left out.")
    return [
        Sight(
            name={"en": sight.name_en, "ru": sight.name_ru},
            **sight.model_dump(exclude={"name_en", "name_ru"}),
        )
        for sight in near
    ]
