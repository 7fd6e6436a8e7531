"""The limit on a tenant's unfinished work."""

from typing import Any
from uuid import UUID

from sqlalchemy import Select, func, select

from elo.settings import settings
from elo.store.database import Transaction

_TRUSTED_PART = 16  # counting is slow, so a process fills this part of the room between two counts
_on_trust: dict[tuple[str, UUID], int] = {}


class Overloaded(Exception):
    """Nothing was stored. The same request will be taken once some of the work is done."""


def require_room(tx: Transaction, tenant_id: UUID, what: str, unfinished: Select[Any]) -> None:
    """Call it with the new row already written, so that a repeat never gets this far."""
    if (left := _on_trust.get((what, tenant_id), 0)) > 0:
        _on_trust[what, tenant_id] = left - 1
        return
    limit = settings().max_backlog
    counted = select(func.count()).select_from(unfinished.limit(limit + 1).subquery())
    room = limit - tx.execute(counted).scalar_one()
    if room < 0:
        raise Overloaded(f"has {limit} unfinished {what}, which is ELO_MAX_BACKLOG")
    _on_trust[what, tenant_id] = room // _TRUSTED_PART
