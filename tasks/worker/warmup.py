"""Rules build their tables on first use, which takes seconds. No customer should wait for that."""

import gc
import logging
import threading
from datetime import UTC, datetime

from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import Message
from elo.extraction import extract_batch, languages
from elo.store.catalog import tenants

log = logging.getLogger(__name__)


def start() -> None:
    """The worker takes tasks meanwhile."""
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()


def _warm_up() -> None:
    try:
        for tenant in {each.settings.vertical: each for each in tenants.all().values()}.values():
            rehearse(tenant)
    except Exception as error:  # the first message will build what is missing
        log.warning("The warm-up failed: %s", type(error).__name__)
    gc.collect()
    gc.freeze()  # or each full collection would walk the tables, with every thread stopped


def rehearse(tenant: Tenant) -> None:
    for language, sample in languages.trait("sample").items():
        if language in tenant.wordings:
            message = Message(text=sample, sent_at=datetime.now(UTC), language=language)
            extract_batch(list(tenant.context_types.values()), message, "rules")
