"""The seven documents, and the same plan as a page, a calendar and a spreadsheet."""

from elo.domain.workflows.agent import Agent, Document
from elo.domain.workflows.definition import Language
from elo.travel.papers import contents, exports, markup
from elo.travel.steps.activities import Activities, ticket_price
from elo.travel.steps.advisory import Advisory
from elo.travel.steps.booking import Journey, Lodging, Transport
from elo.travel.steps.budget import Budget
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import Outlook
from elo.travel.steps.immigration import Entry
from elo.travel.steps.itinerary import Itinerary
from elo.travel.wording import Words

_MEDIA_TYPES = {
    "md": "text/markdown",
    "html": "text/html",
    "ics": "text/calendar",
    "csv": "text/csv",
}


def documents(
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
    activities: Activities,
    itinerary: Itinerary,
) -> list[str]:
    say = Words(language, advisory=advisory, destination=destination, immigration=immigration)
    say = say.about(currency=currency, flight=flight, hotel=hotel, car=car, budget=budget)
    planned = [sight for sight in activities.sights if sight not in itinerary.spare]
    tickets = sum(ticket_price(sight, currency) for sight in planned) * hotel.stay.travelers
    say = say.about(activities=activities, itinerary=itinerary)
    say = say.about(highlights=planned[:3], tickets=tickets)
    papers = contents.papers(say, advisory.destination, budget, itinerary)
    files = [(paper.name, f"{paper.name}.md", markup.markdown(paper)) for paper in papers]
    files += [
        ("trip-page", "trip.html", markup.page(say, papers)),
        ("calendar", "itinerary.ics", exports.calendar(say, advisory, itinerary, agent.today)),
        ("budget-sheet", "budget.csv", exports.spreadsheet(say, budget)),
    ]
    for name, filename, content in files:
        media_type = _MEDIA_TYPES[filename.rpartition(".")[2]]
        agent.attach(Document(name=name, filename=filename, media_type=media_type, content=content))
    agent.say(say("done"))
    return [name for name, _, _ in files]
