"""The travel planner: twelve agents, two of which may stop for the customer's word."""

from elo.domain.workflows.definition import Checkpoint, Workflow
from elo.travel.steps.activities import activities
from elo.travel.steps.advisory import advisory
from elo.travel.steps.booking import car, flight, hotel
from elo.travel.steps.budget import budget
from elo.travel.steps.currency import currency
from elo.travel.steps.destination import destination
from elo.travel.steps.documents import documents
from elo.travel.steps.immigration import immigration
from elo.travel.steps.itinerary import itinerary
from elo.travel.steps.suggestions import suggestions

__all__ = ["planner"]

planner = Workflow(
    advisory,
    [destination, immigration, currency],
    [flight, hotel, car],
    Checkpoint(budget),
    Checkpoint(suggestions),
    activities,
    itinerary,
    documents,
)
