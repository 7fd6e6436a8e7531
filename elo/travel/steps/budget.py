"""The first checkpoint: the estimate against the budget. It pauses only when they are far apart."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from elo.domain.values import Json, Value
from elo.domain.workflows.agent import Agent, Option
from elo.domain.workflows.definition import Data, Fact, Language
from elo.travel import pricing
from elo.travel.steps.advisory import Advisory
from elo.travel.steps.booking import Journey, Lodging, Transport
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import Outlook
from elo.travel.steps.immigration import Entry
from elo.travel.trip import COMFORTS, MOST_NIGHTS, Estimate, Money, OrNone, Source, Stay
from elo.travel.wording import Words

Verdict = Literal["too_low", "proceed", "excess"]
_Price = Callable[[Stay], int]


class Cost(Value):
    """In the customer's currency."""

    amount: int
    low: int
    high: int
    source: Source


class Budget(Value):
    costs: dict[Literal["flight", "hotel", "car", "activities", "food"], Cost]
    total: int
    low: int
    high: int
    limit: float
    currency: str
    status: Verdict


def weigh(
    estimates: Mapping[str, Estimate],
    limit: float,
    exchange: Exchange,
    too_low: float = 1.5,
    excess: float = 2,
) -> Budget:
    """Each cost is rounded once and the total is their sum, so every document adds up."""
    costs = {
        item: Cost(
            amount=exchange.from_usd(estimate.usd),
            low=exchange.from_usd(estimate.low),
            high=exchange.from_usd(estimate.high),
            source=estimate.source,
        )
        for item, estimate in estimates.items()
    }
    total = sum(cost.amount for cost in costs.values())
    status = "too_low" if total > _times(too_low, limit) else "proceed"
    return Budget(
        costs=costs,
        total=total,
        low=sum(cost.low for cost in costs.values()),
        high=sum(cost.high for cost in costs.values()),
        limit=limit,
        currency=exchange.home,
        status="excess" if _times(1, limit) > _times(excess, total) else status,
    )


def budget(
    agent: Agent,
    language: Language,
    advisory: Advisory,
    destination: Outlook,
    immigration: Entry,
    currency: Exchange,
    flight: Journey,
    hotel: Lodging,
    car: Transport,
    limit: Annotated[Money | None, OrNone, Fact("trip.budget")],
    too_low: Annotated[float, Field(ge=1), Data("too_low_ratio")] = 1.5,
    excess: Annotated[float, Field(ge=1), Data("excess_ratio")] = 2,
) -> Budget | None:
    if not limit:
        agent.block(Words(language)("impossible.budget"))
        return None
    stay, level = hotel.stay, destination.prices

    def weighed(stay: Stay, lodging: Estimate, transport: Estimate) -> Budget:
        estimates = {"flight": flight.cost, "hotel": lodging, "car": transport}
        estimates |= {"activities": pricing.outings(stay, level), "food": pricing.food(stay, level)}
        return weigh(estimates, limit.amount, currency, too_low, excess)

    def price(other: Stay) -> int:
        transport = pricing.getting_around(other, level, advisory.destination)
        return weighed(other, pricing.lodging(other, level), transport).total

    result = weighed(stay, hotel.cost, car.cost)
    if result.status == "proceed":
        return result
    say = Words(language, advisory=advisory, destination=destination, immigration=immigration)
    say = say.about(currency=currency, flight=flight, hotel=hotel, car=car, budget=result)
    if result.status == "too_low":
        offers = {"reduce_scope": _reduced(stay, price, limit.amount, too_low)}
    else:
        offers = _upgrades(stay, price, limit.amount)
    options = [
        say.option("proceed", f"proceed_{result.status}"),
        say.option("change_budget", "change_budget", effect="change", asks="trip.budget"),
        *(_offer(say, code, stay, other, price) for code, other in offers.items() if other),
        say.option(
            "change_destination", "change_destination", effect="change", asks="trip.destination"
        ),
        say.option("stop", "stop", effect="cancel"),
    ]
    agent.ask(say(f"checkpoints.{result.status}"), options, say.topics())
    return result


def _reduced(stay: Stay, price: _Price, limit: float, too_low: float) -> Stay | None:
    """The mildest cut that meets the budget and keeps half of the nights; failing that, the
    mildest that passes this checkpoint; failing that, the deepest. Comfort goes before nights."""
    plainer = reversed(COMFORTS[: COMFORTS.index(stay.comfort)])
    cuts = [stay.with_terms(comfort, stay.nights) for comfort in plainer]
    cuts += [stay.with_terms("economy", nights) for nights in range(stay.nights - 1, 0, -1)]
    meeting = (cut for cut in cuts if 2 * cut.nights >= stay.nights and price(cut) <= limit)
    passing = (cut for cut in cuts if price(cut) <= _times(too_low, limit))
    return next(meeting, None) or next(passing, None) or (cuts[-1] if cuts else None)


def _upgrades(stay: Stay, price: _Price, limit: float) -> dict[str, Stay | None]:
    """The best comfort and the longest stay, up to double, that the budget covers."""
    finer = [stay.with_terms(c, stay.nights) for c in COMFORTS[COMFORTS.index(stay.comfort) + 1 :]]
    longest = min(max(2 * stay.nights, 2), MOST_NIGHTS)
    longer = [stay.with_terms(stay.comfort, n) for n in range(stay.nights + 1, longest + 1)]
    return {
        code: next((other for other in reversed(others) if price(other) <= limit), None)
        for code, others in (("upgrade_comfort", finer), ("upgrade_stay", longer))
    }


def _offer(say: Words, code: str, stay: Stay, other: Stay, price: _Price) -> Option:
    changes: Json = {"trip.comfort": other.comfort} if other.comfort != stay.comfort else {}
    changes |= {"trip.end_date": other.end.isoformat()} if other.end != stay.end else {}
    say = say.about(offer=other, price=price(other))
    return say.option(code, code, effect="change", changes=changes)


def _times(ratio: float, amount: float) -> Decimal:
    """In floats, 1.15 × 100 falls short of 115, and a total at the edge would tip over."""
    return Decimal(str(ratio)) * Decimal(str(amount))
