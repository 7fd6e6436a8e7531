"""A client for any OpenAI-compatible chat service."""

from elo.llm.client import MAX_TOKENS, complete
from elo.llm.completion import Complete, Completion, Messages, ModelError, TurnedAway

__all__ = [
    "MAX_TOKENS",
    "Complete",
    "Completion",
    "Messages",
    "ModelError",
    "TurnedAway",
    "complete",
]
