"""What every route of the console shares: the session, the check of forms, errors as pages."""

from collections.abc import Callable, Coroutine
from typing import Any, TypeVar
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.routing import APIRoute

from elo.configuration.files import MOST_MEGABYTES
from elo.domain.text.translatable import Translatable
from elo.services.acting import NotAgreed, Repeated
from elo.store.access import sessions
from elo.web.access import Caller
from elo.web.console import language
from elo.web.console.faults import EXPLAINED, Faults, explained
from elo.web.console.pages import page, see
from elo.web.console.visits import COOKIE, HOME, Visit
from elo.web.errors import HttpError
from elo.web.routing import MAX_BODY_BYTES

Endpoint = TypeVar("Endpoint")

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; "
    "img-src 'self'; media-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_public: set[object] = set()


def console_router() -> APIRouter:
    return APIRouter(prefix=HOME, route_class=_ConsoleRoute, include_in_schema=False)


def owners_router() -> APIRouter:
    """Its routes need an owner's key or the administrator's, and their forms may bring files."""
    return APIRouter(prefix=HOME, route_class=_OwnersRoute, include_in_schema=False)


def public(endpoint: Endpoint) -> Endpoint:
    """Every other route needs a session."""
    _public.add(endpoint)
    return endpoint


class _ConsoleRoute(APIRoute):
    is_for_owners = False
    most_bytes = MAX_BODY_BYTES

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def admit(visit: Visit) -> Response:
            if self.endpoint not in _public:
                if not (session := await run_in_threadpool(sessions.find, visit.token)):
                    return _to_sign_in(visit.request)
                visit.caller, visit.who = Caller(session.tenant_id), session.who
                visit.key_id, visit.is_owner = session.key_id, session.is_owner
            if self.is_for_owners and not visit.is_owner:
                raise HttpError(403, None, Translatable("this page needs an owner's key"))
            if visit.request.method != "GET":
                await visit.read_form(self.most_bytes, is_public=self.endpoint in _public)
            return await handle(visit.request)

        async def guarded(request: Request) -> Response:
            language.choose(request)
            token = request.cookies.get(COOKIE) or sessions.new_token()
            visit = request.state.visit = Visit(request, token)
            try:
                response = await admit(visit)
            except Repeated:
                response = see(visit.back(HOME))
            except NotAgreed as unagreed:
                response = page(visit, "confirm", status=428, effects=unagreed.effects)
            except EXPLAINED as error:
                status, field, cause = explained(error)
                further = error.further if isinstance(error, Faults) else []
                response = page(
                    visit, "error", status=status, field=field, cause=cause, further=further
                )
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return guarded


class _OwnersRoute(_ConsoleRoute):
    is_for_owners = True
    most_bytes = 3 * MOST_MEGABYTES << 20  # two files, which a preview sends back as text


def _to_sign_in(request: Request) -> Response:
    is_worth_returning = request.method == "GET" and request.url.path != HOME
    query = f"?{urlencode({'next': request.url.path})}" if is_worth_returning else ""
    return see(f"{HOME}/sign-in{query}")
