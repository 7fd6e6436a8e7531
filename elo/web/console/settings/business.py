"""The business's name and time zone, and its web chat."""

from functools import cache
from zoneinfo import available_timezones

from fastapi import Response

from elo.domain.catalog.channels import Web, origin_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Refused
from elo.domain.text.translatable import Translatable
from elo.web.console.faults import Checks
from elo.web.console.language import _
from elo.web.console.pages import page, see
from elo.web.console.routing import owners_router
from elo.web.console.settings.chat_links import links_of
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
        links=links_of(edit.tenant, edit.visit.request),
    )


@router.post("/{tenant}/settings")
def change_business(edit: Editing) -> Response:
    edit.require_seen(old := _state_of(edit.tenant))
    checks = Checks()
    with checks.part():
        name = name_in(edit.text("name")) if old["name"] or edit.text("name") else ""
    with checks.part():
        sites = sites_in(edit.text("sites"))
    checks.require_passed()
    new = {
        "name": name,
        "timezone": edit.text("timezone") or old["timezone"],
        "colour": edit.text("colour") or old["colour"],
        "origins": sites,
        "page": "page" in edit.form,
    }
    changed = {key: value for key, value in new.items() if value != old[key]}
    if "name" in changed:
        edit.draft.put(("data", "name"), changed["name"])
    if "timezone" in changed:
        edit.draft.put(("timezone",), changed.pop("timezone"))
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
    return [_site_in(each) for each in typed.replace(",", " ").split()]


def _site_in(typed: str) -> str:
    try:
        return origin_of(typed if "://" in typed else f"https://{typed}")
    except ValueError:
        cause = _(
            "“%(typed)s” is not a site; write one such as salon.example.com", typed=typed[:80]
        )
        raise Refused("sites", cause) from None


@cache
def time_zones() -> list[str]:
    places = (zone for zone in available_timezones() if "/" in zone and zone[:4] != "Etc/")
    return ["UTC", *sorted(places)]


def _state_of(tenant: Tenant) -> dict[str, object]:
    web = tenant.settings.web_chat or Web()
    return {
        "name": tenant.title,
        "timezone": tenant.settings.timezone,
        "colour": web.colour.lower(),
        "origins": [*web.origins],
        "page": web.page,
    }
