"""Each tenant's index: built when a process first needs it, dropped with its catalog's version."""

import threading
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from elo import encoder
from elo.domain.catalog.tenant import Tenant

if TYPE_CHECKING:
    from elo.knowledge.index import Index

_PATIENCE_SECONDS = 10.0  # of a turn's 30


class _Entry(NamedTuple):
    built: "Index"
    learning: threading.Thread
    awaited_until: float


_entries: WeakKeyDictionary[Tenant, _Entry] = WeakKeyDictionary()
_building = threading.Lock()


def index_of(tenant: Tenant) -> "Index":
    """Returns the index. If encoding new passages takes long, it goes by spelling meanwhile."""
    entry = _entry_of(tenant)
    entry.learning.join(max(entry.awaited_until - monotonic(), 0))
    return entry.built


def prepare(tenant: Tenant) -> None:
    """Builds the index and waits for its passages to be encoded, however long that takes."""
    _entry_of(tenant).learning.join()


def _entry_of(tenant: Tenant) -> _Entry:
    from elo.knowledge.index import Index  # with numpy, which most processes never need

    if tenant not in _entries:
        with _building:
            if tenant not in _entries:
                index = Index(tenant)
                learning = threading.Thread(target=_learn, args=[index], daemon=True)
                learning.start()
                _entries[tenant] = _Entry(index, learning, monotonic() + _PATIENCE_SECONDS)
    return _entries[tenant]


def _learn(index: "Index") -> None:
    if not index.is_empty and (current := encoder.current()):
        index.learn_meanings(current)
