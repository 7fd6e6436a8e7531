"""One dialog against a configuration, up to its first difference."""

import json
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from elo.domain.facts.paths import is_filled
from elo.domain.values import Json
from elo.services.replay.recording import Result
from elo.services.replay.scenes import Reader, Scene, in_journal
from elo.store.database import UNREACHABLE, snapshot
from elo.store.dialogs import journal


class Change(NamedTuple):
    what: str  # a field's path, `stage`, `mode`, `diary`, `reply` or `failure`
    was: str
    now: str


class Difference(NamedTuple):
    scene: Scene
    reply: str | None  # the one that would be given now
    changes: list[Change]


class Past:
    """A dialog's scenes. `left_out` counts the turns that were stored with no commands."""

    def __init__(self, reader: Reader, dialog: int) -> None:
        self._reader = reader
        with snapshot() as tx:
            self._entries = [
                each for each in journal.entries_of(tx, dialog) if "event" in each.arguments
            ]
            answered = journal.count_answered(tx, dialog)
        self.left_out = answered - sum(each.seq is not None for each in self._entries)

    def scenes(self) -> Iterator[Scene]:
        return in_journal(self._reader, self._entries)


def first_difference(past: Past) -> Difference | None:
    """After it the customer would have written something else, so the rest says nothing."""
    for scene in past.scenes():
        try:
            result = Result.of(scene.play())
        except UNREACHABLE:
            raise
        except Exception as error:  # a refused edit, or what would have been a dead letter
            cause = f"{type(error).__name__}: {error}"
            return Difference(scene, None, [Change("failure", "nothing", cause)])
        if changes := list(_changes(scene.happened, result)):
            return Difference(scene, result.reply, changes)
    return None


def _changes(was: Result, now: Result) -> Iterator[Change]:
    old, new = dict(_leaves(was.context)), dict(_leaves(now.context))
    pairs = {path: (old.get(path), new.get(path)) for path in sorted(old | new)}
    for name in ("stage", "mode", "diary"):
        if getattr(was, name) is not None:
            pairs[name] = getattr(was, name), getattr(now, name)
    for what, (before, after) in pairs.items():
        if before != after:
            yield Change(what, _shown(before), _shown(after))
    if was.reply != now.reply:
        yield Change("reply", *_differing_words(was.reply or "", now.reply or ""))


def _leaves(context: Json, under: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in context.items():
        if isinstance(value, dict):
            yield from _leaves(value, f"{under}{key}.")
        elif is_filled(value):
            yield f"{under}{key}", value


def _differing_words(was: str, now: str) -> tuple[str, str]:
    """Only these, so that replies which differ alike fall together whoever they are for."""
    old, new = was.split(), now.split()
    edits = [edit for edit in SequenceMatcher(None, old, new).get_opcodes() if edit[0] != "equal"]
    gone = " … ".join(" ".join(old[i:j]) for _, i, j, _, _ in edits if i < j)
    come = " … ".join(" ".join(new[i:j]) for _, _, _, i, j in edits if i < j)
    return _shown(gone), _shown(come)


def _shown(value: Any) -> str:
    return "nothing" if value in (None, "", ()) else json.dumps(value, ensure_ascii=False)
