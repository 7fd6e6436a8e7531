"""JSON Schemas cut down to what every service with structured output accepts."""

import json
from collections.abc import Iterator
from typing import Any

from elo.domain.values import Json

# Services disagree on these, so the model is told of them and the caller enforces them.
_TOLD = ("format", "pattern", "minimum", "maximum", "minItems", "maxItems", "maxLength")
_DEFINITIONS = ("$defs", "definitions")
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}


class _TooLoose(Exception):
    pass


def strict(schema: Json) -> Json | None:
    """Returns the schema with closed objects and every property required, or None if it can't."""
    try:
        cut = _cut(schema)
    except _TooLoose:
        return None
    # Services refuse a reference as the root, or to anything but the root and its definitions.
    defined = {f"#/{key}/{name}" for key in _DEFINITIONS for name in cut.get(key, ())}
    return cut if "$ref" not in cut and set(_references_in(cut)) <= {"#", *defined} else None


def types_of(schema: Json) -> list[str]:
    """Returns the JSON types that a schema declares, or that its listed values have."""
    declared = schema.get("type") or [_TYPES.get(type(value)) for value in choices_of(schema)]
    if not declared and "properties" in schema:
        return ["object"]
    return [declared] if isinstance(declared, str) else list(dict.fromkeys(filter(None, declared)))


def choices_of(schema: Json) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def limits_of(schema: Json) -> list[str]:
    return [
        f"{key} {json.dumps(schema[key], ensure_ascii=False)}" for key in _TOLD if key in schema
    ]


def _cut(schema: Any) -> Json:
    if not isinstance(schema, dict):
        raise _TooLoose
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}
    branches = schema.get("anyOf") or schema.get("oneOf")
    is_union = branches and not types_of(schema)
    cut: Json = {"anyOf": [_cut(each) for each in branches or ()]} if is_union else _typed(schema)
    if told := "; ".join(filter(None, [schema.get("description"), *limits_of(schema)])):
        cut["description"] = told
    for key in _DEFINITIONS:
        if key in schema:
            cut[key] = {name: _cut(part) for name, part in schema[key].items()}
    return cut


def parts_of(cut: Json) -> list[Json]:
    """Returns the schemas directly inside one that `strict` has made."""
    named = (part for key in ("properties", *_DEFINITIONS) for part in cut.get(key, {}).values())
    return [*named, *cut.get("anyOf", ()), *([cut["items"]] if "items" in cut else ())]


def _references_in(cut: Json) -> Iterator[str]:
    if "$ref" in cut:
        yield str(cut["$ref"])
    for part in parts_of(cut):
        yield from _references_in(part)


def _typed(schema: Json) -> Json:
    types = types_of(schema)
    if not types or ("object" in types and not schema.get("properties")):
        raise _TooLoose
    cut: Json = {"type": types[0] if len(types) == 1 else types}
    if choices := choices_of(schema):
        cut["enum"] = choices
    if "array" in types:
        cut["items"] = _cut(schema.get("items"))
    if "object" in types:
        properties = {name: _cut(part) for name, part in schema["properties"].items()}
        cut.update(properties=properties, required=list(properties), additionalProperties=False)
    return cut
