"""The work in this process's hands. While it lives, their leases do not run out."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Table

from elo.store import leases
from elo.store.database import lone_statements

_lock = threading.Lock()
_held = Counter[tuple[Table, Any, int]]()  # by how many threads; 0 if let go since the last renewal


@contextmanager
def holding(table: Table, row: Any, attempt: int) -> Iterator[None]:
    with _lock:
        _held[table, row, attempt] += 1
    try:
        yield
    finally:
        with _lock:
            _held[table, row, attempt] -= 1


def renew_leases() -> None:
    by_table = defaultdict(list)
    with _lock:
        for (table, row, attempt), threads in list(_held.items()):
            by_table[table].append((row, attempt))
            if not threads:
                del _held[table, row, attempt]
    for table, attempts in by_table.items():
        with lone_statements() as tx:
            leases.renew(tx, table, attempts)
