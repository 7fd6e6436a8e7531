"""Patterns over tags, which join runs of tokens into one."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from elo.extraction.rules.grammar.tokens import Tags, Token, at, joined


class Setting(NamedTuple):
    today: date
    region: str


class _Slot(NamedTuple):
    name: str
    tags: tuple[str, ...]
    optional: bool


class Match:
    """The tokens that filled a pattern's slots, and those around them."""

    def __init__(
        self, slots: dict[str, Token], tokens: Sequence[Token], place: range, setting: Setting
    ) -> None:
        self.slots = slots
        self.today, self.region = setting
        self.before = at(tokens, place.start - 1)
        self.after = at(tokens, place.stop)
        self.after_next = at(tokens, place.stop + 1)

    def __contains__(self, name: str) -> bool:
        return name in self.slots

    def __getitem__(self, tag: str) -> Any:
        """What the token in the slot named after `tag` means; None if the slot is empty."""
        return self.slots[tag].tags.get(tag) if tag in self.slots else None

    @property
    def weekday(self) -> int | None:
        return int(self["weekday"]) if "weekday" in self else None


Build = Callable[[Match], Tags | None]
_Index = dict[str, list[tuple[int, tuple[_Slot, ...], Build]]]


class Grammar:
    """Patterns such as `the? day of? month`: a slot is `tag`, `tag|tag` or `name=tag`, and
    `?` makes it optional. At each token the longest match whose builder agrees is taken."""

    def __init__(self) -> None:
        self._forms: list[tuple[tuple[_Slot, ...], Build]] = []
        self._fitting = lru_cache(maxsize=512)(self._by_first_tag)

    def form(self, *patterns: str) -> Callable[[Build], Build]:
        def register(build: Build) -> Build:
            for pattern in patterns:
                self._forms.append((tuple(map(_slot, pattern.split())), build))
            return build

        return register

    def _by_first_tag(self, present: frozenset[str]) -> _Index:
        """The forms that a message with these tags can fill, which are few or none."""
        index: _Index = {}
        for order, (slots, build) in enumerate(self._forms):
            if any(present.isdisjoint(slot.tags) for slot in slots if not slot.optional):
                continue
            for slot in slots:
                for tag in slot.tags:
                    index.setdefault(tag, []).append((order, slots, build))
                if not slot.optional:
                    break
        return index

    def rewrite(self, tokens: Sequence[Token], setting: Setting) -> list[Token]:
        forms = self._fitting(frozenset(tag for token in tokens for tag in token.tags) & self._tags)
        if not forms:
            return list(tokens)
        result, index = [], 0
        while index < len(tokens):
            token, index = self._longest(forms, tokens, index, setting)
            result.append(token)
        return result

    @cached_property
    def _tags(self) -> frozenset[str]:
        return frozenset(
            tag
            for slots, _ in self._forms
            for slot in slots
            if not slot.optional
            for tag in slot.tags
        )

    @staticmethod
    def _longest(
        forms: _Index, tokens: Sequence[Token], start: int, setting: Setting
    ) -> tuple[Token, int]:
        fits = [
            (end, -order, filled, build)
            for tag in tokens[start].tags
            for order, slots, build in forms.get(tag, ())
            for end, filled in _fill(slots, tokens, start)
        ]
        for end, _, filled, build in sorted(fits, key=lambda fit: fit[:2], reverse=True):
            if tags := build(Match(filled, tokens, range(start, end), setting)):
                return joined(tokens[start:end], tags), end
        return tokens[start], start + 1


def _slot(source: str) -> _Slot:
    name, _, choices = source.rstrip("?").rpartition("=")
    tags = tuple(choices.split("|"))
    return _Slot(name or tags[0], tags, source.endswith("?"))


def _fill(
    slots: Sequence[_Slot], tokens: Sequence[Token], start: int
) -> list[tuple[int, dict[str, Token]]]:
    """Every way to fill the slots from `start` on, with where each ends."""
    ways: list[tuple[int, dict[str, Token]]] = [(start, {})]
    for name, tags, optional in slots:
        taken = [
            (index + 1, {**filled, name: tokens[index]})
            for index, filled in ways
            if index < len(tokens) and not tokens[index].tags.keys().isdisjoint(tags)
        ]
        ways = taken + ways if optional else taken
        if not ways:
            break
    return ways
