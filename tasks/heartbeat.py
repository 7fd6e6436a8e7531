"""A worker's signs of life: while it lives, the leases on its work do not run out."""

import logging
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Table

from elo import broker
from elo.store import leases
from elo.store.database import transaction
from elo.store.upkeep.usage import meter

log = logging.getLogger(__name__)

INTERVAL = 1.0

Sign = Callable[[], object]

_Lease = tuple[Table, Any, int]
_lock = threading.Lock()
_held = Counter[_Lease]()  # by how many threads; 0 for one that was let go since the last beat


@contextmanager
def holding(table: Table, row: Any, attempt: int) -> Iterator[None]:
    with _lock:
        _held[table, row, attempt] += 1
    try:
        yield
    finally:
        with _lock:
            _held[table, row, attempt] -= 1


def start(queues: Sequence[str], *more: Sign) -> None:
    signs = (_renew_leases, lambda: broker.show_presence(queues), meter.save, *more)
    threading.Thread(target=_beat, args=signs, name="heartbeat", daemon=True).start()


def _beat(*signs: Sign) -> None:
    while True:
        for sign in signs:
            try:
                sign()
            except Exception as error:  # the thread must outlive any outage
                log.warning("A heartbeat failed: %s", type(error).__name__)
        time.sleep(INTERVAL)


def _renew_leases() -> None:
    by_table = defaultdict(list)
    with _lock:
        for (table, row, attempt), threads in list(_held.items()):
            by_table[table].append((row, attempt))
            if not threads:
                del _held[table, row, attempt]
    for table, attempts in by_table.items():
        with transaction() as tx:
            leases.renew(tx, table, attempts)
