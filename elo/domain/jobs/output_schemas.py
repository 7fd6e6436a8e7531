"""A job's `output_schema`: JSON Schema, or shorthand such as {"value": "boolean"}."""

import itertools
import re
from collections.abc import Callable, Iterator
from typing import Any

import pydantic_core
from jsonschema import Draft202012Validator, SchemaError, ValidationError, validators
from jsonschema.exceptions import best_match
from referencing import Registry

from elo.domain.jobs.schema_costs import require_finite, require_small
from elo.domain.values import Json

MOST_CHECKS = 100_000  # of one keyword on one value, for a whole reply

_TYPES = {name: name for name in ("string", "number", "integer", "boolean", "array", "object")} | {
    "str": "string",
    "float": "number",
    "int": "integer",
    "bool": "boolean",
}
_KEYWORDS = {*Draft202012Validator.VALIDATORS, "title", "description", "default", "examples"}
_TELLTALES = {"$schema", "$ref", "anyOf", "oneOf", "allOf"}


def json_schema_for(written: Json) -> Json:
    """Expands shorthand into JSON Schema. Any field may be null, so a model need invent nothing."""
    if written.get("type") == "array" and "items" in written:
        raise ValueError("must describe an object; put the array in a field")
    if _is_json_schema(written):
        schema = {key: part for key, part in written.items() if key != "$schema"}
    else:
        schema = {"type": "object", "properties": _fields(written)}
    require_small(schema)
    try:
        Draft202012Validator.check_schema(schema)
    except SchemaError as error:
        raise ValueError(f"not a JSON Schema: {error.message}") from None
    for key, part in _entries(schema):
        if key in ("$ref", "$dynamicRef") and isinstance(part, str) and not part.startswith("#"):
            raise ValueError("a $ref may only point inside the schema")
        if key in ("patternProperties", "$schema"):  # both would go round `_matcher`
            raise ValueError(f"{key} is not supported here")
        if key == "pattern" and isinstance(part, str):
            _matcher(part)
    require_finite(schema)
    return schema


def fault_of(data: Json, schema: Json) -> str | None:
    """Says where the data breaks the schema. The empty registry keeps it from fetching anything."""
    formats = Draft202012Validator.FORMAT_CHECKER
    validator = _rationed_validator()(schema, format_checker=formats, registry=Registry())
    try:
        error = best_match(validator.iter_errors(data))
    except (_TooCostly, RecursionError):
        return f"limit of {MOST_CHECKS} checks"
    return f"`{error.validator}` at {error.json_path}" if error else None


def _matcher(pattern: str) -> pydantic_core.SchemaValidator:
    """Compiles a pattern that matches in linear time. With `re`, one could freeze a worker."""
    try:
        return pydantic_core.SchemaValidator({"type": "str", "pattern": pattern})
    except pydantic_core.SchemaError:
        raise ValueError("a pattern cannot use look-around or back-references") from None


def _check_pattern(_: object, pattern: str, value: Any, __: object) -> Iterator[ValidationError]:
    if isinstance(value, str) and not _matcher(pattern).isinstance_python(value):
        yield ValidationError("does not match")


class _TooCostly(Exception):
    pass


def _rationed_validator() -> Any:
    """Builds a validator with a budget for one reply: a schema that recurs can blow up."""
    made = itertools.count(1)

    def rationed(check: Callable[..., Any]) -> Callable[..., Any]:
        def counted(*arguments: Any) -> Any:
            if next(made) > MOST_CHECKS:
                raise _TooCostly
            return check(*arguments)

        return counted

    checks = {**Draft202012Validator.VALIDATORS, "pattern": _check_pattern}
    return validators.create(
        Draft202012Validator.META_SCHEMA, {name: rationed(each) for name, each in checks.items()}
    )


def _is_json_schema(written: Json) -> bool:
    """Tells a schema from shorthand. At the top, {"type": "string"} is a field called `type`."""
    has_properties = isinstance(written.get("properties"), dict)
    return has_properties or written.get("type") == "object" or bool(_TELLTALES & written.keys())


def _fields(shorthand: Json) -> Json:
    return {name: _expanded(part) for name, part in shorthand.items()}


def _expanded(part: Any) -> Json:
    match part:
        case str():
            return _from_words(part)
        case []:
            return {"type": ["array", "null"]}
        case [item]:
            return {"type": ["array", "null"], "items": _expanded(item)}
        case [*choices]:
            return {"enum": choices if None in choices else [*choices, None]}
        case dict() if _is_json_schema(part) or _is_typed(part):
            return part
        case dict():
            return {"type": ["object", "null"], "properties": _fields(part)}
    raise ValueError('give each field a type, such as {"value": "boolean"}')


def _is_typed(part: Json) -> bool:
    is_named = isinstance(part.get("type"), list) or part.get("type") in [*_TYPES.values()]
    return (is_named or "enum" in part) and part.keys() <= _KEYWORDS


def _from_words(written: str) -> Json:
    """Reads shorthand: types as `string|number`, choices as `low|high`, or a description."""
    if written.endswith("[]"):
        return _expanded([written.removesuffix("[]")])
    parts = dict.fromkeys(part.strip() for part in written.removesuffix("?").split("|"))
    words = [word for word in parts if word.lower() != "null"]
    if words and all(word.lower() in _TYPES for word in words):
        return {"type": [*dict.fromkeys(_TYPES[word.lower()] for word in words), "null"]}
    if len(words) > 1 and all(re.fullmatch(r"[\w-]+", word) for word in words):
        return {"enum": [*words, None]}
    return {"description": written}


def _entries(value: Any) -> Iterator[tuple[object, Any]]:
    """Yields every key and its value, at any depth."""
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield key, part
            yield from _entries(part)
