"""Exchange rates, and ways to pay."""

from typing import Annotated

from elo import gazetteer
from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Fact, Language
from elo.travel import tables
from elo.travel.providers import prices
from elo.travel.trip import Destination, Line, Origin, OrNone, Source
from elo.travel.wording import Wording

_PLAUSIBLE_DRIFT = 20  # a live rate this many times off the bundled one is taken for an error


class Exchange(Value):
    home: str  # the budget's currency, in which every price is shown
    home_per_usd: float
    local: str | None
    local_per_home: float | None
    sources: tuple[Source, ...]  # none when only dollars are involved
    payment: tuple[str, ...]  # keys of `payment` in the wording

    def from_usd(self, usd: float) -> int:
        """Converts dollars to the customer's currency, rounded to three digits as an estimate."""
        amount = round(usd * self.home_per_usd)
        return round(amount, 3 - len(str(amount)))


def currency(
    agent: Agent,
    language: Language,
    origin: Origin,
    place: Destination,
    code: Annotated[Line | None, OrNone, Fact("trip.budget.currency")],
) -> Exchange | None:
    country = gazetteer.country(place.country)
    home, local = (code or "").upper(), (country and country.currency) or None
    live = prices.quotes(agent) if {home, local} != {"USD"} else {}
    rates = {name: _rate(agent, name, live) for name in dict.fromkeys([home, local]) if name}
    if not (home_rate := rates.get(home)):
        agent.block(
            Wording(language)("impossible.currency" if home else "impossible.budget", code=home)
        )
        return None
    local_rate = rates.get(local or "")
    return Exchange(
        home=home,
        home_per_usd=home_rate[0],
        local=local,
        local_per_home=local_rate[0] / home_rate[0] if local_rate else None,
        sources=dict.fromkeys(rate[1] for rate in rates.values() if rate and rate[1]).keys(),
        payment=_ways_to_pay(origin.country, place.country),
    )


def _rate(
    agent: Agent, code: str, live: dict[str, prices.Quote]
) -> tuple[float, Source | None] | None:
    if code == "USD":
        return 1, None
    bundled, quote = tables.rate(code), live.get(code)
    if not quote:
        return bundled
    if bundled and not 1 / _PLAUSIBLE_DRIFT < quote.per_usd / bundled[0] < _PLAUSIBLE_DRIFT:
        agent.warn(f"The live rate for {code} is implausible; the bundled one was used.")
        return bundled
    return quote.per_usd, Source(kind="live", name=prices.RATES.name, as_of=quote.as_of)


def _ways_to_pay(origin: str, country: str) -> list[str]:
    customs = tables.entries("countries")
    if origin == country:
        return ["as_at_home"]
    if country in customs["foreign_cards_fail_in"]:
        return ["foreign_cards_fail"]
    if origin in customs["cards_fail_abroad_from"]:
        return ["home_cards_fail"]
    habits = (habit for habit, countries in customs["payment"].items() if country in countries)
    return [next(habits, "unknown"), "local_currency"]
