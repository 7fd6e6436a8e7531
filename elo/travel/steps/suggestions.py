"""The second checkpoint: the trip in seven points. It always pauses."""

from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Language
from elo.travel.guide import OwnGuide, UseStarter, guide_to
from elo.travel.steps.activities import choose
from elo.travel.steps.advisory import Advisory
from elo.travel.steps.booking import Journey, Lodging, Transport
from elo.travel.steps.budget import Budget
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import Outlook
from elo.travel.steps.immigration import Entry
from elo.travel.trip import Interests
from elo.travel.wording import Words

POINTS = ("weather", "visa", "flights", "hotel", "activities", "car", "food")


class Overview(Value):
    points: dict[str, str]


def suggestions(
    agent: Agent,
    language: Language,
    advisory: Advisory,
    destination: Outlook,
    immigration: Entry,
    currency: Exchange,
    flight: Journey,
    hotel: Lodging,
    car: Transport,
    budget: Budget,
    interests: Interests,
    own_guide: OwnGuide = (),
    use_starter: UseStarter = True,
) -> Overview:
    found = guide_to(advisory.destination, own_guide, use_starter, agent.today)
    sights = found[0].sights if found else ()
    highlights, _ = choose(sights, interests, destination.weather, hotel.stay, budget, currency)
    say = Words(language, advisory=advisory, destination=destination, immigration=immigration)
    say = say.about(currency=currency, flight=flight, hotel=hotel, car=car, budget=budget)
    say = say.about(highlights=highlights[:3])
    points = {point: say(f"points.{point}") for point in POINTS}
    options = [
        say.option("proceed", "proceed"),
        say.option("change", "change", effect="change"),
        say.option("stop", "stop", effect="cancel"),
    ]
    agent.ask(say("checkpoints.overview", points=points), options, say.topics())
    return Overview(points=points)
