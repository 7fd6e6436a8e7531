"""A tenant's data that notes what a template reads from it, and what it looks for in vain."""

from dataclasses import dataclass, field
from typing import Any

from jinja2 import ChainableUndefined, UndefinedError

from elo.configuration.yaml_files import Place


class MissingData(UndefinedError):
    pass


@dataclass
class Notes:
    read: list[Place] = field(default_factory=list)
    missed: list[Place] = field(default_factory=list)
    printed: list[Place] = field(default_factory=list)  # those of the missed that came out blank


def watched(value: Any, place: Place, notes: Notes) -> Any:
    if isinstance(value, dict):
        return _Watched(value, place, notes)
    if isinstance(value, list):
        return [watched(item, (*place, index), notes) for index, item in enumerate(value)]
    return value


class _Watched(dict[str, Any]):
    def __init__(self, values: dict[str, Any], place: Place, notes: Notes) -> None:
        super().__init__({key: watched(v, (*place, key), notes) for key, v in values.items()})
        self._place, self._notes = place, notes

    def __contains__(self, key: object) -> bool:
        is_there = super().__contains__(key)
        (self._notes.read if is_there else self._notes.missed).append((*self._place, str(key)))
        return is_there

    def __getitem__(self, key: str) -> Any:
        if key in self:
            return super().__getitem__(key)
        return _blank((*self._place, str(key)), self._notes)

    def get(self, key: str, default: Any = None) -> Any:
        return self[key]


def _blank(place: Place, notes: Notes) -> ChainableUndefined:
    class Blank(ChainableUndefined):
        def __str__(self) -> str:
            notes.printed.append(place)
            return ""

    return Blank(hint=f"{'.'.join(map(str, place[2:]))} is missing", exc=MissingData)
