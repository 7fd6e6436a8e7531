"""A tenant's price list, read into the catalog so that workers need no file."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from elo.configuration import files, tables
from elo.configuration.prices.amounts import currency_of
from elo.configuration.prices.doubts import doubts_about
from elo.configuration.prices.table import Table
from elo.configuration.yaml_files import ConfigError, Mistake, Tree
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.tenant import Tenant
from elo.domain.prices.price_list import STAFF, PriceList, key_of
from elo.domain.scheduling.parsing import DAY
from elo.domain.scheduling.schedule import Schedule


@contextmanager
def schedules_set_aside(tree: Tree) -> Iterator[None]:
    """A schedule may name the list's services, so it can be checked only once they are read."""
    tenants = [each for each in tree.values["tenants"].values() if isinstance(each, dict)]
    aside = [(t, t.pop("schedule")) for t in tenants if t.get("price_list") and t.get("schedule")]
    yield
    for tenant, schedule in aside:
        tenant["schedule"] = schedule


def settle(tree: Tree, catalog: Catalog) -> None:
    for name, settings in catalog.tenants.items():
        with suppress(ValidationError):  # told with the tenant's other faults
            tenant, written = Tenant.of(catalog, name), tree.values["tenants"][name]
            if settings.price_list:
                staff = _staff_alone(written.get("schedule"))
                table = _table_of(tree, tenant, settings.price_list.file, staff)
                read = {
                    "currency": table.currency,
                    "services": table.services,
                    "facts": table.own_facts,
                }
                written["price_list"] = settings.price_list.model_copy(update=read)
                if isinstance(written.get("schedule"), dict):
                    _add_services(
                        written["schedule"], written["price_list"], [*staff.staff] if staff else []
                    )
            elif needy := [
                path for path in tenant.service_fields[:1] if not _is_listed(tenant, path)
            ]:
                cause = f"is missing, and {needy[0]} takes its values from it"
                raise ConfigError(tree.mistake(("tenants", name, "price_list"), cause))


def warnings_in(tree: Tree, catalog: Catalog) -> Iterator[Mistake]:
    for name, settings in catalog.tenants.items():
        listed = settings.price_list
        if listed and listed.is_from_data:
            key = listed.file.removeprefix("data.")
            for code in settings.data[key].keys() - listed.services.keys():
                place = ("tenants", name, "data", key, code)
                yield tree.mistake(place, "is never quoted: it is no service, or has no price")
        elif settings.price_list:
            table = _table_of(tree, Tenant.of(catalog, name), settings.price_list.file)
            yield from doubts_about(table)


def _table_of(tree: Tree, tenant: Tenant, written: str, staff: Schedule | None = None) -> Table:
    place, path = ("tenants", tenant.name), Path(written.replace("\\", "/"))
    cause = None
    if path.suffix.lower() not in tables.SUFFIXES:
        cause = f"{path} must be saved as one of {', '.join(tables.SUFFIXES)}"
    elif path.is_absolute() or ".." in path.parts:
        cause = f"{path} must be inside the configuration folder, and named from there"
    elif not (currency := {k.lower(): v for k, v in tenant.settings.data.items()}.get("currency")):
        cause = "needs the currency under `data`, such as `currency: USD`"
    if cause:
        raise ConfigError(tree.mistake((*place, "price_list"), cause))
    try:
        code = currency_of(currency)
    except ValueError as error:
        raise ConfigError(tree.mistake((*place, "data", "currency"), str(error))) from None
    if not files.is_file(tree.root / path):
        cause = f"{path} is not a file in {tree.root}"
        raise ConfigError(tree.mistake((*place, "price_list"), cause))
    return Table(tree.root / path, tenant, code, staff)


def _staff_alone(schedule: object) -> Schedule | None:
    """Returns a schedule with nothing but the names of the written one's staff."""
    staff = _at(schedule, "staff")
    if isinstance(staff, dict):
        staff = {key: {"name": _at(own, "name")} for key, own in staff.items()}
    with suppress(ValidationError):  # told with the schedule's other faults
        return Schedule.model_validate({"hours": "24h", "staff": staff})
    return None


def _at(written: object, key: str) -> object:
    entries = written.items() if isinstance(written, dict) else ()
    return next((value for name, value in entries if str(name).strip().lower() == key), None)


def _is_listed(tenant: Tenant, path: str) -> bool:
    kind, field = tenant.fields[path]
    return "enum" in kind.properties[field]


def _add_services(schedule: dict[str, Any], price_list: PriceList, staff: list[str]) -> None:
    """What the schedule says of a service itself wins. Of several lengths, the longest is kept."""
    own = schedule.get("services") or {}
    every = price_list.services.values()
    has_terms = any(e.due_again_days or e.staff or any(r.minutes for r in e.rows) for e in every)
    if not isinstance(own, dict) or not (own or has_terms):
        return
    keys = {key.strip().lower(): key for key in own}
    for code, service in price_list.services.items():
        entry = own.get(key := keys.get(code, code)) or {}
        entry = entry if isinstance(entry, dict) else {"length": entry}
        minutes = max(row.minutes or 0 for row in service.rows)
        listed: dict[str, object] = {"name": service.names}
        if 0 < minutes <= DAY:
            listed["length"] = f"{minutes}m"
        if service.due_again_days:
            listed["due_again"] = f"{service.due_again_days} days"
        if all(STAFF in row.when for row in service.rows):
            listed["staff"] = [who for who in staff if key_of(who) in service.staff]
        own[key] = {k: v for k, v in listed.items() if k not in map(str.lower, entry)} | entry
    schedule["services"] = own
