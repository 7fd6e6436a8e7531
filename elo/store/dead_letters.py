"""Work that was given up on, kept whole so that it can be replayed."""

import json
import logging
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import insert

from elo.store.database import Transaction
from elo.store.tables import dead_letters

log = logging.getLogger(__name__)

Kind = Literal["message", "turn", "step", "job", "delivery"]


def add(
    tx: Transaction,
    kind: Kind,
    reason: str,
    payload: Any,
    *,
    tenant_id: UUID | None = None,
    dialog: int | None = None,
) -> None:
    letter = insert(dead_letters).values(
        kind=kind,
        reason=_storable(reason),
        payload=json.dumps(payload, default=str),
        tenant_id=tenant_id,
        dialog=dialog,
    )
    number = tx.execute(letter.returning(dead_letters.c.id)).scalar_one()
    log.error("Gave up on a %s; it is dead letter %s", kind, number)


def reason_for(error: Exception) -> str:
    """For the database only: an exception's text may quote a customer, so it is never logged."""
    return _storable(f"{type(error).__name__}: {error}"[:1000])


def _storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()
