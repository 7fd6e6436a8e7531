"""The script, and a page that shows it at work."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from jinja2 import Template

from elo.domain.text.languages import OWN_LANGUAGE
from elo.store.catalog import tenants
from elo.web.chat.gate import may_see_sample
from elo.web.errors import HttpError

router = APIRouter(prefix="/chat")

SCRIPT = Path(__file__).with_name("widget.js")
_POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'"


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
    page = Template(SCRIPT.with_name("sample.html").read_text("utf-8"), autoescape=True)
    content = page.render(tenants=shown, chosen=chosen, language=language)
    return HTMLResponse(content, headers={"Content-Security-Policy": _POLICY})
