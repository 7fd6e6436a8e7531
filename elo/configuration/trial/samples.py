"""Makes up contexts that a tenant's customers could bring about, to try templates on."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice, product
from typing import Any

from elo.domain.catalog.context_types import ContextType
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import touches, with_value
from elo.domain.values import Json

NOW = datetime(2030, 3, 4, tzinfo=UTC)
ANY_TEXT = "(any text)"
DAYS = [(NOW + timedelta(days=n)).date().isoformat() for n in range(1, 8)]
TIMES = [f"{hour % 24:02}:{minute:02}" for hour in range(10, 34) for minute in (0, 30)]

_MOST_CONTEXTS = 400  # for one template
_MOST_VALUES, _MOST_KEYS = 100, 1_000  # of one field
_GUESSES: dict[str, list[Any]] = {
    "string": [ANY_TEXT, "+14155550134"],
    "integer": [2, 10, 100, 2020],
    "number": [2, 10, 100, 2020],
}


class Samples:
    def __init__(self, tenant: Tenant) -> None:
        self.values = {
            path: values
            for path, (kind, field) in tenant.fields.items()
            if (values := _values_of(kind, field))
        }
        self.base: Json = {}
        for path, values in self.values.items():
            self.base = with_value(self.base, path, values[0])

    def over(self, paths: Iterable[str], base: Json | None = None) -> Iterator[Json]:
        """Yields each value of each field among the paths, and then their combinations.

        Of a long list, such as a price list's services, the first values stand for the rest,
        unless the tenant's data is read, which may lack an entry for any of them.
        """
        read, base = set(paths), self.base if base is None else base
        most = _MOST_KEYS if touches("data", read) else _MOST_VALUES
        varied = {p: own[:most] for p, own in self.values.items() if own[1:] and touches(p, read)}
        yield base
        for path, values in varied.items():
            yield from (with_value(base, path, value) for value in values[1:])
        listed = {path: each for path, each in varied.items() if each not in (DAYS, TIMES)}
        for chosen in islice(product(*listed.values()), _MOST_CONTEXTS if len(listed) > 1 else 0):
            context = base
            for path, value in zip(listed, chosen, strict=True):
                context = with_value(context, path, value)
            yield context


def _values_of(kind: ContextType, field: str) -> list[Any]:
    """Returns all of a field's listed values, or else one that fits its schema."""
    schema = kind.properties[field]
    if not isinstance(schema, dict):
        return []
    if "enum" in schema or schema.get("type") == "boolean":
        return [each for each in schema.get("enum", (True, False)) if each is not None]
    if isinstance(items := schema.get("items"), dict) and "enum" in items:
        return [None, *([each] for each in items["enum"][:2])]
    for series in (DAYS, TIMES) if kind.schema_fault(field, ANY_TEXT) else ():
        if not kind.schema_fault(field, series[0]):
            return series
    guesses = [*_GUESSES.get(str(schema.get("type")), ()), schema.get("minimum")]
    return [each for each in guesses if each is not None and not kind.schema_fault(field, each)][:1]
