"""Where customers find a business's chat: its page, that page's QR code, and the script tag."""

from contextlib import suppress
from io import BytesIO
from ipaddress import ip_address
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import segno
from fastapi import Request, Response

from elo.channels.web.channel import page_url, script_tag
from elo.domain.catalog.tenant import Tenant
from elo.domain.hosts import is_loopback
from elo.settings import settings
from elo.store.database import NotFound
from elo.web.console.language import _
from elo.web.console.routing import owners_router
from elo.web.console.visits import ItsTenant, Visiting

router = owners_router()

Reach = Literal["this computer", "this network", "anywhere"]


class ChatLinks(NamedTuple):
    page: str | None
    script_tag: str
    reach: Reach


def links_of(tenant: Tenant, request: Request) -> ChatLinks:
    address = address_for_others(tenant, request)
    has_page = (web := tenant.settings.channels.web) and web.page
    page = page_url(address, tenant.id) if has_page else None
    return ChatLinks(page, script_tag(address, tenant.id), _reach(address))


def address_for_others(tenant: Tenant, request: Request) -> str:
    """Takes the first address that leads somebody else here, if elo knows of one."""
    known = (tenant.settings.public_url, str(request.base_url), settings().console_url)
    addresses = [each.rstrip("/") for each in known if each]
    return next((each for each in addresses if _reach(each) != "this computer"), addresses[0])


@router.get("/{tenant}/settings/qr-code.png")
def draw_qr_code(visit: Visiting, tenant: ItsTenant) -> Response:
    if not (page := links_of(tenant, visit.request).page):
        raise NotFound("tenant", _("The chat page is switched off."))
    segno.make_qr(page, error="m").save(picture := BytesIO(), kind="png", scale=24)
    return Response(picture.getvalue(), media_type="image/png")


def _reach(address: str) -> Reach:
    if is_loopback(host := urlsplit(address).hostname or "") or host in ("0.0.0.0", "::"):
        return "this computer"
    with suppress(ValueError):
        return "anywhere" if ip_address(host).is_global else "this network"
    return "this network" if host.endswith(".local") else "anywhere"
