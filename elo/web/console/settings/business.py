"""The business's name and time zone, and the chat window on its sites."""

from functools import cache
from typing import NamedTuple
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from fastapi import Request, Response

from elo.domain.catalog.channels import Web
from elo.domain.catalog.tenant import Tenant
from elo.domain.hosts import is_loopback
from elo.domain.incoming import Refused
from elo.domain.text.translatable import Translatable
from elo.web.console.language import _
from elo.web.console.pages import page, see
from elo.web.console.routing import owners_router
from elo.web.console.settings.edits import Editing, blaming

router = owners_router()

LONGEST_NAME = 100
BLAME = blaming(name="name", timezone="timezone", colour="colour", origins="sites")


@router.get("/{tenant}/settings")
def show_business(edit: Editing) -> Response:
    return page(
        edit.visit,
        "settings/business",
        state=_state_of(edit.tenant),
        zones=time_zones(),
        tag=script_tag(edit.tenant, edit.visit.request),
    )


@router.post("/{tenant}/settings")
def change_business(edit: Editing) -> Response:
    edit.require_seen(old := _state_of(edit.tenant))
    new = {
        "name": name_in(edit.text("name")) if old["name"] or edit.text("name") else "",
        "timezone": edit.text("timezone") or old["timezone"],
        "colour": edit.text("colour") or old["colour"],
        "origins": sites_in(edit.text("sites")),
    }
    changed = {key: value for key, value in new.items() if value != old[key]}
    if "name" in changed:
        edit.draft.put(("data", "name"), changed["name"])
    if "timezone" in changed:
        edit.draft.put(("timezone",), changed.pop("timezone"))
    if changed and not edit.tenant.settings.channels.web:
        changed["origins"] = new["origins"]  # which a chat must list, even if there are none
    for key, value in changed.items():
        edit.draft.put(("channels", "web", key), value)
    edit.save(Translatable("changed the business's details"), BLAME)
    return see(f"{edit.visit.base}/settings")


def name_in(typed: str) -> str:
    if not (name := " ".join(typed.split())):
        raise Refused("name", _("this cannot be left empty"))
    if len(name) > LONGEST_NAME:
        cause = _("this is longer than %(max_length)s characters", max_length=LONGEST_NAME)
        raise Refused("name", cause)
    return name


def sites_in(typed: str) -> list[str]:
    sites = typed.replace(",", " ").split()
    return [site if "://" in site else f"https://{site}" for site in sites]


class ScriptTag(NamedTuple):
    text: str
    is_local: bool  # its address leads no visitor here


def script_tag(tenant: Tenant, request: Request) -> ScriptTag:
    address = (tenant.settings.public_url or str(request.base_url)).rstrip("/")
    text = f'<script src="{address}/chat/widget.js" data-tenant="{tenant.id}" async></script>'
    return ScriptTag(text, is_loopback(urlsplit(address).hostname or ""))


@cache
def time_zones() -> list[str]:
    places = (zone for zone in available_timezones() if "/" in zone and zone[:4] != "Etc/")
    return ["UTC", *sorted(places)]


def _state_of(tenant: Tenant) -> dict[str, object]:
    web = tenant.settings.web_chat or Web(origins=())
    return {
        "name": tenant.title,
        "timezone": tenant.settings.timezone,
        "colour": web.colour.lower(),
        "origins": [*web.origins],
    }
