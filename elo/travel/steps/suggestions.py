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
from elo.travel.trip import Interests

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
) -> Overview:
    say = briefing(
        language, agent.today, advisory, destination, immigration, currency, flight, hotel, car
    )
    say = say.about(budget=budget, activities=budget.plan, interests=interests)
    points = {point: say(f"points.{point}") for point in POINTS}
    options = [
        say.option("proceed", "proceed"),
        say.option("change", "change", effect="change"),
        say.option("stop", "stop", effect="cancel"),
    ]
    # These come last, so that the first three keep their numbers.
    if budget.cut:
        options.append(budget.cut.as_option(say, "reduce_scope", hotel.stay))
    if budget.status == "proceed" and budget.total > budget.limit:
        options.append(
            say.option("change_budget", "change_budget", effect="change", asks="trip.budget")
        )
    if budget.shorter:
        options.append(budget.shorter.as_option(say, "shorten_stay", hotel.stay))
    agent.ask(say("checkpoints.overview", points=points), options, say.topics())
    return Overview(points=points)
