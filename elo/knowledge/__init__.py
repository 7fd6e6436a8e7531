"""Matches a customer's questions to a tenant's passages, with no language model."""

from collections.abc import Sequence

from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.answers import MOST_SUGGESTIONS, Match
from elo.knowledge.calibration import RIVAL
from elo.knowledge.indexes import index_of, prepare
from elo.knowledge.samples import Hit

__all__ = ["hits_for", "index_of", "lead_needed", "lead_of", "match", "prepare"]

_PHRASE = 0.8


def match(tenant: Tenant, question: str) -> Match:
    """Returns the passage that surely answers one question, if any, and those worth suggesting."""
    hits = hits_for(tenant, question)
    likely = [hit.source for hit in hits if _is_likely(tenant, hit)][:MOST_SUGGESTIONS]
    is_sure = lead_of(tenant, hits) >= lead_needed(tenant, hits)
    return Match(sure=hits[0].source if is_sure else None, likely=tuple(likely))


def hits_for(tenant: Tenant, question: str) -> list[Hit]:
    """Returns the nearest passages, the best first.

    A phrase of the `faq` is a fragment, such as "how much". A question must have all of it, if
    with a typo, and even then it says less than a passage that is as near.
    """
    index, hits = index_of(tenant), []
    for hit in index.rank(question):
        entry = tenant.knowledge.by_source[hit.source]
        if isinstance(entry, Passage) or hit.sample not in entry.phrases:
            hits.append(hit)
        elif index.spelling.has_all_of(question, hit.sample):
            hits.append(hit._replace(score=hit.score * _PHRASE))
    return sorted(hits, key=lambda hit: -hit.score)


def lead_needed(tenant: Tenant, hits: Sequence[Hit]) -> float:
    """Returns the lead from which the best of the hits is sure."""
    calibration = index_of(tenant).calibration
    return calibration.sure_of_prose if hits and hits[0].nearest.is_prose else calibration.sure


def lead_of(tenant: Tenant, hits: Sequence[Hit]) -> float:
    """Returns the best score less a part of its rival's.

    An entry of the `faq` is no rival to a passage that is nearer in spite of its phrase.
    """
    by_source = tenant.knowledge.by_source
    if hits and isinstance(by_source[hits[0].source], Passage):
        hits = [hit for hit in hits if isinstance(by_source[hit.source], Passage)]
    best, second, *_ = [*(hit.score for hit in hits), 0.0, 0.0]
    return best - RIVAL * max(second, index_of(tenant).calibration.chance)


def _is_likely(tenant: Tenant, hit: Hit) -> bool:
    entry, calibration = tenant.knowledge.by_source[hit.source], index_of(tenant).calibration
    is_of_document = isinstance(entry, Passage) and not entry.questions
    return hit.score >= (calibration.likely_of_document if is_of_document else calibration.likely)
