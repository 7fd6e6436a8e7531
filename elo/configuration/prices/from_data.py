"""Turns the prices in a tenant's `data` into a price list, so that funnels know only lists."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from elo.domain.catalog.tenant import Tenant
from elo.domain.prices.price_list import Price, PriceList, Row, Service, key_of
from elo.domain.text.templates import ANY_LANGUAGE


def price_list_of(
    tenant: Tenant, key: str, prices: Mapping[str, Any], currency: str, *, are_starts: bool
) -> PriceList:
    """Reads `{service: amount}`, or `{service: {a fact's value or "any": amount}}`."""
    field = tenant.service_fields[0]
    asked = [each.path for stage in tenant.funnel.stages for each in stage.fields]
    offers = [stage for stage in tenant.funnel.stages if field in stage.depends_on]
    deciding = {path for stage in offers[:1] for path in stage.depends_on}
    facts = [path for path in reversed(asked) if path in deciding - {*tenant.service_fields}]
    kind, name = tenant.fields[field]
    services = {
        code: Service(names=tenant.details[field].names.get(code, {ANY_LANGUAGE: code}), rows=rows)
        for code in prices
        if code in kind.properties[name].get("enum", ())
        and (rows := tuple(_rows(prices[code], facts, are_starts)))
    }
    return PriceList(file=f"data.{key}", is_from_data=True, currency=currency, services=services)


def _rows(entry: Any, facts: Sequence[str], are_starts: bool) -> Iterator[Row]:
    """Yields a service's rows. A key does not say which fact it is of, so each fact gets one."""
    written = entry if isinstance(entry, Mapping) else {"any": entry}
    prices = {
        key_of(key): Price(low=amount, high=None if are_starts else amount)
        for key, amount in written.items()
        if isinstance(amount, int | float) and (amount or are_starts)
    }
    for path in facts:
        yield from (Row(when={path: (key,)}, price=prices[key]) for key in prices if key != "any")
    if "any" in prices:
        yield Row(price=prices["any"])
