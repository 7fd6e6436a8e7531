"""Refuses a JSON Schema that would take long to read, or for ever to apply."""

from collections.abc import Iterator
from typing import Any

from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from elo.domain.values import Json

MOST_PARTS = 1000  # schemas within the schema, and of those that apply to any one value
LONGEST_CHAIN = 30

_ON_THE_SAME_VALUE = ("allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas")
_BY_NAME = ("properties", "$defs", "definitions", "dependentSchemas", "dependencies")
_ON_ITS_PARTS = (
    *("items", "prefixItems", "contains", "unevaluatedItems", "contentSchema"),
    *("additionalProperties", "propertyNames", "unevaluatedProperties"),
)
_ALL = tuple({*_ON_THE_SAME_VALUE, *_BY_NAME, *_ON_ITS_PARTS})


def require_small(schema: Json) -> None:
    """Refuses a schema with too many parts. It is quick on any JSON, so call it first."""
    for count, _ in enumerate(_parts(schema), 1):
        if count > MOST_PARTS:
            raise ValueError(f"has more than {MOST_PARTS} parts")


def require_finite(schema: Json) -> None:
    """Refuses a schema that recurs without going into a field or an item, and so never ends."""
    root = DRAFT202012.create_resource(schema)
    resolver = Registry[Any]().with_resource("", root).crawl().resolver()
    parts = [part for part in _parts(schema) if isinstance(part, dict)]
    if any("$id" in part for part in parts[1:]):
        raise ValueError("$id is supported only at the top")
    known, measured = set(map(id, parts)), dict[int, tuple[int, int]]()

    def target_of(reference: str) -> Any:
        try:
            target = resolver.lookup(reference).contents
        except (Unresolvable, ValueError, TypeError):
            target = None
        if not isinstance(target, bool) and id(target) not in known:
            raise ValueError(f"the $ref {reference} points to no schema")
        return target

    def measure(part: Any, path: tuple[int, ...]) -> tuple[int, int]:
        """Counts the parts that it applies to one value, and the longest chain of them."""
        if not isinstance(part, dict):
            return 1, 1
        if id(part) in path:
            raise ValueError("a $ref leads back to itself, with no field or item between")
        if id(part) not in measured and len(path) < LONGEST_CHAIN:
            targets = [target_of(part[key]) for key in ("$ref", "$dynamicRef") if key in part]
            applied = (*_within(part, _ON_THE_SAME_VALUE), *targets)
            each = [(0, 0), *(measure(other, (*path, id(part))) for other in applied)]
            counts, chains = zip(*each, strict=True)
            measured[id(part)] = 1 + sum(counts), 1 + max(chains)
        count, chain = measured.get(id(part), (1, 1))
        if count > MOST_PARTS:
            raise ValueError(f"its $refs apply more than {MOST_PARTS} parts to one value")
        if len(path) + chain > LONGEST_CHAIN:
            raise ValueError(f"its $refs chain more than {LONGEST_CHAIN} parts on one value")
        return count, chain

    for part in parts:
        measure(part, ())


def _parts(schema: Any) -> Iterator[Any]:
    yield schema
    if isinstance(schema, dict):
        for part in _within(schema, _ALL):
            yield from _parts(part)


def _within(schema: Json, keywords: tuple[str, ...]) -> Iterator[Any]:
    for keyword in schema.keys() & keywords:
        held = schema[keyword]
        if keyword in _BY_NAME and isinstance(held, dict):
            yield from held.values()
        else:
            yield from held if isinstance(held, list) else [held]
