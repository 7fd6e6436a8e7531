"""Rules build their tables on first use, which takes seconds."""

from datetime import UTC, datetime

from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import Message
from elo.extraction import extract_batch, languages


def rehearse(tenant: Tenant) -> None:
    """Has them read a sample in each of the tenant's languages."""
    for language, sample in languages.trait("sample").items():
        if language in tenant.wordings:
            message = Message(text=sample, sent_at=datetime.now(UTC), language=language)
            extract_batch(list(tenant.context_types.values()), message, "rules")
