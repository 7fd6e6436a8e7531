"""Gathers the steps' outputs for the templates of checkpoints and documents."""

from datetime import date

from elo.travel import tables
from elo.travel.steps.advisory import Advisory
from elo.travel.steps.booking import Journey, Lodging, Transport
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import Outlook
from elo.travel.steps.immigration import Entry, may_come_late, permit_for
from elo.travel.timing import timetable
from elo.travel.wording import Wording


def briefing(
    language: str,
    today: date,
    advisory: Advisory,
    destination: Outlook,
    immigration: Entry,
    currency: Exchange,
    flight: Journey,
    hotel: Lodging,
    car: Transport,
) -> Wording:
    origin, place, stay = advisory.origin, advisory.destination, hotel.stay
    permit = permit_for(immigration, advisory.passport, place.country)
    return Wording(
        language,
        advisory=advisory,
        destination=destination,
        immigration=immigration,
        currency=currency,
        flight=flight,
        hotel=hotel,
        car=car,
        times=timetable(origin, place, stay.sets_out, stay.end),
        permit=permit,
        is_permit_late=may_come_late(immigration, permit, stay.sets_out, today),
        is_route_closed=_is_closed({origin.country, place.country}),
    )


def _is_closed(ends: set[str]) -> bool:
    countries = tables.entries("countries")
    closed = {*countries["schengen"], *countries["no_flights_to_russia"]}
    return "RU" in ends and not closed.isdisjoint(ends)
