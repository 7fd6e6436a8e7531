"""Matches a customer's questions to a tenant's passages, with no language model."""

from collections.abc import Sequence
from math import inf

from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.answers import MOST_SUGGESTIONS, Match
from elo.knowledge.calibration import RIVAL
from elo.knowledge.indexes import index_of, prepare
from elo.knowledge.samples import Hit

__all__ = ["hits_for", "index_of", "lead_of", "match", "prepare"]

_PHRASE = 0.8


def match(tenant: Tenant, question: str) -> Match:
    """Returns the passage that surely answers one question, if any, and those worth suggesting."""
    hits = hits_for(tenant, question)
    index = index_of(tenant)
    named = [*filter(None, [index.names.source_for(question)])]
    likely = dict.fromkeys([*named, *(hit.source for hit in hits if _is_likely(tenant, hit))])
    is_sure = lead_of(tenant, hits) >= index.calibration.sure
    is_sure = is_sure and not index.only_looks_like(question, hits[0])
    nearly_best = (each.source for each in hits[:2] if each.source in named)
    sure = hits[0].source if is_sure else next(nearly_best, None)
    return Match(sure=sure, likely=(*likely,)[:MOST_SUGGESTIONS])


def hits_for(tenant: Tenant, question: str) -> list[Hit]:
    """Returns the nearest passages, the best first.

    A phrase of the `faq` is a fragment, such as "how much". A question must have all of it, if
    with a typo, and even then it says less than a passage that is as near.

    A question with no subject, such as "how long does it take?", is near to any other that begins
    so. Unless it has all of a sample's words, that sample's passage is at most suggested.
    """
    index, hits = index_of(tenant), []
    most = index.calibration.likely_of_document if index.is_bare(question) else inf
    for hit in index.rank(question):
        entry = tenant.knowledge.by_source[hit.source]
        if not isinstance(entry, Passage) and hit.sample in entry.phrases:
            if index.spelling.has_all_of(question, hit.sample):
                hits.append(hit._replace(score=hit.score * _PHRASE))
        elif hit.score > most and not index.spelling.has_all_of(question, hit.sample):
            hits.append(hit._replace(score=most))
        else:
            hits.append(hit)
    return sorted(hits, key=lambda hit: -hit.score)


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
