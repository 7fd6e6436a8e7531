"""Reads a tenant's `data` as its vertical means it: `8am` as a time, `$60` as a price.

A level declares types under `data_types`. Where none does, a filter shows the type: what goes
through `money` is a price.
"""

import re
from collections.abc import Iterator
from datetime import timedelta
from functools import lru_cache
from typing import Any

from babel.numbers import get_currency_precision
from jinja2 import nodes

from elo.configuration.prices import from_data
from elo.configuration.prices.amounts import (
    Ambiguous,
    amount_of,
    checked,
    could_be_thousands,
    currency_of,
)
from elo.configuration.references import Faults
from elo.configuration.templates import PlacedTemplate, templates_of
from elo.configuration.yaml_files import Place, Tree
from elo.domain.catalog.levels import Catalog, DataType
from elo.domain.catalog.tenant import Tenant, layers_of
from elo.domain.scheduling.parsing import clock_of, length_of, minutes_of, weekdays_of
from elo.domain.scheduling.schedule import Schedule
from elo.domain.text.templates import parsed, paths_in_template

Pattern = tuple[str, ...]

_BY_FILTER: dict[str, DataType] = {"money": "price", "prices_of": "price", "clock": "time"}
_PRICE_LISTS = ("price_list", "starting_prices")
_OF_EITHER_HALF = re.compile(r"[1-9]([:.]\d\d)?|1[0-2]")


def settle(tree: Tree, catalog: Catalog) -> Faults:
    """Rewrites each tenant's data in the tree."""
    for name, settings in catalog.tenants.items():
        declared = {
            tuple(path.split(".")): kind
            for _, _, layer in layers_of(catalog, settings.vertical)
            for path, kind in layer.data_types.items()
        }
        texts = templates_of(tenant := Tenant.of(catalog, name))
        shown = dict(each for text in texts for each in _shown_by(text.template))
        _add_hours(tree.values["tenants"][name], settings.schedule, texts)
        reader = _Reader(tree, name)
        for pattern, kind in sorted((shown | declared).items(), key=lambda e: e[1] != "currency"):
            read_as = "price" if kind in _PRICE_LISTS else kind
            yield from reader.settle(pattern, read_as, is_declared=pattern in declared)
            if kind in _PRICE_LISTS and tenant.service_fields and not settings.price_list:
                yield from reader.make_price_list(tenant, pattern[0], kind)
    for layer in (
        tree.values["global"],
        *tree.values.get("domains", {}).values(),
        *tree.values.get("verticals", {}).values(),
    ):
        layer.pop("data_types", None)


def _add_hours(
    tenant: dict[str, Any], schedule: Schedule | None, texts: list[PlacedTemplate]
) -> None:
    """Copies the schedule's hours into the data, if a text tells them and open days are alike."""
    told = {path for text in texts if not text.field for path in paths_in_template(text.template)}
    days = {day for day in schedule.hours if day} if schedule else set()
    given = {key.lower() for key in tenant.get("data", {})}
    if not schedule or given & {"opens", "closes"} or not told & {"data.opens", "data.closes"}:
        return
    if len(days) == 1 and len(spans := days.pop()) == 1:
        data = tenant.setdefault("data", {})
        data["opens"], data["closes"] = str(spans[0]).split("-")
        if "closed_weekdays" not in given:
            data["closed_weekdays"] = [n for n, day in enumerate(schedule.hours, 1) if not day]


