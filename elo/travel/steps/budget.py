"""The first checkpoint. It pauses when the budget is far off, or the trip is too short."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from decimal import Decimal
from functools import cache
from itertools import count
from typing import Annotated, Literal

from pydantic import Field

from elo.domain.values import Json, Value
from elo.domain.workflows.agent import Agent, Option
from elo.domain.workflows.definition import Data, Fact, Language
from elo.travel import pricing
from elo.travel.guide import OwnGuide, UseStarter
from elo.travel.sightseeing import Activities, Sightseeing
from elo.travel.steps.activities import guided_sights
from elo.travel.steps.advisory import Advisory
from elo.travel.steps.booking import Journey, Lodging, Transport
from elo.travel.steps.briefing import briefing
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import Outlook
from elo.travel.steps.immigration import Entry
from elo.travel.timing import Timetable, timetable
from elo.travel.trip import COMFORTS, MOST_NIGHTS, Estimate, Interests, Money, OrNone, Source, Stay
from elo.travel.wording import Wording

Verdict = Literal["too_low", "proceed", "excess"]
_Price = Callable[[Stay], int]
_MOST_FREE_DAYS = 2
_IDLE_INTERESTS = {"beach", "relaxation", "skiing"}  # for which free days are the point


class Cost(Value):
    """One item of the budget, in the customer's currency."""

    amount: int
    low: int
    high: int
    source: Source


class Offer(Value):
    """The same trip on other terms."""

    stay: Stay
    total: int

    def as_option(self, say: Wording, code: str, planned: Stay) -> Option:
        other = self.stay
        changes: Json = {"trip.comfort": other.comfort} if other.comfort != planned.comfort else {}
        changes |= {"trip.end_date": other.end.isoformat()} if other.end != planned.end else {}
        say = say.about(offer=other, price=self.total)
        return say.option(code, code, effect="change", changes=changes)


class Budget(Value):
    costs: dict[Literal["flight", "hotel", "car", "activities", "food"], Cost]
    total: int
    low: int
    high: int
    limit: float
    currency: str
    status: Verdict
    plan: Activities | None = None  # what the money for activities buys, where a guide says
    is_too_short: bool = False
    cut: Offer | None = None  # one that meets the budget, for an overrun too small to pause at
    shorter: Offer | None = None  # one that sees the same sights, where many days are free


def add_up(
    estimates: Mapping[str, Estimate],
    limit: float,
    exchange: Exchange,
    too_low: float = 1.5,
    excess: float = 2,
    plan: Activities | None = None,
) -> Budget:
    """Totals the estimates against the limit. Each is rounded first, so every document adds up."""
    costs = {
        item: Cost(
            amount=exchange.from_usd(estimate.usd),
            low=exchange.from_usd(estimate.low),
            high=exchange.from_usd(estimate.high),
            source=estimate.source,
        )
        for item, estimate in estimates.items()
    }
    if plan:
        low, high = (round(plan.tickets * factor) for factor in pricing.assumed().spread)
        costs["activities"] = Cost(amount=plan.tickets, low=low, high=high, source=plan.sources[0])
    total = sum(cost.amount for cost in costs.values())
    status = "too_low" if total > _exact_product(too_low, limit) else "proceed"
    return Budget(
        costs=costs,
        total=total,
        low=sum(cost.low for cost in costs.values()),
        high=sum(cost.high for cost in costs.values()),
        limit=limit,
        currency=exchange.home,
        status="excess" if _exact_product(1, limit) > _exact_product(excess, total) else status,
        plan=plan,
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
    interests: Interests,
    own_guide: OwnGuide = (),
    use_starter: UseStarter = True,
    too_low: Annotated[float, Field(ge=1), Data("too_low_ratio")] = 1.5,
    excess: Annotated[float, Field(ge=1), Data("excess_ratio")] = 2,
) -> Budget | None:
    if not limit:
        agent.block(Wording(language)("impossible.budget"))
        return None
    stay, level, place = hotel.stay, destination.prices, advisory.destination
    times = timetable(advisory.origin, place, stay.sets_out, stay.end)
    known = guided_sights(agent, place, own_guide, use_starter)

    def weighed(stay: Stay, lodging: Estimate, transport: Estimate) -> Budget:
        estimates = {"flight": flight.cost, "hotel": lodging, "car": transport}
        estimates |= {
            "activities": pricing.usual_tickets(stay, level),
            "food": pricing.food(stay, level),
        }
        usual = add_up(estimates, limit.amount, currency, too_low, excess)
        if not (known and known.sights):
            return usual
        # Tickets may take what such a party usually spends, and all that the budget has left.
        money = usual.costs["activities"].amount + max(limit.amount - usual.total, 0)
        weather = destination.weather.until(stay.end, place)
        days = Sightseeing(place, stay, times.ending(stay.end), weather, interests, currency)
        return add_up(estimates, limit.amount, currency, too_low, excess, days.plan(known, money))

    @cache
    def budget_for(other: Stay) -> Budget:
        transport = pricing.getting_around(other, level, place)
        return weighed(other, pricing.lodging(other, level), transport)

    def price(other: Stay) -> int:
        return budget_for(other).total

    result = weighed(stay, hotel.cost, car.cost)
    result = result.model_copy(update={"is_too_short": times.is_too_short})
    if result.total <= limit.amount and _IDLE_INTERESTS.isdisjoint(interests):
        result = result.model_copy(update={"shorter": _shorter(stay, times, budget_for)})
    if result.status == "proceed" and not result.is_too_short:
        cut = _reduced(stay, times, price, limit.amount, 1) if result.total > limit.amount else None
        if cut and price(cut) <= limit.amount:
            return result.model_copy(update={"cut": Offer(stay=cut, total=price(cut))})
        return result
    offers: dict[str, Stay | None]
    if result.is_too_short:
        offers = {"upgrade_stay": _long_enough(stay, times)}
    elif result.status == "too_low":
        offers = {"reduce_scope": _reduced(stay, times, price, limit.amount, too_low)}
    else:
        offers = _upgrades(stay, price, limit.amount)
    say = briefing(
        language, agent.today, advisory, destination, immigration, currency, flight, hotel, car
    )
    say, reason = say.about(budget=result), "too_short" if result.is_too_short else result.status
    options = [
        say.option("proceed", "proceed_excess" if reason == "excess" else "proceed_anyway"),
        say.option("change_budget", "change_budget", effect="change", asks="trip.budget"),
        *(
            Offer(stay=other, total=price(other)).as_option(say, code, stay)
            for code, other in offers.items()
            if other
        ),
        say.option(
            "change_destination", "change_destination", effect="change", asks="trip.destination"
        ),
        say.option("stop", "stop", effect="cancel"),
    ]
    agent.ask(say(f"checkpoints.{reason}"), options, say.topics())
    return result


