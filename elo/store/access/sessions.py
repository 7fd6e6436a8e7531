"""Who is signed in to the console. A session lasts no longer than the key that opened it."""

import secrets
from datetime import timedelta
from uuid import UUID

from sqlalchemy import Column, ForeignKey, Table, Text, delete, func, insert, select

from elo.domain.values import Value
from elo.settings import settings
from elo.store import tables
from elo.store.access.keys import digest_of, keys
from elo.store.database import transaction

LIFETIME = timedelta(hours=12)

sessions = Table(
    "elo_sessions",
    tables.metadata,
    Column("digest", Text, primary_key=True),  # of the token, which only the browser has
    Column("key", ForeignKey(keys.c.id, ondelete="CASCADE")),  # a tenant's
    Column("admin_proof", Text),  # or the administrator's key, hashed with the token
    tables.moment("created_at", now=True),
)

_IS_FRESH = sessions.c.created_at > func.now() - LIFETIME


class Session(Value):
    tenant_id: UUID | None  # None for the administrator
    who: str = "The administrator"
    is_owner: bool = True


def new_token() -> str:
    return secrets.token_urlsafe(32)


def begin(key: str, *, is_admin: bool) -> str:
    """Returns the token of a session for a key that the caller has checked."""
    token = new_token()
    its_id = select(keys.c.id).where(keys.c.digest == digest_of(key)).scalar_subquery()
    holder = {"admin_proof": digest_of(token + key)} if is_admin else {"key": its_id}
    with transaction() as tx:
        tx.execute(delete(sessions).where(~_IS_FRESH))
        tx.execute(insert(sessions).values(digest=digest_of(token), **holder))
    return token


def find(token: str) -> Session | None:
    query = select(sessions.c.admin_proof, keys).select_from(sessions).outerjoin(keys)
    with transaction() as tx:
        row = tx.first(query.where(sessions.c.digest == digest_of(token), _IS_FRESH))
    if not row or row.revoked_at:
        return None
    if row.tenant_id:
        who = row.name or f"The key …{row.ending}"
        return Session(tenant_id=row.tenant_id, who=who, is_owner=row.is_owner)
    admin_key = settings().api_key
    if admin_key and row.admin_proof == digest_of(token + admin_key.get_secret_value()):
        return Session(tenant_id=None)
    return None


def end(token: str) -> None:
    with transaction() as tx:
        tx.execute(delete(sessions).where(sessions.c.digest == digest_of(token)))
