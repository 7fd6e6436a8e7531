"""A client for any OpenAI-compatible chat service."""

from elo.llm.client import complete
from elo.llm.completion import Complete, Completion, Messages, ModelError, TurnedAway

__all__ = [
    "Complete",
    "Completion",
    "Messages",
    "ModelError",
    "TurnedAway",
    "complete",
]
