"""Templates into responses."""

from hashlib import sha256
from typing import Any

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from elo.services.acting import stamp
from elo.web.console import language
from elo.web.console.filters import FILTERS
from elo.web.console.visits import HOME, Visit, base_of


def page(visit: Visit, template: str, *, status: int = 200, **names: Any) -> Response:
    """A page that the browser's polling already has is not sent again."""
    html = _templates.get_template(f"{template}.html").render(
        visit=visit, tenant=visit.tenant, base=visit.base, **names
    )
    lasting = html.replace(visit.drawing, "").encode(errors="replace")
    headers = {"ETag": f'"{sha256(lasting).hexdigest()[:32]}"'}
    if status == 200 and visit.request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return HTMLResponse(html.encode(errors="replace"), status, headers)


def see(url: str) -> Response:
    return RedirectResponse(url, 303)


_templates = Environment(
    loader=PackageLoader(__package__),
    extensions=["jinja2.ext.i18n"],
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.policies["ext.i18n.trimmed"] = True
_templates.install_gettext_callables(language.gettext, language.ngettext, newstyle=True)  # type: ignore[attr-defined]
_templates.globals |= {
    "home": HOME,
    "base_of": base_of,
    "stamp": stamp,
    "weekdays": language.weekdays,
    "spoken": language.language,
    "languages": language.LANGUAGES,
}
_templates.filters |= FILTERS
