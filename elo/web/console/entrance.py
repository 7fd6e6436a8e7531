"""Signing in and out, choosing a tenant, and the files that every page loads."""

from pathlib import Path
from typing import Literal

from fastapi import Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse

from elo.store.access import sessions
from elo.store.database import snapshot
from elo.store.views import inbox
from elo.web.access import holder_of
from elo.web.console import language
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router, public
from elo.web.console.visits import COOKIE, HOME, Visit, Visiting, base_of

router = console_router()

_YEAR = 365 * 86_400
_STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@router.get("")
def choose_tenant(visit: Visiting) -> Response:
    seen = visit.tenants()
    if seen and visit.caller and visit.caller.tenant_id:
        return see(f"{base_of(seen[0])}/inbox")
    with snapshot() as tx:
        waiting = [(tenant, inbox.left_to_people(tx, tenant.id)) for tenant in seen]
    return page(visit, "tenants", waiting=waiting)


@router.get("/sign-in")
@public
def ask_for_key(visit: Visiting) -> Response:
    response = page(visit, "sign_in", refusal=None)
    is_new = COOKIE not in visit.request.cookies  # setting it again would cut a lasting one short
    return _with_cookie(response, visit, visit.token) if is_new else response


@router.post("/sign-in")
@public
async def sign_in(visit: Visiting, next: str = HOME) -> Response:
    key, link = (visit.form.pop(name, "").strip() for name in ("key", "link"))
    if link and (begun := await run_in_threadpool(sessions.begin_by_link, link)):
        token, kind = begun
    elif not link and (caller := await holder_of(key, visit.request)):
        token = await run_in_threadpool(sessions.begin, key, is_admin=caller.tenant_id is None)
        kind = "brief"
    else:
        return page(visit, "sign_in", status=403, refusal="link" if link else "key")
    await run_in_threadpool(sessions.end, visit.token)
    return _with_cookie(see(next if next.startswith(f"{HOME}/") else HOME), visit, token, kind)


@router.post("/sign-out")
def sign_out(visit: Visiting) -> Response:
    sessions.end(visit.token)
    return _with_cookie(see(f"{HOME}/sign-in"), visit, sessions.new_token())


@router.get("/public-address")
def explain_public_address(visit: Visiting) -> Response:
    return page(visit, "settings/public_address")


@router.get("/language")
@public
def switch_language(to: str, next: str = HOME) -> Response:
    response = see(next if next.startswith(f"{HOME}/") else HOME)
    if to in language.LANGUAGES:
        response.set_cookie(language.COOKIE, to, max_age=_YEAR, path=HOME, samesite="lax")
    return response


@router.get("/console.{kind}")
@public
def static_file(kind: Literal["css", "js", "svg"]) -> Response:
    cached = {"Cache-Control": "max-age=300"}
    return FileResponse(_STATIC / f"console.{kind}", media_type=_MEDIA_TYPES[kind], headers=cached)


def _with_cookie(
    response: Response, visit: Visit, token: str, kind: sessions.Kind = "brief"
) -> Response:
    url, headers = visit.request.url, visit.request.headers
    page_scheme = headers.get("Origin", "").partition(":")[0]  # known whatever the proxy sends
    schemes = (url.scheme, headers.get("X-Forwarded-Proto"), page_scheme)
    seconds = int(sessions.LIFETIMES[kind].total_seconds()) if kind == "lasting" else None
    response.set_cookie(
        COOKIE, token, seconds, path=HOME, httponly=True, samesite="lax", secure="https" in schemes
    )
    return response
