"""What a workflow's author imports."""

from elo.domain.workflows.agent import Agent, Document, ModelUnavailable, Option, Topic
from elo.domain.workflows.definition import Checkpoint, Data, Fact, Language, Workflow

__all__ = [
    "Agent",
    "Checkpoint",
    "Data",
    "Document",
    "Fact",
    "Language",
    "ModelUnavailable",
    "Option",
    "Topic",
    "Workflow",
]
