"""Rule options as people write them in YAML, where `true` and `128` are not strings."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from elo.domain.catalog.context_types import ContextType
from elo.llm.strict_schema import types_of


def spelled(scalar: object) -> object:
    return str(scalar).lower() if isinstance(scalar, bool | int | float) else scalar


def _listed(entries: object) -> object:
    return [entries] if isinstance(entries, str | int) else entries


Spelling = Annotated[str, BeforeValidator(spelled, json_schema_input_type=str | int | bool)]
Spellings = Annotated[
    tuple[Spelling, ...], BeforeValidator(_listed, json_schema_input_type=str | list[str | int])
]


def typed(context_type: ContextType, field: str, text: str) -> Any:
    """A value in the type that the field's schema gives it."""
    schema = context_type.properties[field]
    kinds = set(types_of(schema.get("items", schema))) - {"null"}
    if kinds <= {"boolean"} and text in ("true", "false"):
        return text == "true"
    is_number = kinds & {"integer", "number"} and "string" not in kinds
    if is_number and re.fullmatch(r"-?\d+(\.\d+)?", text):
        return float(text) if "." in text else int(text)
    return text
