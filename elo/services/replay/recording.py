"""Writing the journal: the state and the event that a decision was made of, and its result."""

import json
from hashlib import sha256
from typing import Self
from weakref import WeakKeyDictionary

from pydantic_core import to_jsonable_python

from elo.domain.catalog.booking_form import form_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.events import Event, Said
from elo.domain.scheduling.appointments import Book, Change, Move
from elo.domain.values import Json, Value
from elo.services.replay.diaries import WatchedDiary
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, journal

_fingerprints: WeakKeyDictionary[Tenant, str] = WeakKeyDictionary()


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
    tx: Transaction, dialog: Dialog, event: Event, diary: WatchedDiary | None, decision: Decision
) -> None:
    is_message = isinstance(event, Said)
    journal.add(
        tx,
        dialog=dialog.id,
        seq=event.seq if isinstance(event, Said) else None,
        decider=event.kind,
        decided_for=event.now,
        arguments={
            "state": dialog.state.model_dump(mode="json", exclude_defaults=True),
            "event": event.model_dump(mode="json", exclude_defaults=True) | {"kind": event.kind},
        },
        readers={"configuration": fingerprint(dialog.tenant)} if is_message else {},
        diary=diary.answers.model_dump(mode="json", exclude_defaults=True) if diary else None,
        result=Result.of(decision).as_json(),
    )


def fingerprint(tenant: Tenant) -> str:
    """A digest of all in a configuration that a message's commands depend on."""
    if tenant not in _fingerprints:
        form, by_source = form_of(tenant), tenant.knowledge.by_source
        parts = [
            tenant.context_types,
            tenant.settings.timezone,
            [(each.region, each.examples) for each in tenant.wordings.values()],
            [(each.code, tenant.cues_at(each.code)) for each in tenant.funnel.stages],
            by_source,
            form and {code: each.names for code, each in form.staff.items()},
        ]
        written = json.dumps(to_jsonable_python(parts), sort_keys=True)
        _fingerprints[tenant] = sha256(written.encode()).hexdigest()[:8]
    return _fingerprints[tenant]


def _in_words(change: Change) -> str:
    act = type(change).__name__.lower()
    if isinstance(change, Book | Move):
        slot = change.slot
        return f"{act} {slot.service} {slot.start:%Y-%m-%d %H:%M}-{slot.end:%H:%M}"
    return act
