"""One context type and one message in; one outcome out."""

from elo.domain.context_types import ContextType
from elo.domain.entities import Doubt, Found, Message, Outcome
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading
from elo.settings import ExtractionMode


def extract(context_type: ContextType, message: Message, mode: ExtractionMode) -> Outcome:
    rule = rule_of(context_type)
    findings = rule.read(Reading(context_type, message)) if rule else {}
    return Outcome(
        code=context_type.code,
        found={field: found for field, found in findings.items() if isinstance(found, Found)},
        doubts={field: doubt for field, doubt in findings.items() if isinstance(doubt, Doubt)},
    )
