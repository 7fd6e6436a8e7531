"""What a rule's author imports."""

from elo.domain.facts.entities import Doubt, Found, Message, Unsure
from elo.extraction.rules.base import Findings, Reading, Rule

__all__ = ["Doubt", "Findings", "Found", "Message", "Reading", "Rule", "Unsure"]
