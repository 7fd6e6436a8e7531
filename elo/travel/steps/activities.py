"""What to do, chosen by interests, weather and budget."""

from collections.abc import Sequence
from statistics import fmean
from typing import Annotated

from pydantic import Field

from elo import gazetteer
from elo.domain.text.words import fold
from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Read
from elo.travel import pricing, sources
from elo.travel.guide import OwnGuide, Sight, UseStarter, guide_to
from elo.travel.providers import wikidata
from elo.travel.steps.budget import Budget
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import TripWeather, Weather
from elo.travel.trip import Destination, Interest, Interests, Place, Point, Source, Stay

_SAME_SPOT_KM = 0.25
_MODEL_REACH_KM = 100
_ANYWHERE: tuple[Interest, ...] = (
    "history", "food", "museums", "nature", "architecture", "shopping", "art", "relaxation",
)  # fmt: skip

TripStay = Annotated[Stay, Read("steps.hotel.stay")]


class Activities(Value):
    sights: tuple[Sight, ...]  # best first
    beyond_budget: tuple[Sight, ...]
    themes: tuple[Interest, ...]  # for days that no sight fills
    sources: tuple[Source, ...]


class _Recalled(Point):
    name_en: str = Field(min_length=2, max_length=120)
    name_ru: str = Field(min_length=2, max_length=120)
    interests: list[Interest]
    indoor: bool
    hours: float = Field(gt=0, le=10)


class _Recollection(Value):
    sights: list[_Recalled]


def activities(
    agent: Agent,
    place: Destination,
    weather: TripWeather,
    stay: TripStay,
    budget: Budget,
    currency: Exchange,
    interests: Interests,
    own_guide: OwnGuide = (),
    use_starter: UseStarter = True,
) -> Activities:
    for entry in own_guide:
        if not gazetteer.find(entry.city, entry.country):
            agent.warn(f"The tenant's guide has {entry.city}, {entry.country}: no such city.")
    known, used = [], []
    if found := guide_to(place, own_guide, use_starter, agent.today):
        known, used = list(found[0].sights), [found[1]]
    # A guide has prices and seasons, which Wikidata lacks, so its entry for a sight is kept.
    is_curated = any(source.name == "tenant_guide" for source in used)
    live = [] if is_curated else wikidata.sights(agent, place)
    if extra := [sight for sight in live if not _is_among(known, sight)]:
        known, used = known + extra, [*used, wikidata.SIGHTS.source(agent)]
    if not known and not is_curated and (known := _recalled(agent, place)):
        used = [sources.model_source(agent)]
    chosen, too_dear = choose(known, interests, weather, stay, budget, currency)
    themes = dict.fromkeys([*interests, *_ANYWHERE])
    return Activities(
        sights=chosen,
        beyond_budget=too_dear,
        themes=[theme for theme in themes if weather.suits(theme)],
        sources=used,
    )


def choose(
    sights: Sequence[Sight],
    interests: Sequence[Interest],
    weather: Weather,
    stay: Stay,
    budget: Budget,
    exchange: Exchange,
) -> tuple[list[Sight], list[Sight]]:
    """The sights in season, best first: those that the money covers, and those it does not."""
    is_harsh = fmean(day.is_harsh for day in weather.days) > 0.5

    def rank(sight: Sight) -> tuple[bool, bool]:
        return set(interests).isdisjoint(sight.interests), is_harsh and not sight.indoor

    # Over budget, every cost has to shrink in proportion. Under it, half of the rest may go here.
    left = budget.costs["activities"].amount * min(1, budget.limit / max(budget.total, 1))
    left += max(budget.limit - budget.total, 0) / 2
    chosen, too_dear, seen = [], [], set[str]()
    for sight in sorted(sights, key=rank):
        names = {fold(name) for name in sight.name.values()}
        is_apt = not sight.interests or any(map(weather.suits, sight.interests))
        if (
            names & seen
            or not (is_apt or sight.months)
            or not any(map(sight.is_open_on, stay.days))
        ):
            continue
        seen |= names
        if (cost := ticket_price(sight, exchange) * stay.travelers) <= left:
            left -= cost
            chosen.append(sight)
        else:
            too_dear.append(sight)
    return chosen, too_dear


def ticket_price(sight: Sight, exchange: Exchange) -> int:
    return exchange.from_usd(pricing.assumed().ticket if sight.usd is None else sight.usd)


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
