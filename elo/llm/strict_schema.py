"""JSON Schemas cut down to what every service with structured output accepts."""

import json
from typing import Any

from elo.domain.values import Json

# Services disagree on these, so the model is told of them and the caller enforces them.
_TOLD = ("format", "pattern", "minimum", "maximum", "minItems", "maxItems", "maxLength")
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}


class _TooLoose(Exception):
    pass


def strict(schema: Json) -> Json | None:
    """Closed objects with every property required. None if the schema cannot be put that way."""
    try:
        return _cut(schema)
    except _TooLoose:
        return None


def types_of(schema: Json) -> list[str]:
    """The JSON types that a schema declares, or that its listed values have."""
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
    if "$defs" in schema:
        cut["$defs"] = {name: _cut(part) for name, part in schema["$defs"].items()}
    return cut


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
