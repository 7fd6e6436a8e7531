"""Reads YAML as people save it, into plain values that remember their file and line."""

import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from elo.domain.text.sandbox import MOST_DIGITS
from elo.domain.text.translatable import prefixed

Place = tuple[str | int, ...]

YES_OR_NO = {"yes", "no", "on", "off"}

_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_MOST_MEGABYTES = 5  # of a file, and of its text once aliases are expanded
_MOST_VALUES = 200_000  # likewise
_MOST_LEVELS = 40
_TOO_DEEP = f"is nested too deeply: {_MOST_LEVELS} levels at most"


class Mistake(NamedTuple):
    file: Path
    line: int
    cause: str
    place: Place = ()  # of a mistake in YAML

    def __str__(self) -> str:
        return (
            f"{self.file}:{self.line}: {self.cause}" if self.line else f"{self.file}: {self.cause}"
        )


class ConfigError(Exception):
    def __init__(self, *mistakes: Mistake) -> None:
        super().__init__("\n".join(dict.fromkeys(map(str, mistakes))))
        self.mistakes = list(dict.fromkeys(mistakes))


@dataclass
class Tree:
    """Any number of files, each mounted at a place in one mapping."""

    root: Path
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[Place, tuple[Path, int]] = field(default_factory=dict)
    unquoted: dict[Place, str] = field(default_factory=dict)

    def copy(self) -> "Tree":
        return Tree(self.root, deepcopy(self.values), dict(self.lines), dict(self.unquoted))

    def mount(self, file: Path, place: Place, *, overlay: bool = False) -> None:
        """Merges a file in at a place. Without `overlay`, a value set twice is a mistake."""
        self.lines.setdefault(place, (file, 1))
        node = _compose(file)
        value = self._read(node, file, place) if node else {}
        for key in reversed(place):
            value = {key: value}
        self._merge(self.values, value, (), overlay)

    def mistake(self, place: Sequence[str | int], cause: str) -> Mistake:
        known = self.as_written(place)
        while known and known not in self.lines:
            known = known[:-1]
        file, line = self.lines.get(known, (self.root, 0))
        names = [str(key) for key in place if isinstance(key, str)][-2:]
        return Mistake(file, line, prefixed(".".join(names), cause), (*place,))

    def as_written(self, place: Sequence[str | int]) -> Place:
        """Returns the place with its keys in the files' own letter case."""
        node: Any = self.values
        written: list[str | int] = []
        for key in place:
            if isinstance(node, dict):
                key = key if key in node else next((k for k in node if k.lower() == key), key)
                node = node.get(key)
            elif isinstance(node, list) and isinstance(key, int) and key < len(node):
                node = node[key]
            written.append(key)
        return tuple(written)

    def rename(self, place: Place, name: str) -> None:
        for table in (self.lines, self.unquoted):
            for old in [known for known in table if known[: len(place)] == place]:
                table[(*place[:-1], name, *old[len(place) :])] = table[old]  # type: ignore[assignment]

    def _read(self, node: yaml.Node, file: Path, place: Place, merges: int = 0) -> Any:
        if len(place) + merges > _MOST_LEVELS:  # by way of aliases
            raise ConfigError(Mistake(file, node.start_mark.line + 1, _TOO_DEEP))
        if isinstance(node, yaml.MappingNode):
            return self._read_mapping(node, file, place, merges)
        if isinstance(node, yaml.SequenceNode):
            for index, item in enumerate(node.value):
                self.lines[(*place, index)] = (file, item.start_mark.line + 1)
            return [
                self._read(item, file, (*place, i), merges) for i, item in enumerate(node.value)
            ]
        if "\0" in node.value:
            raise ConfigError(Mistake(file, node.start_mark.line + 1, "holds a NUL character"))
        if getattr(node, "style", None):
            return node.value
        if len(node.value) > MOST_DIGITS and _NUMBER.fullmatch(node.value):
            cause = f"has a number of over {MOST_DIGITS} digits; if it is text, put it in quotes"
            raise ConfigError(Mistake(file, node.start_mark.line + 1, cause))
        self.unquoted[place] = node.value
        return _plain(node.value)

    def _read_mapping(
        self, node: yaml.MappingNode, file: Path, place: Place, merges: int
    ) -> dict[str, Any]:
        inherited: dict[str, Any] = {}
        mapping: dict[str, Any] = {}
        _refuse_split_numbers(node, file)
        for key_node, value_node in node.value:
            line = key_node.start_mark.line + 1
            if not isinstance(key_node, yaml.ScalarNode):
                raise ConfigError(Mistake(file, line, "put quotes around text that starts with {"))
            key = key_node.value.strip()
            if "\0" in key:
                raise ConfigError(Mistake(file, line, "holds a NUL character"))
            if key in mapping:
                raise ConfigError(Mistake(file, line, f"{key}: is set twice"))
            if key == "<<" and isinstance(value_node, yaml.MappingNode):
                inherited |= self._read(value_node, file, place, merges + 1)
            else:
                self.lines[(*place, key)] = (file, line)
                mapping[key] = self._read(value_node, file, (*place, key), merges)
        return inherited | mapping

    def _merge(self, into: dict[str, Any], new: dict[str, Any], at: Place, overlay: bool) -> None:
        for key, value in new.items():
            if isinstance(value, dict) and isinstance(into.get(key), dict):
                self._merge(into[key], value, (*at, key), overlay)
            elif key in into and not overlay:
                raise ConfigError(self.mistake((*at, key), "is also set in another file"))
            else:
                into[key] = value


