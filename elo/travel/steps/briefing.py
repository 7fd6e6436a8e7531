"""What the checkpoints and the documents may speak of."""

from elo.travel.steps.advisory import Advisory
from elo.travel.steps.booking import Journey, Lodging, Transport
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import Outlook
from elo.travel.steps.immigration import Entry, permit_for
from elo.travel.timing import timetable
from elo.travel.wording import Words


def briefing(
    language: str,
    advisory: Advisory,
    destination: Outlook,
    immigration: Entry,
    currency: Exchange,
    flight: Journey,
    hotel: Lodging,
    car: Transport,
) -> Words:
    origin, place, stay = advisory.origin, advisory.destination, hotel.stay
    return Words(
        language,
        advisory=advisory,
        destination=destination,
        immigration=immigration,
        currency=currency,
        flight=flight,
        hotel=hotel,
        car=car,
        times=timetable(origin, place, stay.sets_out, stay.end),
        permit=permit_for(immigration, advisory.passport, place.country),
    )
