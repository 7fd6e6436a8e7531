"""JSON from outside, and how it is refused."""

import math
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    model_validator,
)

from elo.domain.values import Json

MAX_TEXT = 8000
MAX_NESTING = 20


def _trimmed(written: object) -> object:
    return written.strip() if isinstance(written, str) else written


def _one_spelling(identifier: str) -> str:
    """A UUID is the same in either case. Any other id is taken as it is."""
    if "\0" in identifier:
        raise ValueError("holds a NUL character")
    try:
        return str(UUID(identifier)) if len(identifier) == 36 else identifier
    except ValueError:
        return identifier


def _plausible(moment: datetime) -> datetime:
    if not 1970 <= moment.year <= 2200:
        raise ValueError("the year must lie between 1970 and 2200")
    return moment


TenantId = Annotated[UUID, BeforeValidator(_trimmed)]
Identifier = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=200),
    AfterValidator(_one_spelling),
]
CustomerText = Annotated[str, Field(max_length=MAX_TEXT)]
TypedText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT)
]
SentAt = Annotated[datetime, BeforeValidator(_trimmed), AfterValidator(_plausible)]


class Refused(ValueError):
    """Input that cannot be taken, and the field that is to blame."""

    def __init__(self, field: str, cause: str) -> None:
        super().__init__(cause)
        self.field = field


class Conflict(Refused):
    """The request is sound, but the moment for it is not now."""


class Incoming(BaseModel):
    """JSON from outside: forgiving about the keys' case, strict about what can be stored."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, body: Any) -> Any:
        if not isinstance(body, dict):
            return body
        for field, cause in _unstorable(body, ()):
            raise Refused(".".join(field).encode(errors="replace").decode(), cause)
        tidied: Json = {}
        for key, value in body.items():
            if (name := key.strip().lower()) in tidied:
                raise Refused(name, "is given twice")
            tidied[name] = value
        return tidied


def faults_in(error: ValidationError) -> list[Json]:
    """Each fault's field and cause, without the input, which may be a customer's words."""
    return [fault_in(detail) for detail in error.errors()]


def fault_in(detail: Mapping[str, Any]) -> Json:
    cause = detail.get("ctx", {}).get("error")
    field = getattr(cause, "field", None) or ".".join(map(str, detail["loc"])) or "body"
    return {"field": field, "cause": detail["msg"].removeprefix("Value error, ")}


def _unstorable(value: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], str]]:
    if len(path) > MAX_NESTING:
        yield path[:1], f"is nested more than {MAX_NESTING} levels deep"
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _unstorable(key, path)
            yield from _unstorable(item, (*path, str(key)))
    elif isinstance(value, float) and not math.isfinite(value):
        yield path, "is not a finite number"
    elif isinstance(value, str) and "\0" in value:
        yield path, "holds a NUL character"
    elif isinstance(value, str) and value.encode(errors="ignore").decode() != value:
        yield path, "holds half of a surrogate pair"
