"""The script, a business's own chat page, and the page of samples."""

from pathlib import Path
from uuid import UUID

from babel import negotiate_locale
from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from jinja2 import Environment, FileSystemLoader

from elo.domain.text.languages import OWN_LANGUAGE
from elo.store.catalog import tenants
from elo.web.chat.gate import may_see_sample
from elo.web.chat.visitors import title_of
from elo.web.errors import HttpError

router = APIRouter(prefix="/chat")

SCRIPT = Path(__file__).with_name("widget.js")
_templates = Environment(loader=FileSystemLoader(SCRIPT.parent), autoescape=True)
_POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'"
_PAGE_HEADERS = {
    "Content-Security-Policy": f"{_POLICY}; frame-ancestors 'none'",  # a frame would evade origins
    "Cache-Control": "no-store",
}


@router.get("/widget.js")
async def script() -> Response:
    headers = {"Cache-Control": "max-age=600", "Cross-Origin-Resource-Policy": "cross-origin"}
    return FileResponse(SCRIPT, media_type="text/javascript; charset=utf-8", headers=headers)


@router.get("/sample")
def sample(request: Request, tenant: str = "", language: str = OWN_LANGUAGE) -> Response:
    """It names only the tenants that have asked for it."""
    if not may_see_sample(request):
        raise HttpError(404, None, "the sample page is off here; ELO_SAMPLE_PAGE=public opens it")
    shown = [each for each in tenants.all().values() if each.settings.sample_page]
    shown.sort(key=lambda each: each.settings.id)
    chosen = next((each for each in shown if each.name == tenant), shown[0] if shown else None)
    content = _templates.get_template("sample.html").render(
        tenants=shown, chosen=chosen, language=language
    )
    return HTMLResponse(content, headers={"Content-Security-Policy": _POLICY})


@router.get("/{tenant_id:uuid}")
def own_page(request: Request, tenant_id: UUID) -> Response:
    """Serves the chat as a whole page. A tenant without one looks like no tenant at all."""
    tenant = tenants.all().get(tenant_id)
    if not (tenant and (web := tenant.settings.channels.web) and web.page):
        return HTMLResponse(_templates.get_template("no_page.html").render(), 404, _PAGE_HEADERS)
    offered = [tag.strip()[:2] for tag in request.headers.get("Accept-Language", "").split(",")]
    content = _templates.get_template("page.html").render(
        tenant=tenant,
        web=web,
        name=title_of(tenant),
        language=tenant.language(negotiate_locale(offered, tenant.settings.languages)),
    )
    return HTMLResponse(content, headers=_PAGE_HEADERS)
