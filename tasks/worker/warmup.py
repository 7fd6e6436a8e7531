"""A worker loads the rules, the examples and knowledge as it starts, so that no customer waits."""

import ctypes
import gc
import logging
import threading
from contextlib import suppress

from elo import knowledge
from elo.extraction.rehearsal import rehearse
from elo.extraction.requests import training
from elo.store.catalog import tenants

log = logging.getLogger(__name__)


def start() -> None:
    """The worker takes tasks meanwhile."""
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()


def _warm_up() -> None:
    try:
        for tenant in {each.settings.vertical: each for each in tenants.all().values()}.values():
            rehearse(tenant)
        training.prepare()  # a turn that needs them meanwhile waits, and keeps its lease
        for tenant in tenants.all().values():
            if tenant.settings.knowledge:
                knowledge.prepare(tenant)
    except Exception as error:  # the first message will build what is missing
        log.warning("The warm-up failed: %s", type(error).__name__)
    gc.collect()
    gc.freeze()  # or each full collection would walk the tables, with every thread stopped
    with suppress(AttributeError):  # only glibc has it
        ctypes.CDLL(None).malloc_trim(0)  # gives back what the loading used
