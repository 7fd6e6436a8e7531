"""Errors in an operator's words."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from elo.domain.incoming import Conflict, Refused, fault_in
from elo.domain.text.translatable import Translatable
from elo.store import database
from elo.store.backlog import Overloaded
from elo.web.console.language import _, translated


class Faults(Refused):
    """Several causes at once, each with the field that is to blame, if one is."""

    def __init__(self, faults: list[tuple[str | None, str]]) -> None:
        super().__init__(faults[0][0] or "", faults[0][1])
        self.further = faults[1:]


class Checks:
    """Gathers the refusals of a form's parts, so that one answer names them all."""

    def __init__(self) -> None:
        self._found: list[tuple[str | None, str]] = []

    @contextmanager
    def part(self) -> Iterator[None]:
        try:
            yield
        except (Refused, ValidationError) as error:
            self._found.append(explained(error)[1:])
            self._found += error.further if isinstance(error, Faults) else []

    @property
    def are_passed(self) -> bool:
        return not self._found

    def require_passed(self) -> None:
        if self._found:
            raise Faults(self._found)


EXPLAINED = (
    HTTPException,
    RequestValidationError,
    ValidationError,
    Refused,
    Overloaded,
    database.NotFound,
    *database.UNREACHABLE,
)
_PLAINLY = {
    "missing": Translatable("this cannot be left empty"),
    "string_too_short": Translatable("this cannot be left empty"),
    "string_too_long": Translatable("this is longer than %(max_length)s characters"),
    "datetime_from_date_parsing": Translatable("this is not a day and time"),
    "date_from_datetime_parsing": Translatable("this is not a day"),
    "int_parsing": Translatable("this is not a whole number"),
}


def explained(error: Exception) -> tuple[int, str | None, str]:
    """The status, the field that is to blame, and the cause."""
    match error:
        case HTTPException():
            return error.status_code, None, translated(error.detail)
        case RequestValidationError() | ValidationError():
            return 422, *_of_field(error.errors()[0])
        case Refused():
            field = "value" if error.field.startswith("changes") else error.field
            return 409 if isinstance(error, Conflict) else 422, field, translated(error.args[0])
        case Overloaded():
            return 429, None, _("too many messages are waiting; try again in a moment")
        case database.NotFound():
            return 404, None, translated(error.args[0])
    return 503, None, _("the database is not answering; try again in a moment")


def _of_field(detail: Mapping[str, Any]) -> tuple[str, str]:
    fault, plain = fault_in({**detail, "loc": detail["loc"][-1:]}), _PLAINLY.get(detail["type"])
    cause = translated(plain) % detail.get("ctx", {}) if plain else translated(fault["cause"])
    return fault["field"], cause
