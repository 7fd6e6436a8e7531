"""The plan as one readable page, as seven documents, as a calendar and as a spreadsheet."""

from elo.domain.workflows.agent import Agent, Document
from elo.domain.workflows.definition import Language
from elo.travel.documents import contents, exports, markup
from elo.travel.documents.reminders import reminders
from elo.travel.sightseeing import Activities
from elo.travel.steps.advisory import Advisory
from elo.travel.steps.booking import Journey, Lodging, Transport
from elo.travel.steps.briefing import briefing
from elo.travel.steps.budget import Budget
from elo.travel.steps.currency import Exchange
from elo.travel.steps.destination import Outlook
from elo.travel.steps.immigration import Entry, permit_for
from elo.travel.steps.itinerary import Itinerary
from elo.travel.trip import Interests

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
    interests: Interests,
) -> list[str]:
    say = briefing(
        language, agent.today, advisory, destination, immigration, currency, flight, hotel, car
    )
    say = say.about(budget=budget, activities=activities, itinerary=itinerary, interests=interests)
    permit = permit_for(immigration, advisory.passport, advisory.destination.country)
    to_do = reminders(say, permit, hotel.stay.sets_out, agent.today)
    papers = contents.papers(say, advisory.destination, budget, itinerary, to_do)
    calendar = exports.calendar(say, advisory, hotel.stay, itinerary, to_do, agent.today)
    files = [
        ("trip-page", "trip.html", markup.page(say, papers)),
        *((paper.name, f"{paper.name}.md", markup.markdown(paper)) for paper in papers),
        ("calendar", "itinerary.ics", calendar),
        ("budget-sheet", "budget.csv", exports.spreadsheet(say, budget)),
    ]
    for name, filename, content in files:
        media_type = _MEDIA_TYPES[filename.rpartition(".")[2]]
        file = {"filename": filename, "media_type": media_type, "content": content}
        agent.attach(Document(name=name, title=say(f"titles.{name}"), **file))
    agent.say(say("done"))
    return [name for name, _, _ in files]
