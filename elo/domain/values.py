"""The base of every value that crosses a module's edge, and the plain types that they share."""

import re
from datetime import timedelta
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    StringConstraints,
    model_serializer,
)

Json = dict[str, Any]

UNSTORABLE = re.compile("[\0\ud800-\udfff]")  # by PostgreSQL

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}
_PART = (
    r"(\d+(?:\.\d+|,\d\d?)?) *"
    r"((?:second|sec|minute|min|hour|hr|day|week)s?|[smhdw])(?![a-z]) *"
)
_LONGEST = timedelta(days=36_525)


class Value(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", populate_by_name=True, use_attribute_docstrings=True
    )

    def as_json(self) -> Json:
        return self.model_dump(mode="json", by_alias=True)


class Brief(Value):
    """A value that is written without the fields that are at their defaults."""

    always_written: ClassVar[tuple[str, ...]] = ()

    @model_serializer(mode="wrap")
    def _briefly(self, serialize: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        """Has no return type, which would replace the value's own schema."""
        held, defaults = vars(self), _defaults_of(type(self))
        told = {
            name: each for name, each in serialize(self).items() if held[name] != defaults[name]
        }
        return {name: held[name] for name in self.always_written} | told


@cache
def _defaults_of(model: type[BaseModel]) -> Json:
    return {name: field.default for name, field in model.model_fields.items()}


def _duration(written: object) -> object:
    if isinstance(written, timedelta) or str(written).startswith("P"):  # ISO 8601, as stored
        return written
    text = str(written).strip().lower()
    if not re.fullmatch(f"(?:{_PART})+", text):
        raise ValueError("write a duration with its unit, such as 30s, 15m, 2h or 3d")
    parts = [float(n.replace(",", ".")) * _SECONDS[unit[0]] for n, unit in re.findall(_PART, text)]
    if sum(parts) > _LONGEST.total_seconds():
        raise ValueError("is longer than a hundred years")
    return timedelta(seconds=sum(parts))


Code = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1)]
Duration = Annotated[
    timedelta,
    Field(gt=timedelta(0), le=_LONGEST),
    BeforeValidator(_duration, json_schema_input_type=str),
]
