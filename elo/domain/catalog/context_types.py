"""Context types: the things to look for in a message."""

import json
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, Literal, TypeVar, cast

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.exceptions import best_match
from pydantic import Field, field_validator

from elo.domain.facts.entities import Level
from elo.domain.text.templates import Condition, Text
from elo.domain.values import Code, Json, Value

Built = TypeVar("Built")


@lru_cache(maxsize=1024)  # slow, and every tenant meets the same schemas
def _check_schema(written: str) -> None:
    try:
        Draft202012Validator.check_schema(json.loads(written))
    except SchemaError as error:
        raise ValueError(f"not a JSON Schema: {error.message}") from None


class Check(Value):
    """A business rule for a value. It is skipped while a field that it names is empty."""

    must: Condition
    otherwise: Text


class FieldDetails(Value):
    label: Text | None = None
    names: dict[str, Text] = {}  # what to call each listed value in a reply
    depends_on: tuple[Code, ...] = ()  # cleared when one of these changes
    checks: tuple[Check, ...] = ()
    keep: bool = False  # survives starting over
    besides: str | None = None  # a field whose further values this one lists
    from_price_list: bool = False  # the tenant's services are among its values


class ContextTypeDefinition(Value):
    description: str
    json_schema: Json = Field(alias="schema")
    into: Code | None = None
    lasts: Literal["dialog", "turn"] = "dialog"
    rule: dict[Code, Any] | None = None
    prompt: str | None = None
    model: str | None = None
    fields: dict[str, FieldDetails] = {}

    @field_validator("json_schema")
    @classmethod
    def _is_an_object_schema(cls, schema: Json) -> Json:
        _check_schema(json.dumps(schema))
        if not schema.get("properties"):
            raise ValueError("needs `properties`, one for each field")
        return schema

    @property
    def properties(self) -> dict[str, Json]:
        return dict(self.json_schema["properties"])

    def path_under(self, code: str, field: str) -> str:
        """Where a field lives in the context. One named `value` is the context type itself."""
        root = self.into or code
        return root if field == "value" else f"{root}.{field}"


class ContextType(ContextTypeDefinition):
    """A definition as one tenant sees it, overrides applied."""

    code: str
    level: Level

    def path_of(self, field: str) -> str:
        return self.path_under(self.code, field)

    def schema_fault(self, field: str, value: Any) -> str | None:
        """The JSON Schema keyword that the value breaks, if any."""
        if field not in self._validators:
            return "additionalProperties"
        error = best_match(self._validators[field].iter_errors(value))
        return str(error.validator) if error else None

    def built_once(self, name: str, build: Callable[[], Built]) -> Built:
        """Keeps what an extractor compiles from this type for as long as the type lives."""
        if name not in self._built:
            self._built[name] = build()
        return cast(Built, self._built[name])

    @cached_property
    def _built(self) -> dict[str, object]:
        return {}

    @cached_property
    def _validators(self) -> dict[str, Draft202012Validator]:
        formats = Draft202012Validator.FORMAT_CHECKER
        return {
            field: Draft202012Validator(schema, format_checker=formats)
            for field, schema in self.properties.items()
        }
