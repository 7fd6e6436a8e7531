"""What stands in for a key: the tenant's list of origins, and limits on strangers."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute

from elo.domain.catalog.channels import origin_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.hosts import is_loopback
from elo.settings import settings
from elo.store.catalog import tenants
from elo.web import errors
from elo.web.errors import HttpError
from elo.web.rates import address_of, limit
from elo.web.routing import JsonRequest

REQUESTS_A_MINUTE = 600  # from one address, which a whole office may share

_OF_A_PROXY = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_HEADERS = {"Cache-Control": "no-store", "Vary": "Origin", "X-Content-Type-Options": "nosniff"}
_CORS = {
    "Access-Control-Allow-Headers": "Authorization, Content-Type, If-None-Match",
    "Access-Control-Expose-Headers": "Content-Disposition, ETag, Retry-After",
    "Access-Control-Max-Age": "7200",
}


def may_see_sample(request: Request) -> bool:
    """A proxy on this machine connects from loopback too, so its headers are looked for."""
    if settings().sample_page != "local":
        return settings().sample_page == "public"
    is_proxied = any(name.startswith(_OF_A_PROXY) for name in request.headers)
    is_proxied |= request.scope.get("http_version") == "1.0"  # as nginx, which adds no header
    ends = address_of(request), request.url.hostname or ""
    return not is_proxied and all(map(is_loopback, ends))


class Gate(APIRoute):
    """Refusals carry the CORS headers too, or the script could not tell them from an outage."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            headers = _HEADERS
            try:
                request.state.tenant = await run_in_threadpool(_tenant_for, request)
                if origin := request.headers.get("Origin"):
                    headers = _HEADERS | _CORS | {"Access-Control-Allow-Origin": origin}
                if request.method != "OPTIONS":  # a refused preflight would hide the cause
                    limit("requests", address_of(request), REQUESTS_A_MINUTE)
                response = await handle(JsonRequest(request.scope, request.receive))
            except errors.EXPLAINED as error:
                response = await errors.explain(request, error)
            response.headers.update(headers)
            return response

        return guarded


def _tenant_for(request: Request) -> Tenant:
    """Every refusal looks alike, so that a stranger learns nothing about tenants."""
    origin = request.headers.get("Origin")
    with suppress(KeyError, ValueError):
        tenant = tenants.all()[UUID(request.path_params["tenant_id"])]
        is_sample = tenant.settings.sample_page and may_see_sample(request)
        if (web := tenant.settings.channels.web) or is_sample:
            if origin is None and request.method == "GET":  # from a page of the same origin
                return tenant
            is_own = urlsplit(origin or "").netloc == request.headers.get("Host")
            if (web and origin in web.origins) or (is_own and is_sample):
                return tenant
            public = tenant.settings.public_url  # a proxy may have rewritten Host
            if web and web.page and (is_own or (public and origin == origin_of(public))):
                return tenant
    raise HttpError(403, "Origin", "is not among this tenant's channels.web.origins")