class _Reader:
    def __init__(self, tree: Tree, tenant: str) -> None:
        self.tree, self.place = tree, ("tenants", tenant, "data")
        self.data = tree.values["tenants"][tenant].get("data", {})
        self.currency: str | None = None

    def settle(self, pattern: Pattern, kind: DataType, *, is_declared: bool) -> Faults:
        """Rewrites the values at a pattern. Where no type is declared, text may stay text."""
        for holder, place in list(self._matching(self.data, self.place, pattern, kind)):
            key = place[-1]
            if holder[key] is None and isinstance(holder, dict):
                del holder[key]
                continue
            try:
                holder[key] = self._read(kind, holder[key], self.tree.unquoted.get(place))
            except ValueError as error:
                if is_declared or kind == "weekdays" or isinstance(error, Ambiguous):
                    yield place, str(error)

    def make_price_list(self, tenant: Tenant, key: str, kind: DataType) -> Faults:
        if not isinstance(prices := self.data.get(key), dict):
            return
        if not self.currency:
            yield (*self.place, key), "needs the currency under `data`, such as `currency: USD`"
            return
        self.tree.values["tenants"][tenant.name]["price_list"] = from_data.price_list_of(
            tenant, key, prices, self.currency, are_starts=kind == "starting_prices"
        )

    def _matching(
        self, node: Any, place: Place, pattern: Pattern, kind: DataType
    ) -> Iterator[tuple[Any, Place]]:
        wanted, rest = pattern[0] if pattern else "*", pattern[1:]
        keys = range(len(node)) if isinstance(node, list) else [*node]
        for key in keys:
            if wanted != "*" and wanted not in node and str(key).lower() == wanted.lower():
                node[wanted] = node.pop(key)
                self.tree.rename((*place, key), wanted)
                key = wanted
            if wanted not in ("*", key):
                continue
            is_whole = not rest and kind == "weekdays" and isinstance(node[key], list)
            if isinstance(node[key], dict | list) and not is_whole:
                yield from self._matching(node[key], (*place, key), rest, kind)
            elif not rest:
                yield node, (*place, key)

    def _read(self, kind: DataType, value: Any, unquoted: str | None) -> Any:
        """Reads one value as its type. `unquoted` tells 8.30 from 8.3, and 1.200 from 1.2."""
        written = value if unquoted is None else unquoted
        match kind:
            case "currency":
                self.currency = currency_of(value)
                return self.currency
            case "price" if type(value) in (int, float) and not self._is_unclear(str(written)):
                return checked(value)
            case "price":
                return amount_of(written, self.currency, thousands=",")
            case "weekdays":
                return list(weekdays_of(value))
            case "minutes":
                is_bare = type(value) is int
                return length_of(f"{value}m" if is_bare else value) // timedelta(minutes=1)
            case "closing_time" if _OF_EITHER_HALF.fullmatch(str(written).strip()):
                raise ValueError(f'"{written}" could be by day or by night; add am or pm')
        return clock_of(minutes_of(written))

    def _is_unclear(self, number: str) -> bool:
        """Says whether 1.200 may be thousands. In dinars, with three decimals, it is not."""
        return could_be_thousands(number) and get_currency_precision(self.currency or "") < 3


@lru_cache(maxsize=32_768)
def _shown_by(template: str) -> tuple[tuple[Pattern, DataType], ...]:
    tree = parsed(template)
    uses: list[tuple[nodes.Node | None, DataType]] = []
    for use in tree.find_all(nodes.Filter):
        if use.name in _BY_FILTER:
            uses.append((use.node, _BY_FILTER[use.name]))
        if use.name == "money":
            uses += [(argument, "currency") for argument in use.args]
    for test in tree.find_all(nodes.Compare):
        if isinstance(test.expr, nodes.Filter) and test.expr.name == "weekday":
            uses += [(each.expr, "weekdays") for each in test.ops if each.op in ("in", "notin")]
    return tuple((pattern, kind) for node, kind in uses if (pattern := _pattern_of(node)))


def _pattern_of(node: nodes.Node | None) -> Pattern:
    """Returns a node's path in the data: `data.prices[service.type]` is `prices.*`."""
    keys: list[str] = []
    while isinstance(node, nodes.Getattr | nodes.Getitem):
        if isinstance(node, nodes.Getattr):
            keys.insert(0, node.attr)
        else:
            is_named = isinstance(node.arg, nodes.Const) and isinstance(node.arg.value, str)
            keys.insert(0, node.arg.value if is_named else "*")  # type: ignore[attr-defined]
        node = node.node
    return tuple(keys) if isinstance(node, nodes.Name) and node.name == "data" else ()
