"""The headings that one tenant's price list may have."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import product

from elo.configuration.prices.amounts import signs_of
from elo.configuration.prices.cells import words
from elo.configuration.tables import Columns
from elo.domain.catalog.tenant import Tenant
from elo.domain.text.words import fold
from elo.extraction import languages

LENGTH_UNITS = {"length": None, "minutes": "m", "hours": "h"}

_JOINED = ("{} {}", "{} ({})", "{}, {}", "{}_{}", "{} in {}", "{}, {}.", "{} ({}.)", "{} в {}")


def name_column(language: str) -> str:
    return f"name {language}"


def required_columns(currency: str) -> Columns:
    """A price's heading may go on with "from" and the currency, in too many ways to list."""
    prices, additions = (
        "|".join(re.escape(fold(word)) for word in each)
        for each in (words("columns", "price"), [*words("from"), *signs_of(currency)])
    )
    price = re.compile(rf"(?:{prices})(?:[ ,_(]+(?:in |в )?(?:{additions})\.?\)?){{0,2}}")
    return {"service": words("columns", "service"), "price": price}


def optional_columns(tenant: Tenant) -> dict[str, list[str]]:
    lengths, tables = words("columns", "length"), languages.data("price_table")
    columns = {name: [*words("columns", name)] for name in ("code", "words", "length", "due_again")}
    for name, unit in (("minutes", "m"), ("hours", "h")):
        columns[name] = [*words("units", unit), *_joined(lengths, words("units", unit))]
    for language in tenant.settings.languages:
        called = tables.get(language, {}).get("language", [language])
        columns[name_column(language)] = [*called, *_joined(words("columns", "service"), called)]
        columns[f"words {language}"] = _joined(words("columns", "words"), called)
    return columns


def fact_columns(tenant: Tenant) -> dict[str, list[str]]:
    """A field goes by its path, its own name or its label. One that is asked later comes later."""
    asked = [field.path for stage in tenant.funnel.stages for field in stage.fields]
    listed = tenant.settings.price_list.facts if tenant.settings.price_list else {}
    paths = [
        path
        for path in dict.fromkeys([*asked, *tenant.fields])
        if path in tenant.fields.keys() - tenant.fleeting - {*tenant.service_fields, *listed}
    ]
    short = {
        path: {
            path.rpartition(".")[2],
            *map(str.lower, (tenant.details[path].label or {}).values()),
        }
        for path in paths
    }
    uses = Counter(name for names in short.values() for name in names)
    for column in ("service", "price", "code", "words", "length"):
        uses.update(words("columns", column))
    uses.update([*words("units", "m"), *words("units", "h")])
    return {path: [name for name in short[path] if uses[name] == 1] for path in paths}


def _joined(headings: Iterable[str], additions: Iterable[str]) -> list[str]:
    return [form.format(*parts) for parts in product(headings, additions) for form in _JOINED]