def is_text_unquoted(written: str) -> bool:
    """Whether it is read as this very text even with no quotes around it."""
    return _plain(written) == written and written.lower() not in YES_OR_NO


def _plain(written: str) -> Any:
    """Reads an unquoted value. `no` stays a word, `NO` a country, `10:00` a time, `007` a code."""
    if written.lower() in _CONSTANTS:
        return _CONSTANTS[written.lower()]
    if number := _NUMBER.fullmatch(written):
        return float(written) if number[2] else int(written)
    return written


def _refuse_split_numbers(node: yaml.MappingNode, file: Path) -> None:
    """Refuses `{oil: 1,200}`, which to YAML is a price of 1 and a key called 200."""
    for (key, value), (rest, nothing) in pairwise(node.value) if node.flow_style else ():
        texts = [each.value for each in (key, value, rest, nothing)]
        if all(isinstance(text, str) for text in texts) and not (nothing.value or nothing.style):
            number = f"{value.value},{rest.value}"
            if value.value[-1:].isdigit() and rest.value[:1].isdigit():
                cause = (
                    f'{key.value}: a comma ends a value inside {{ }}; write "{number}" in quotes'
                )
                raise ConfigError(Mistake(file, rest.start_mark.line + 1, cause))


def _refuse_what_is_too_big(saved: bytes, file: Path) -> None:
    """Refuses a file that is past a limit as it is parsed, before anything is built."""
    if len(saved) > _MOST_MEGABYTES << 20:
        raise ConfigError(Mistake(file, 0, f"is over {_MOST_MEGABYTES} MB"))
    values = characters = 0
    anchored: dict[str | None, tuple[int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    for event in yaml.parse(saved, _LOADER):
        cause, size = None, (0, 0)
        if isinstance(event, yaml.ScalarEvent):
            anchored[event.anchor] = size = (1, len(event.value))
        elif isinstance(event, yaml.AliasEvent):
            size = anchored.get(event.anchor, size)
            if any(anchor == event.anchor for anchor, _, _ in opened):
                cause = f"*{event.anchor} is used inside &{event.anchor} itself"
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            cause, size = _TOO_DEEP if len(opened) > _MOST_LEVELS else None, (1, 0)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = opened.pop()
            anchored[anchor] = (values - values_before, characters - characters_before)
        values, characters = values + size[0], characters + size[1]
        if values > _MOST_VALUES or characters > _MOST_MEGABYTES << 20:
            cause = f"holds over {_MOST_VALUES:,} values or {_MOST_MEGABYTES} MB, aliases expanded"
        if cause and event.start_mark:
            raise ConfigError(Mistake(file, event.start_mark.line + 1, cause))


def _compose(file: Path) -> yaml.Node | None:
    try:
        with file.open("rb") as stream:
            saved = stream.read((_MOST_MEGABYTES << 20) + 1)
        _refuse_what_is_too_big(saved, file)
        node: yaml.Node | None = yaml.compose(saved, _LOADER)
    except OSError as error:
        raise ConfigError(Mistake(file, 0, f"cannot be read: {error.strerror}")) from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        has_tab = b"\t" in b"".join(saved.split(b"\n")[line - 1 : line])
        cause = "indent with spaces, not tabs" if has_tab else f"is not YAML: {error.problem}"
        if error.context_mark and error.context_mark.line + 1 != line and not has_tab:
            cause += f" ({error.context} that starts on line {error.context_mark.line + 1})"
        raise ConfigError(Mistake(file, line, cause)) from None
    except yaml.reader.ReaderError as error:
        line = saved[: error.position].count(b"\n") + 1
        cause = f"is not UTF-8 text ({error.reason}); save it in that encoding"
        raise ConfigError(Mistake(file, line, cause)) from None
    return node
