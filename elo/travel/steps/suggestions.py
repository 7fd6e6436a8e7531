"""The second checkpoint: the trip in seven points. It always pauses."""

from elo.domain.values import Value
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Language
from elo.travel.steps.advisory import Advisory
from elo.travel.steps.booking import Journey, Lodging, Transport
from elo.travel.steps.briefing import briefing
from elo.travel.steps.budget import Budget
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import Outlook
from elo.travel.steps.immigration import Entry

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
) -> Overview:
    say = briefing(language, advisory, destination, immigration, currency, flight, hotel, car)
    say = say.about(budget=budget, activities=budget.plan)
    points = {point: say(f"points.{point}") for point in POINTS}
    options = [
        say.option("proceed", "proceed"),
        say.option("change", "change", effect="change"),
        say.option("stop", "stop", effect="cancel"),
    ]
    agent.ask(say("checkpoints.overview", points=points), options, say.topics())
    return Overview(points=points)
