"""Writing the journal: a pure function of the domain, what it was handed, and what it decided."""

import json
from collections.abc import Callable
from datetime import datetime
from functools import cache, partial
from hashlib import sha256
from inspect import signature
from typing import Any, Self
from weakref import WeakKeyDictionary

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from elo.domain.catalog.tenant import Tenant, is_requests
from elo.domain.dialog import commands, fetching
from elo.domain.dialog.conversation import respond
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.timers import ring
from elo.domain.facts.merging import Offer
from elo.domain.scheduling.appointments import Book, Change, Move
from elo.domain.values import Json, Value
from elo.domain.workflows.runs import after_run
from elo.services.replay.diaries import WatchedDiary
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, journal

Decider = Callable[..., Decision]

DECIDERS: dict[str, Decider] = {
    "message": respond,
    "timer": ring,
    "correction": commands.correct,
    "hand-back": commands.release,
    "checkpoint answer": commands.answer,
    "fetched answer": fetching.take_answer,
    "end of a run": after_run,
}
"""The journal stores these names and their parameters', so a new parameter needs a default."""

_NAMES = {decider: name for name, decider in DECIDERS.items()}
_OFFER = TypeAdapter(Offer)
_fingerprints: WeakKeyDictionary[Tenant, dict[str, str]] = WeakKeyDictionary()


class Result(Value):
    """As much of a decision as a replay compares."""

    reply: str | None
    stage: str | None
    mode: str | None
    context: Json
    diary: tuple[str, ...] | None = None  # None where it is not known, as is `mode`

    @classmethod
    def of(cls, decision: Decision) -> Self:
        return cls(
            reply=decision.reply,
            stage=decision.funnel.current_stage,
            mode=decision.state.mode,
            context=to_jsonable_python(decision.state.context),
            diary=tuple(map(_in_words, decision.changes)),
        )


def note(
    tx: Transaction,
    dialog: Dialog,
    now: datetime,
    decide: Decider,
    diary: WatchedDiary | None,
    decision: Decision,
) -> None:
    """Any other decision is not played again: the next entry's state holds what came of it."""
    if not isinstance(decide, partial) or decide.func not in _NAMES:
        return
    given = dict(zip(_parameters(decide.func), decide.args, strict=False)) | decide.keywords
    heard = given.get("heard")
    journal.add(
        tx,
        dialog=dialog.id,
        seq=heard.seq if heard else None,
        decider=_NAMES[decide.func],
        decided_for=now,
        arguments=_stored(decide.func, given),
        readers=fingerprints(dialog.tenant) if heard else {},
        diary=diary.answers.model_dump(mode="json", exclude_defaults=True) if diary else None,
        result=Result.of(decision).as_json(),
    )


def _stored(decider: Decider, given: dict[str, Any]) -> Json:
    stored = {
        name: _adapter(decider, name).dump_python(value, mode="json", exclude_defaults=True)
        for name, value in given.items()
        if name != "tenant"
    }
    offers = [path for path, value in given.get("changes", {}).items() if isinstance(value, Offer)]
    return stored | ({"offers": offers} if offers else {})  # as JSON they look like lists


def arguments_in(decider: Decider, stored: Json) -> dict[str, Any]:
    """Another release may have written them, so unknown keys are passed over."""
    arguments = {
        name: _adapter(decider, name).validate_python(value, extra="ignore")
        for name, value in stored.items()
        if name in _parameters(decider)
    }
    for path in stored.get("offers", ()):
        arguments["changes"][path] = _OFFER.validate_python(stored["changes"][path], extra="ignore")
    return arguments


def fingerprints(tenant: Tenant) -> dict[str, str]:
    """For each context type, a digest of the configuration that its readings depend on."""
    if tenant not in _fingerprints:
        regions = {language: each.region for language, each in tenant.wordings.items()}
        cues = {stage.code: tenant.cues_at(stage.code) for stage in tenant.funnel.stages}
        _fingerprints[tenant] = {
            code: _digest(kind, tenant.settings.timezone, regions, is_requests(kind) and cues)
            for code, kind in tenant.context_types.items()
        }
    return _fingerprints[tenant]


def _digest(*parts: object) -> str:
    return sha256(json.dumps(to_jsonable_python(parts), sort_keys=True).encode()).hexdigest()[:8]


@cache
def _parameters(decider: Decider) -> dict[str, Any]:
    parameters = signature(decider, eval_str=True).parameters
    return {name: parameter.annotation for name, parameter in parameters.items()}


@cache
def _adapter(decider: Decider, name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_parameters(decider)[name])


def _in_words(change: Change) -> str:
    act = type(change).__name__.lower()
    if isinstance(change, Book | Move):
        slot = change.slot
        return f"{act} {slot.service} {slot.start:%Y-%m-%d %H:%M}-{slot.end:%H:%M}"
    return act
