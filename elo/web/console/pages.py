"""Templates into responses, and the filters that the templates use."""

import json
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from elo.domain.facts.entities import Usage
from elo.services.acting import stamp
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


def day_and_time(moment: datetime) -> str:
    return f"{moment:%a} {moment.day} {moment:%b, %H:%M}"


@pass_context
def _when(context: Context, moment: datetime) -> str:
    """On the tenant's clock, and with no more of the date than differs from today's."""
    tenant = context["tenant"]
    local, now = (
        tenant.local(each) if tenant else each.astimezone(UTC)
        for each in (moment, datetime.now(UTC))
    )
    if local.date() == now.date():
        return f"{local:%H:%M}"
    year = "" if local.year == now.year else f" {local.year}"
    return f"{local.day} {local:%b}{year}, {local:%H:%M}"


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _spent(usage: Usage) -> str:
    if not usage.calls:
        return "no model calls"
    tokens = usage.prompt_tokens + usage.completion_tokens
    cost = f"${usage.cost:.6f}".rstrip("0").rstrip(".") if usage.cost else "no cost reported"
    return f"{_counted(usage.calls, 'model call')}, {_counted(tokens, 'token')}, {cost}"


_templates = Environment(
    loader=PackageLoader(__package__),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals |= {"home": HOME, "base_of": base_of, "stamp": stamp}
_templates.filters |= {
    "when": _when,
    "day_and_time": lambda iso: day_and_time(datetime.fromisoformat(iso)),
    "capital": lambda words: words[:1].upper() + words[1:],
    "counted": _counted,
    "spent": _spent,
    "spaced": lambda code: code.replace("_", " "),
    "percent": lambda share: f"{share:.0%}",
    "as_json": lambda value: json.dumps(value, ensure_ascii=False, indent=2),
}
