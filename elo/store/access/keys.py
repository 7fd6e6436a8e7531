"""Tenants' API keys. Only a key's hash is stored, so the database cannot give one away."""

import secrets
import time
from datetime import datetime
from hashlib import sha256
from uuid import UUID

from sqlalchemy import (
    Boolean,
    Column,
    Table,
    Text,
    UniqueConstraint,
    false,
    func,
    insert,
    select,
    update,
)

from elo.domain.values import Value
from elo.store import tables
from elo.store.database import NotFound, transaction

PREFIX = "elo_"
FRESH_SECONDS = 1.0
"""No process takes a key for longer than this after it is revoked."""

keys = Table(
    "elo_keys",
    tables.metadata,
    tables.serial(),
    tables.tenant_id(),
    Column("digest", Text, nullable=False),
    Column("ending", Text, nullable=False),  # enough to tell a tenant's keys apart
    Column("name", Text),
    Column("is_owner", Boolean, nullable=False, server_default=false()),  # may change settings
    tables.moment("created_at", now=True),
    tables.moment("revoked_at"),
    UniqueConstraint("digest"),
)

_good_until: dict[str, tuple[UUID, float]] = {}  # by digest; only real keys get in


class Key(Value):
    id: int
    tenant_id: UUID
    ending: str
    name: str | None
    is_owner: bool
    created_at: datetime
    revoked_at: datetime | None


_SHOWN = keys.c[*Key.model_fields]


def create(tenant_id: UUID, name: str | None = None, *, is_owner: bool = False) -> tuple[Key, str]:
    """Also returns the key's text, which nothing can tell again."""
    text = PREFIX + secrets.token_hex(24)
    new = insert(keys).values(
        tenant_id=tenant_id, digest=digest_of(text), ending=text[-4:], name=name, is_owner=is_owner
    )
    with transaction() as tx:
        return Key(**tx.execute(new.returning(*_SHOWN)).one()._asdict()), text


def listed(tenant_id: UUID | None = None) -> list[Key]:
    query = select(*_SHOWN).order_by(keys.c.id)
    with transaction() as tx:
        rows = tx.execute(query.where(keys.c.tenant_id == tenant_id) if tenant_id else query)
        return [Key(**row._asdict()) for row in rows]


def revoke(key_id: int) -> Key:
    revoked = update(keys).values(revoked_at=func.coalesce(keys.c.revoked_at, func.now()))
    with transaction() as tx:
        if row := tx.first(revoked.where(keys.c.id == key_id).returning(*_SHOWN)):
            return Key(**row._asdict())
    raise NotFound("id", "there is no such key")


def remembered_tenant_of(text: str) -> UUID | None:
    """Without I/O: the answer that `tenant_of` gave a moment ago, if it gave one."""
    tenant_id, until = _good_until.get(digest_of(text), (None, 0))
    return tenant_id if time.monotonic() < until else None


def tenant_of(text: str) -> UUID | None:
    digest, until = digest_of(text), time.monotonic() + FRESH_SECONDS
    live = select(keys.c.tenant_id).where(keys.c.digest == digest, keys.c.revoked_at.is_(None))
    with transaction() as tx:
        tenant_id: UUID | None = tx.execute(live).scalar()
    if tenant_id:
        _good_until[digest] = tenant_id, until
    return tenant_id


def digest_of(text: str) -> str:
    """A key is 192 random bits, so a slow hash or a salt would add nothing."""
    return sha256(text.encode(errors="replace")).hexdigest()
