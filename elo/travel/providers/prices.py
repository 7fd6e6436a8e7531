"""Frankfurter's exchange rates and Travelpayouts' fares."""

from datetime import date, timedelta

from pydantic import Field, RootModel

from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.travel.settings import TravelSettings
from elo.travel.sources import Provider, Reply, UnusableReply, call, reveal

_LONGEST_STAY = timedelta(days=30)  # Travelpayouts refuses longer ones


class Quote(Value):
    per_usd: float
    as_of: date


RATES = Provider("frankfurter", timedelta(hours=6), dict[str, Quote])
FARES = Provider("travelpayouts", timedelta(hours=1), list[float], lambda s: s.travelpayouts_key)


class _Rate(Reply):
    date: date
    base: str
    quote: str
    rate: float = Field(gt=1e-9, lt=1e9)


class _Ticket(Reply):
    price: float = Field(ge=10, le=30_000)


class _Tickets(Reply):
    success: bool
    currency: str = "usd"
    data: list[_Ticket] | None


def quotes(agent: Agent) -> dict[str, Quote]:
    def fetch(settings: TravelSettings) -> dict[str, Quote]:
        url = f"{settings.frankfurter_url}/v2/rates"
        reply = call(settings, "GET", url, params={"base": "USD"})
        rates = RootModel[list[_Rate]].model_validate(reply.json()).root
        if found := {
            r.quote: Quote(per_usd=r.rate, as_of=r.date) for r in rates if r.base == "USD"
        }:
            return found
        raise UnusableReply("it has no dollar rates")

    return RATES.ask(agent, "USD", fetch) or {}


def fares(agent: Agent, origin: str, destination: str, start: date, end: date) -> list[float]:
    """Fetches recent round-trip prices for one adult in dollars, lowest first."""

    def search(settings: TravelSettings, when: str) -> list[float]:
        reply = call(
            settings,
            "GET",
            f"{settings.travelpayouts_url}/aviasales/v3/prices_for_dates",
            headers={"X-Access-Token": reveal(settings.travelpayouts_key)},
            params={
                "origin": origin,
                "destination": destination,
                "departure_at": start.strftime(when),
                "return_at": end.strftime(when),
                "one_way": "false",
                "currency": "usd",
                "sorting": "price",
                "limit": 10,
            },
        )
        tickets = _Tickets.model_validate(reply.json())
        if not tickets.success or tickets.currency.lower() != "usd":
            raise UnusableReply("it gave no dollar prices")
        return sorted(ticket.price for ticket in tickets.data or ())

    def fetch(settings: TravelSettings) -> list[float]:
        if found := search(settings, "%Y-%m-%d") or search(settings, "%Y-%m"):
            return found
        raise UnusableReply("it knows no recent fare on this route")

    if end - start > _LONGEST_STAY:
        return []
    return FARES.ask(agent, f"{origin}:{destination}:{start}:{end}", fetch) or []
