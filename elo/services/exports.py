"""Leads and appointments as CSV, read and written a page at a time."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Any, Literal
from zoneinfo import ZoneInfo

from babel.numbers import get_decimal_symbol

from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import is_filled, value_at
from elo.domain.prices.price_list import Price
from elo.domain.scheduling.opening import whole_days
from elo.domain.scheduling.orders import FIRST_DAY, LAST_DAY
from elo.domain.text.display import for_people
from elo.domain.text.spreadsheets import csv_pieces
from elo.domain.values import Json
from elo.services import leads
from elo.store.appointments import listing
from elo.store.database import snapshot

Sheet = Literal["leads", "appointments"]
Delimiter = Literal[",", ";"]
Rows = Iterator[list[object]]

_PAGE = 200


def rows_of(tenant: Tenant, sheet: Sheet, first: date | None, last: date | None) -> Rows:
    """The first row has the columns' codes."""
    return (_leads if sheet == "leads" else _appointments)(tenant, first, last)


def as_csv(tenant: Tenant, rows: Rows, delimiter: Delimiter | None) -> Iterator[str]:
    """With no delimiter given, the one that spreadsheets expect in the tenant's first language."""
    has_decimal_comma = get_decimal_symbol(tenant.language(None)) == ","
    return csv_pieces(rows, delimiter or (";" if has_decimal_comma else ","))


def _leads(tenant: Tenant, first: date | None, last: date | None) -> Rows:
    """A lead is a customer's request in which some lasting fact is known."""
    paths = _lasting_paths(tenant)
    yield ["dialog_id", "client_id", "channel", "begun", "updated", "stage", "mode", *paths]
    for row in leads.begun_between(tenant, first, last):
        if any(is_filled(value_at(row.context, path)) for path in paths):
            yield [
                *(row.dialog_id, row.client_id, row.channel),
                *(_moment(tenant, row.created_at), _moment(tenant, row.updated_at)),
                *(row.current_stage, row.mode),
                *_facts(tenant, row.context, paths),
            ]


def _appointments(tenant: Tenant, first: date | None, last: date | None) -> Rows:
    form = form_of(tenant)
    outdated = (*form.moment, form.name, form.phone) if form else ()  # by a move or a correction
    paths = [path for path in _lasting_paths(tenant) if path not in outdated]
    plain = ["status", "service", "resources", "name", "phone", "notes", "is_confirmed"]
    yield [
        "id",
        "dialog_id",
        "start",
        "end",
        *plain,
        *paths,
        "price",
        "for_whom",
        "reason",
        "needs_attention",
    ]
    days = whole_days(first or FIRST_DAY, last or LAST_DAY, ZoneInfo(tenant.settings.timezone))
    after = None
    while True:
        with snapshot() as tx:
            visits = listing.visits(tx, tenant, days, limit=_PAGE, after=after)
        for visit in visits:
            yield [
                *(str(visit.id), visit.dialog_id),
                *(_moment(tenant, visit.start), _moment(tenant, visit.end)),
                *(_cell(tenant, getattr(visit, name)) for name in plain),
                *_facts(tenant, visit.facts, paths),
                *(_price(visit.price), visit.for_whom, visit.reason, visit.needs_attention),
            ]
        if len(visits) < _PAGE:
            return
        after = visits[-1].start, visits[-1].id


def _lasting_paths(tenant: Tenant) -> list[str]:
    """Those that the funnel asks for come first, in its order."""
    asked = [field.path for stage in tenant.funnel.stages for field in stage.fields]
    lasting = [path for path in tenant.fields if path not in tenant.fleeting]
    return [path for path in dict.fromkeys([*asked, *lasting]) if path in lasting]


def _facts(tenant: Tenant, context: Json, paths: list[str]) -> list[object]:
    return [_cell(tenant, value_at(context, path)) for path in paths]


def _cell(tenant: Tenant, value: Any) -> object:
    if isinstance(value, list | tuple):
        return ", ".join(str(_cell(tenant, each)) for each in value)
    return for_people(value, tenant.language(None)) if isinstance(value, dict | bool) else value


def _price(price: Price | None) -> object:
    """An exact price is a number, so that a column of them can be summed."""
    if not price or price.low == price.high:
        return price and price.low
    return f"{price.low:.15g}+" if price.high is None else f"{price.low:.15g} – {price.high:.15g}"


def _moment(tenant: Tenant, moment: datetime) -> str:
    """The one form that spreadsheets take for a time in every language."""
    return f"{tenant.local(moment):%Y-%m-%d %H:%M}"
