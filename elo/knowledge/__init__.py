"""Matches a customer's questions to a tenant's passages, with no model."""

import re
import threading
from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from elo.domain.catalog.knowledge import Passage
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import faq
from elo.domain.dialog.answers import MOST_SUGGESTIONS, Match
from elo.domain.text.phrases import FaqEntry
from elo.knowledge.index import Hit, Index

SURE = 0.435
"""What is left of the best score after taking off `RIVAL` of the second best."""
RIVAL = 0.5
LIKELY = 0.23

_PHRASE = 0.8
_SENTENCE_END = re.compile(r"(?<=[.!?;])\s+|\n\s*(?=[\n*•|-]|\d+\.)")
_MOST_SENTENCES = 40

_indexes: WeakKeyDictionary[Tenant, Index] = WeakKeyDictionary()
_building = threading.Lock()


def matches_in(tenant: Tenant, text: str) -> dict[str, Match]:
    """For each piece of a message that the conversation may take as a question."""
    if not tenant.knowledge.by_source:
        return {}
    matches = {piece: _match(tenant, piece) for piece in faq.pieces_of(tenant, text)}
    return {piece: match for piece, match in matches.items() if match.likely}


def hits_for(tenant: Tenant, question: str) -> list[Hit]:
    """A phrase of the `faq` is a fragment, such as "how much". A question must have all of it, if
    with a typo, and even then it says less than a passage that is as near.
    """
    index, hits = index_of(tenant), []
    for hit in index.rank(question):
        entry = tenant.knowledge.by_source[hit.source]
        if isinstance(entry, Passage) or hit.sample not in entry.phrases:
            hits.append(hit)
        elif index.has_all_of(question, hit.sample):
            hits.append(hit._replace(score=hit.score * _PHRASE))
    return sorted(hits, key=lambda hit: -hit.score)


def lead_of(tenant: Tenant, hits: Sequence[Hit]) -> float:
    """An entry of the `faq` is no rival to a passage that is nearer in spite of its phrase."""
    by_source = tenant.knowledge.by_source
    if hits and isinstance(by_source[hits[0].source], Passage):
        hits = [hit for hit in hits if isinstance(by_source[hit.source], Passage)]
    best, second, *_ = [*(hit.score for hit in hits), 0.0, 0.0]
    return best - RIVAL * second


def index_of(tenant: Tenant) -> Index:
    """Built when a process first needs it, and dropped with its version of the catalog."""
    if tenant not in _indexes:
        with _building:
            if tenant not in _indexes:
                passages = tenant.knowledge.by_source.items()
                samples = ((source, _samples(passage)) for source, passage in passages)
                _indexes[tenant] = Index(samples, tenant.marks.small_words)
    return _indexes[tenant]


def _match(tenant: Tenant, question: str) -> Match:
    hits = hits_for(tenant, question)
    likely = [hit.source for hit in hits if hit.score >= LIKELY][:MOST_SUGGESTIONS]
    is_sure = lead_of(tenant, hits) >= SURE
    return Match(sure=hits[0].source if is_sure else None, likely=tuple(likely))


def _samples(passage: Passage | FaqEntry) -> Iterator[str]:
    if isinstance(passage, FaqEntry):
        yield from (*passage.phrases, *(passage.title or {}).values())
    else:
        yield from (passage.title, *passage.questions)
        yield from _SENTENCE_END.split(passage.text)[:_MOST_SENTENCES]
