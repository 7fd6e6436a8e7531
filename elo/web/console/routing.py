"""What every route of the console shares: the session, the check of forms, errors as pages."""

from collections.abc import Callable, Coroutine
from typing import Any, TypeVar
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from elo.domain.incoming import Conflict, Refused, fault_in
from elo.store import database
from elo.store.access import sessions
from elo.store.backlog import Overloaded
from elo.web.access import Caller
from elo.web.console.pages import page, see
from elo.web.console.visits import COOKIE, HOME, Visit

Endpoint = TypeVar("Endpoint")

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; "
    "img-src 'self'; media-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_EXPLAINED = (
    HTTPException,
    RequestValidationError,
    ValidationError,
    Refused,
    Overloaded,
    database.NotFound,
    *database.UNREACHABLE,
)
_public: set[object] = set()


def console_router() -> APIRouter:
    return APIRouter(prefix=HOME, route_class=_ConsoleRoute, include_in_schema=False)


def public(endpoint: Endpoint) -> Endpoint:
    """Every other route needs a session."""
    _public.add(endpoint)
    return endpoint


class _ConsoleRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def admit(visit: Visit) -> Response:
            if self.endpoint not in _public:
                if not (session := await run_in_threadpool(sessions.find, visit.token)):
                    return _to_sign_in(visit.request)
                visit.caller = Caller(session.tenant_id)
            if visit.request.method != "GET":
                await visit.read_form()
            return await handle(visit.request)

        async def guarded(request: Request) -> Response:
            token = request.cookies.get(COOKIE) or sessions.new_token()
            visit = request.state.visit = Visit(request, token)
            try:
                response = await admit(visit)
            except _EXPLAINED as error:
                status, cause = _explained(error)
                response = page(visit, "error", status=status, cause=cause)
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return guarded


def _to_sign_in(request: Request) -> Response:
    is_worth_returning = request.method == "GET" and request.url.path != HOME
    query = f"?{urlencode({'next': request.url.path})}" if is_worth_returning else ""
    return see(f"{HOME}/sign-in{query}")


def _explained(error: Exception) -> tuple[int, str]:
    match error:
        case HTTPException():
            return error.status_code, error.detail
        case RequestValidationError() | ValidationError():
            detail = error.errors()[0]
            return 422, "{field}: {cause}".format(**fault_in({**detail, "loc": detail["loc"][-1:]}))
        case Conflict():
            return 409, str(error)
        case Refused():
            return 422, f"{error.field.removeprefix('changes.')}: {error}"
        case Overloaded():
            return 429, f"the tenant {error}"
        case database.NotFound():
            return 404, str(error)
    return 503, "the database is not answering; try again in a moment"
