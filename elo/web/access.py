"""Who is calling, and which tenant they may see."""

import base64
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from uuid import UUID

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool

from elo.domain.catalog.tenant import Tenant
from elo.net import guessing
from elo.settings import settings
from elo.store.access import keys
from elo.store.catalog import tenants
from elo.web import rates
from elo.web.errors import HttpError


@dataclass(frozen=True)
class Caller:
    tenant_id: UUID | None  # None for the administrator

    def tenant(self, asked_for: UUID | None) -> Tenant:
        tenant_id = asked_for or self.tenant_id
        if not tenant_id:
            raise HttpError(422, "tenant_id", "is needed with the administrator's key")
        if self.tenant_id not in (None, tenant_id):
            raise HttpError(403, "tenant_id", "the key belongs to another tenant")
        tenant = tenants.get(tenant_id)
        if not self.tenant_id:  # a tenant's own key was counted on its way in
            rates.count(tenant.id)
        return tenant


async def holder_of(key: str, request: Request) -> Caller | None:
    """Tenants' keys come first: they cannot be guessed, so nobody's guesses may slow them."""
    if key.startswith(keys.PREFIX):
        tenant_id = keys.remembered_tenant_of(key) or await run_in_threadpool(keys.tenant_of, key)
        if tenant_id:
            return Caller(tenant_id)
    if not (admin_key := settings().api_key):
        return None
    try:
        is_admin = await guessing.is_right(
            key, admin_key.get_secret_value(), rates.address_of(request)
        )
    except guessing.TooManyGuesses:
        cause = "too many wrong keys have come from this address"
        raise HttpError(429, "Authorization", cause, {"Retry-After": "1"}) from None
    return Caller(None) if is_admin else None


async def authenticate(request: Request) -> Caller:
    key = _key_in(request)
    if key and (caller := await holder_of(key, request)):
        if caller.tenant_id:
            rates.count(caller.tenant_id)
        return caller
    is_browser = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
    challenge = {"WWW-Authenticate": 'Basic realm="elo"' if is_browser else "Bearer"}
    cause = "the key is not known" if key else "send the header as `Bearer KEY`"
    raise HttpError(401, "Authorization", cause, challenge)


def _key_in(request: Request) -> str | None:
    """A browser may give the key as a password, but only to read: any site can make it post."""
    scheme, _, credentials = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() == "basic" and request.method == "GET":
        with suppress(ValueError):
            return base64.b64decode(credentials).decode().partition(":")[2]
    return credentials.strip() if scheme.lower() == "bearer" else None


async def _caller(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


Calling = Annotated[Caller, Depends(_caller)]