def _long_enough(stay: Stay, times: Timetable) -> Stay:
    """Finds the shortest stay with a whole day there, and more time there than on the way."""
    ends = (times.arrives.date() + timedelta(nights) for nights in count(2))
    end = next(end for end in ends if not times.ending(end).is_too_short)
    return stay.model_copy(update={"start": times.arrives.date(), "end": end})


def _shorter(stay: Stay, times: Timetable, budget_for: Callable[[Stay], Budget]) -> Offer | None:
    """Offers the shortest stay with room for all the sights, if they leave many days free."""
    plan = budget_for(stay).plan
    if not plan or not plan.visits or (free := plan.free_days(stay)) <= _MOST_FREE_DAYS:
        return None
    for nights in range(stay.nights - free + 1, stay.nights):
        other = budget_for(cut := stay.with_terms(stay.comfort, nights))
        sees_all = other.plan and len(other.plan.visits) >= len(plan.visits)
        if sees_all and not times.ending(cut.end).is_too_short:
            return Offer(stay=cut, total=other.total)
    return None


def _reduced(
    stay: Stay, times: Timetable, price: _Price, limit: float, too_low: float
) -> Stay | None:
    """Finds the mildest cut that meets the budget and keeps half of the nights.

    Failing that, it is the mildest that passes this checkpoint, or else the deepest. Comfort is
    cut before nights.
    """
    plainer = reversed(COMFORTS[: COMFORTS.index(stay.comfort)])
    cuts = [stay.with_terms(comfort, stay.nights) for comfort in plainer]
    cuts += [stay.with_terms("economy", nights) for nights in range(stay.nights - 1, 0, -1)]
    cuts = [cut for cut in cuts if not times.ending(cut.end).is_too_short]
    meeting = (cut for cut in cuts if 2 * cut.nights >= stay.nights and price(cut) <= limit)
    passing = (cut for cut in cuts if price(cut) <= _exact_product(too_low, limit))
    return next(meeting, None) or next(passing, None) or (cuts[-1] if cuts else None)


def _upgrades(stay: Stay, price: _Price, limit: float) -> dict[str, Stay | None]:
    """Finds the best comfort and the longest stay, up to double, that the budget covers."""
    finer = [stay.with_terms(c, stay.nights) for c in COMFORTS[COMFORTS.index(stay.comfort) + 1 :]]
    longest = min(max(2 * stay.nights, 2), MOST_NIGHTS - (stay.start - stay.sets_out).days)
    longer = [stay.with_terms(stay.comfort, n) for n in range(stay.nights + 1, longest + 1)]
    return {
        code: next((other for other in reversed(others) if price(other) <= limit), None)
        for code, others in (("upgrade_comfort", finer), ("upgrade_stay", longer))
    }


def _exact_product(ratio: float, amount: float) -> Decimal:
    """Multiplies in decimals: in floats, 1.15 × 100 falls short of 115."""
    return Decimal(str(ratio)) * Decimal(str(amount))
