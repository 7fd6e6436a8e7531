"""A message's commands, for handlers to look through."""

from collections.abc import Iterable
from typing import TypeVar

from elo.domain.dialog import commands as c

Kind = TypeVar("Kind")

ANSWERS = (c.Yes, c.No, c.Later, c.Pick)
_ASIDES = (c.Ask, c.Remark, c.SmallTalk, c.Unread, c.Hold, c.Unsupported, c.Show, c.ShowWaitingList)


class Heard(tuple[c.Command, ...]):
    def of(self, kind: type[Kind]) -> list[Kind]:
        return [each for each in self if isinstance(each, kind)]

    def last(self, kind: type[Kind]) -> Kind | None:
        return next(reversed(self.of(kind)), None)

    def has(self, *kinds: type) -> bool:
        return any(isinstance(each, kinds) for each in self)

    def without(self, *kinds: type) -> "Heard":
        return Heard(each for each in self if not isinstance(each, kinds))

    def after(self, earlier: Iterable[c.Command]) -> "Heard":
        return Heard((*earlier, *self))

    def has_talk(self, kind: str) -> bool:
        return any(each.kind == kind for each in self.of(c.SmallTalk))

    def has_only_asides(self, fleeting: frozenset[str]) -> bool:
        """Whether nothing in it bears on the open question."""
        rest = self.without(*_ASIDES)
        return all(
            isinstance(each, c.Set) and (each.path in fleeting or each.by == "default")
            for each in rest
        )
