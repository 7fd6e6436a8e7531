"""Who is signed in to the console. A session lasts no longer than the key that opened it."""

import secrets
from datetime import timedelta
from typing import Literal
from uuid import UUID

from sqlalchemy import Column, ForeignKey, Table, Text, case, delete, func, insert, select

from elo.domain.values import Value
from elo.settings import settings
from elo.store import tables
from elo.store.access.keys import digest_of, keys
from elo.store.database import transaction

Kind = Literal["brief", "lasting", "link"]
"""A link's token opens no page. It can only be exchanged, once, for a session."""

LIFETIMES: dict[Kind, timedelta] = {
    "brief": timedelta(hours=12),
    "lasting": timedelta(days=30),
    "link": timedelta(minutes=10),
}

sessions = Table(
    "elo_sessions",
    tables.metadata,
    Column("digest", Text, primary_key=True),  # of the token, which only the browser has
    Column("key", ForeignKey(keys.c.id, ondelete="CASCADE")),  # a tenant's
    Column("admin_proof", Text),  # or the administrator's key, hashed with the token
    Column("kind", Text, nullable=False, server_default="brief"),
    tables.moment("created_at", now=True),
)

_IS_FRESH = sessions.c.created_at > case(
    {kind: func.now() - lifetime for kind, lifetime in LIFETIMES.items()}, value=sessions.c.kind
)
_IS_A_LINK = sessions.c.kind == "link"


class Session(Value):
    tenant_id: UUID | None  # None for the administrator
    key_id: int | None = None  # likewise
    who: str = "The administrator"
    is_owner: bool = True


def new_token() -> str:
    return secrets.token_urlsafe(32)


def begin(key: str, *, is_admin: bool) -> str:
    """Returns the token of a session for a key that the caller has checked."""
    if is_admin:
        return _add("brief", None)
    with transaction() as tx:
        its_id = tx.execute(select(keys.c.id).where(keys.c.digest == digest_of(key))).scalar_one()
    return _add("brief", its_id)


def new_link(address: str, key_id: int | None) -> str:
    """Returns a link that signs in as a tenant's key or, with none, as the administrator.

    Its token is in the fragment, which a browser sends to no server and so to no log.
    """
    return f"{address.rstrip('/')}/console/sign-in#link={_add('link', key_id)}"


def begin_by_link(link_token: str) -> tuple[str, Kind] | None:
    """Uses a link up, and returns its session's token and kind. The administrator's is brief."""
    if not (holder := find(link_token, is_link=True)):
        return None
    used = delete(sessions).where(sessions.c.digest == digest_of(link_token))
    with transaction() as tx:
        if not tx.first(used.returning(sessions.c.digest)):  # another browser was quicker
            return None
    kind: Kind = "lasting" if holder.key_id else "brief"
    return _add(kind, holder.key_id), kind


def find(token: str, *, is_link: bool = False) -> Session | None:
    query = select(sessions.c.admin_proof, keys).select_from(sessions).outerjoin(keys)
    query = query.where(_IS_FRESH, _IS_A_LINK if is_link else ~_IS_A_LINK)
    with transaction() as tx:
        row = tx.first(query.where(sessions.c.digest == digest_of(token)))
    if not row or row.revoked_at:
        return None
    if row.tenant_id:
        who = row.name or f"The key …{row.ending}"
        return Session(tenant_id=row.tenant_id, key_id=row.id, who=who, is_owner=row.is_owner)
    is_admin = row.admin_proof and row.admin_proof == _admin_proof(token)
    return Session(tenant_id=None) if is_admin else None


def end(token: str) -> None:
    with transaction() as tx:
        tx.execute(delete(sessions).where(sessions.c.digest == digest_of(token)))


def _add(kind: Kind, key_id: int | None) -> str:
    token = new_token()
    holder = {"key": key_id} if key_id else {"admin_proof": _admin_proof(token)}
    with transaction() as tx:
        tx.execute(delete(sessions).where(~_IS_FRESH))
        tx.execute(insert(sessions).values(digest=digest_of(token), kind=kind, **holder))
    return token


def _admin_proof(token: str) -> str | None:
    key = settings().api_key
    return digest_of(token + key.get_secret_value()) if key else None
