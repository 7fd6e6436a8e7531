"""Work that was given up on, kept whole so that it can be replayed."""

import json
import logging
from datetime import datetime
from typing import Any, Literal
from uuid import UUID

from sqlalchemy import Select, delete, insert, select

from elo.domain.values import Value
from elo.store.database import NotFound, Record, Transaction, transaction
from elo.store.tables import dead_letters, dialogs

log = logging.getLogger(__name__)

Kind = Literal["message", "turn", "step", "job", "delivery"]


class Letter(Value):
    id: int
    kind: Kind
    tenant_id: UUID | None
    dialog: int | None
    dialog_id: str | None
    reason: str
    payload: Any
    created_at: datetime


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


def page(
    tenant_id: UUID | None = None,
    *,
    kind: Kind | None = None,
    before: int | None = None,
    limit: int | None = 50,
) -> list[Letter]:
    """Newest first. The next page is `before` the last letter's id."""
    query = _letters(tenant_id).order_by(dead_letters.c.id.desc()).limit(limit)
    if kind:
        query = query.where(dead_letters.c.kind == kind)
    if before is not None:
        query = query.where(dead_letters.c.id < before)
    with transaction() as tx:
        return [_letter_in(row) for row in tx.execute(query)]


def find(letter_id: int, tenant_id: UUID | None = None) -> Letter:
    """`tenant_id` keeps the search to one tenant's letters."""
    with transaction() as tx:
        if row := tx.first(_letters(tenant_id).where(dead_letters.c.id == letter_id)):
            return _letter_in(row)
    raise _no_such(letter_id)


def drop(letter_id: int, tenant_id: UUID | None = None) -> None:
    letter = find(letter_id, tenant_id)
    with transaction() as tx:
        remove(tx, letter.id)


def remove(tx: Transaction, letter_id: int) -> None:
    """Of two callers that race for a letter, one gets NotFound."""
    if not tx.execute(delete(dead_letters).where(dead_letters.c.id == letter_id)).rowcount:
        raise _no_such(letter_id)


def remove_those_of_run(tx: Transaction, dialog: int, run_id: UUID) -> None:
    of_the_run = (dead_letters.c.kind == "step", dead_letters.c.payload.contains(str(run_id)))
    tx.execute(delete(dead_letters).where(dead_letters.c.dialog == dialog, *of_the_run))


def reason_for(error: Exception) -> str:
    """For the database only: an exception's text may quote a customer, so it is never logged."""
    return _storable(f"{type(error).__name__}: {error}"[:1000])


def _letters(tenant_id: UUID | None) -> Select[*tuple[Any, ...]]:
    query = select(dead_letters, dialogs.c.dialog_id).outerjoin(dialogs)
    return query.where(dead_letters.c.tenant_id == tenant_id) if tenant_id else query


def _letter_in(row: Record) -> Letter:
    return Letter(**row._asdict() | {"payload": json.loads(row.payload)})


def _no_such(letter_id: int) -> NotFound:
    return NotFound("id", f"there is no dead letter {letter_id}")


def _storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()
