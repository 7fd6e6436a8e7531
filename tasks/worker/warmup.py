"""A worker loads the rules, the examples and knowledge as it starts, so that no customer waits."""

import ctypes
import gc
import logging
import threading
import time
from contextlib import suppress

from elo import knowledge
from elo.domain.catalog.tenant import Tenant
from elo.extraction.rehearsal import rehearse
from elo.extraction.requests import training
from elo.store.catalog import tenants
from elo.store.catalog.in_use import tenants_with_data

log = logging.getLogger(__name__)

TRIM_SECONDS = 30


def start() -> None:
    """The worker takes tasks meanwhile."""
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()


def _tenants_in_use() -> list[Tenant]:
    """Returns those with data, or else the first. An idle sample's tables could take 30 MB."""
    every, in_use = list(tenants.all().values()), tenants_with_data()
    return [each for each in every if each.id in in_use] or every[:1]


def _warm_up() -> None:
    try:
        for tenant in {each.settings.vertical: each for each in _tenants_in_use()}.values():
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
        trim = ctypes.CDLL(None).malloc_trim
        while True:  # gives back what the loading used, and later what each burst did
            trim(0)
            time.sleep(TRIM_SECONDS)
