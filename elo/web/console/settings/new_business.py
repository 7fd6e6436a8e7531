"""The administrator's form that adds a business on the `services` funnel."""

from itertools import count
from typing import Literal
from uuid import uuid4

from babel.core import get_global
from babel.numbers import get_territory_currencies
from fastapi import Response

from elo.configuration import knowledge, tables
from elo.configuration.editing.drafts import Draft
from elo.configuration.editing.grids import Column, Grid
from elo.configuration.editing.yaml_edits import BLANK
from elo.configuration.yaml_files import Mistake
from elo.domain.incoming import Incoming, Refused
from elo.domain.scheduling.parsing import week_of
from elo.services.acting import require_new
from elo.services.settings import editing
from elo.store.access import keys
from elo.store.catalog import tenants
from elo.web.console.faults import Checks
from elo.web.console.language import _, locale
from elo.web.console.pages import page
from elo.web.console.routing import owners_router
from elo.web.console.settings import answers, business, grid_fields, hours, hours_fields, prices
from elo.web.console.settings.chat_links import links_of
from elo.web.console.settings.edits import preview_then_save, proposed, slug_of, upload
from elo.web.console.settings.keys import sign_in_link
from elo.web.console.visits import Visit, Visiting

router = owners_router()

_PRICE_ROWS = 5
_USUAL_HOURS = week_of("mon-fri 9:00-18:00, sat 10:00-16:00")
_OTHER_PAGES = {"new-business", "dead-letters", "public-address", "sign-in", "sign-out", "language"}


class Basics(Incoming):
    languages: Literal["en", "ru", "en ru", "ru en"]
    timezone: str
    currency: str


@router.get("/new-business")
def ask_about_business(visit: Visiting) -> Response:
    visit.require_administrator()
    currencies = {
        code for each in map(str, locale().territories) for code in get_territory_currencies(each)
    }
    return page(
        visit,
        "settings/new_business",
        zones=business.time_zones(),
        currencies={code: locale().currencies.get(code, code) for code in sorted(currencies)},
        usual_currency=_usual_currency(),
        usual_hours=_USUAL_HOURS,
        shown=grid_fields.shown_of(_empty_price_list(), blank=_PRICE_ROWS),
        price_kinds=tables.SUFFIXES,
        kinds=knowledge.SUFFIXES,
    )


@router.post("/new-business")
def add_business(visit: Visiting) -> Response:
    """Answers with the playground itself, since nothing can tell the owner's key again."""
    visit.require_administrator()
    require_new(visit.act)
    draft, checks = editing.draft_of(_free_name(visit.form.get("name", "")))[1], Checks()
    draft.files[f"tenants/{draft.name}.yaml"] = f"id: {uuid4()}\nvertical: services\n".encode()
    _put_basics(visit, draft)
    price_list = policies = None
    with checks.part():
        draft.put(("data", "name"), name := business.name_in(visit.form.get("name", "")))
        draft.put(("channels", "web", "name"), name)
    with checks.part():
        if sites := business.sites_in(visit.form.get("sites", "")):
            draft.put(("channels", "web", "origins"), sites)
    with checks.part():
        price_list, rows = _add_price_list(visit, draft)
    with checks.part():
        _put_schedule(visit, draft)
    with checks.part():
        if policies := answers.add_policies(visit, draft):
            draft.put(("knowledge",), [policies])

    def blame(mistake: Mistake) -> str | None:
        if mistake.file.as_posix() == price_list:
            return rows.get(mistake.line, "prices")
        if mistake.file.as_posix() == policies:
            return "policies" if visit.file("policies") else "written"
        return "staff" if "staff" in mistake.place else business.BLAME(mistake)

    if price_list and not checks.are_passed:  # the files' mistakes are told in the same answer
        with checks.part():
            proposed(draft, blame)
    checks.require_passed()
    tenant = visit.tenant = preview_then_save(visit, None, draft, editing.ADDED, blame)
    key, text = keys.create(tenant.id, "The owner", is_owner=True)
    welcome = {
        "key": text,
        "sign_in": sign_in_link(visit, tenant, key),
        "links": links_of(tenant, visit.request),
    }
    response = page(visit, "playground", dialog=None, welcome=welcome)
    response.headers["Content-Location"] = f"{visit.base}/playground"
    return response


def _free_name(name: str) -> str:
    taken, slug = {each.name for each in tenants.all().values()} | _OTHER_PAGES, slug_of(name)
    names = (f"{slug or 'business'}{f'-{n}' if n > 1 else ''}" for n in count(1))
    return next(each for each in names if each not in taken)


def _put_basics(visit: Visit, draft: Draft) -> None:
    """The time zone's country says how its customers write phone numbers and dates."""
    basics = visit.filled(Basics)
    draft.put(("languages",), languages := basics.languages.split())
    draft.put(("timezone",), basics.timezone)
    zone = get_global("zone_aliases").get(basics.timezone, basics.timezone)
    if (region := get_global("zone_territories").get(zone, "")).isalpha():
        draft.put(("wording",), {languages[0]: {"region": region}})
    draft.put(("data",), {"currency": basics.currency})
    draft.put(("channels",), {"web": {"page": True}})


def _add_price_list(visit: Visit, draft: Draft) -> tuple[str, dict[int, str]]:
    """Returns its path and, if it was typed, a field for each of its lines."""
    rows = grid_fields.fill(typed := _empty_price_list(), visit.form, _PRICE_ROWS)
    if bool(sent := upload(visit, "prices", tables.SUFFIXES)) == bool(rows):
        raise Refused("prices", _("either choose a file, or type the services"))
    content, suffix = (sent[0], sent[2]) if sent else (typed.as_csv(), ".csv")
    draft.put(("price_list",), path := draft.write(content, suffix, None, f"prices/{draft.name}"))
    return path, rows


def _put_schedule(visit: Visit, draft: Draft) -> None:
    """Puts the usual hours first, so that the rest can be read if the typed ones are refused."""
    draft.put(("schedule",), {"hours": hours_fields.week_as_yaml(_USUAL_HOURS)})
    checks = Checks()
    with checks.part():
        if not (week := hours_fields.week_as_yaml(hours_fields.week_in(visit.form, "hours"))):
            raise Refused("hours-0", _("no day is open"))
    with checks.part():
        breaks = hours_fields.week_as_yaml(hours_fields.week_in(visit.form, "breaks"))
    with checks.part():
        typed = visit.form.get("staff", "").replace(",", "\n").splitlines()
        staff = [hours.name_in(each, "staff") for each in typed if each.strip()]
        if len({each.lower() for each in staff}) < len(staff):
            raise Refused("staff", _("somebody else has this name"))
    checks.require_passed()
    schedule = {
        "hours": week,
        "breaks": breaks,
        "notice": "1h",
        "reminders": ["1d"],
        "staff": dict.fromkeys(staff, BLANK) or None,
    }
    draft.put(("schedule",), schedule)


def _empty_price_list() -> Grid:
    columns = [Column("service", _("Service")), Column("price", _("Price")), prices.length_column()]
    (grid := Grid([], [])).add_header(columns)
    return grid


def _usual_currency() -> str:
    territory = locale().territory or {"ru": "RU"}.get(locale().language, "US")
    return next(iter(get_territory_currencies(territory)), "USD")
