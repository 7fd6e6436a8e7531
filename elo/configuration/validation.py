"""Turns a tree into a model, forgiving what has only one meaning and locating the rest."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from elo.configuration.yaml_files import ConfigError, Place, Tree

Model = TypeVar("Model")

_CAUSES = {"missing": "is missing", "extra_forbidden": "is not a known setting"}


def validated(tree: Tree, place: Place, build: Callable[[Any], Model]) -> Model:
    while True:
        try:
            return build(_at(tree.values, place))
        except ValidationError as error:
            details = error.errors()
        if not any(_mend(tree, (*place, *detail["loc"]), detail) for detail in details):
            raise ConfigError(
                *(
                    tree.mistake((*place, *detail["loc"]), _cause(detail))
                    for detail in _own(details)
                )
            )


def _own(details: list[ErrorDetails]) -> list[ErrorDetails]:
    """Drops the errors that only repeat others, such as a list too short for its bad items."""
    parents = {detail["loc"][:n] for detail in details for n in range(len(detail["loc"]))}
    return [each for each in details if each["type"] != "too_short" or each["loc"] not in parents]


def _cause(detail: ErrorDetails) -> str:
    if detail["type"] == "value_error":
        return str(detail["ctx"]["error"])
    return _CAUSES.get(detail["type"]) or detail["msg"]


def _mend(tree: Tree, place: Place, detail: ErrorDetails) -> bool:
    try:
        parent, key = _at(tree.values, place[:-1]), place[-1]
        written = parent[key]
    except (LookupError, TypeError):
        return False
    if detail["type"] == "extra_forbidden" and (name := str(key).lower()) not in parent:
        parent[name] = parent.pop(key)
        tree.rename(place, name)
        return True
    if written is None and isinstance(parent, dict):  # `faq:` with nothing under it
        del parent[key]
        return True
    parent[key] = _meant(tree, place, detail["type"], written)
    return parent[key] is not written


def _meant(tree: Tree, place: Place, fault: str, written: Any) -> Any:
    if fault == "literal_error" and isinstance(written, str) and written != written.strip().lower():
        return written.strip().lower()
    if fault == "string_type" and not isinstance(written, str):
        return tree.unquoted.get(place, written)
    if fault == "tuple_type" and isinstance(written, str):
        return [written]
    return written


def _at(values: Any, place: Place) -> Any:
    for key in place:
        values = values[key]
    return values
