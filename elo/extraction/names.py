"""Cities are stored by their English names, and said back in the customer's language."""

from elo.domain.facts.entities import Doubt
from elo.extraction.rules.base import Findings
from elo.extraction.rules.places.grounding import city_of


def named(findings: Findings, language: str) -> Findings:
    with_names = dict(findings)
    for field, finding in findings.items():
        if isinstance(finding, Doubt) or not isinstance(finding.value, dict):
            continue
        if finding.value.keys() == {"city", "country"} and (city := city_of(finding.value)):
            name = city.name_in(language)
            if name != city.name:
                with_names[field] = finding.model_copy(update={"name": name})
    return with_names
