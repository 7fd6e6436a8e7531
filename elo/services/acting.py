"""An act happens once, on the state that was seen, with its effects agreed, and leaves a line."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from uuid import UUID

from elo.domain.incoming import Conflict
from elo.domain.text.translatable import Translatable
from elo.store import acts
from elo.store.acts import Change
from elo.store.database import Transaction, transaction

_CHANGED = Translatable("this has changed")


def stamp(*state: object) -> str:
    return sha256(json.dumps(state, sort_keys=True, default=str).encode()).hexdigest()[:32]


@dataclass(frozen=True)
class Act:
    who: str
    key: str | None = None  # the same for a repeat
    seen: str | None = None  # the stamp of the state that it was meant for
    agreed: str | None = None  # the stamp of the effects that were shown; None needs no showing

    def require_seen(self, *state: object, news: str = _CHANGED) -> None:
        if self.seen and self.seen != stamp(*state):
            raise Conflict(
                "seen", Translatable("%(news)s since you looked, so nothing was done", news=news)
            )


BY_API = Act("The API")


@dataclass
class Effects:
    """What the act's body fills in."""

    dialog: int | None = None
    event: int | None = None
    changes: list[Change] = field(default_factory=list)
    folded: list[Change] = field(default_factory=list)  # shown on request
    said: str | None = None  # to the customer, in words that the actor did not write
    undone: list[str] = field(default_factory=list)

    @property
    def stamp(self) -> str:
        return stamp(self.changes, self.folded, self.said, self.undone)

    def require_agreed(self, act: Act) -> None:
        if (self.said or self.undone) and act.agreed not in (None, self.stamp):
            raise NotAgreed(self)


class Repeated(Exception):
    """The act has been done already."""


class NotAgreed(Exception):
    """The act was rolled back, to be shown first."""

    def __init__(self, effects: Effects) -> None:
        self.effects = effects


def require_new(act: Act) -> None:
    """Notices a repeat early, for an act whose preparation would stumble over its first time."""
    if act.key:
        with transaction() as tx:
            if acts.is_done(tx, act.key):
                raise Repeated


@contextmanager
def acting(act: Act, tenant_id: UUID | None, what: str) -> Iterator[tuple[Transaction, Effects]]:
    """`what` follows the actor's name in the line: "took over"."""
    with transaction() as tx:
        if not (line := acts.begin(tx, tenant_id, act.key, act.who, what)):
            raise Repeated
        yield tx, (effects := Effects())
        effects.require_agreed(act)
        acts.finish(tx, line, effects.dialog, effects.event, effects.changes)
