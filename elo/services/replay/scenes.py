"""A dialog's past as scenes, each of which can be decided again."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from elo import llm
from elo.domain import understanding
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.engine import decide
from elo.domain.dialog.events import EVENT, Said
from elo.domain.dialog.inbound import Inbound
from elo.domain.dialog.state import DialogState
from elo.domain.scheduling.diary import Diary
from elo.services.replay.diaries import DiaryAnswers, PastDiary
from elo.services.replay.recording import Result, fingerprint
from elo.services.turns.understanding import first_opinion
from elo.settings import ExtractionMode
from elo.store.database import Record


@dataclass(frozen=True)
class Reader:
    """The configuration to try, and how a message is read if it must be read again."""

    tenant: Tenant
    mode: ExtractionMode = "rules"
    is_afresh: bool = False


@dataclass(frozen=True)
class Scene:
    cause: str
    at: datetime
    before: DialogState
    happened: Result
    play: Callable[[], Decision]
    diary: Diary | None  # as the decision saw it
    seq: int | None = None
    text: str | None = None


def in_journal(reader: Reader, entries: Iterable[Record]) -> Iterator[Scene]:
    """Each starts from the state that it found, which holds whatever people did in between."""
    for entry in entries:
        before = DialogState.model_validate(entry.arguments["state"], extra="ignore")
        diary = _diary_of(reader.tenant, entry)
        yield Scene(
            cause=entry.decider,
            at=entry.decided_for,
            before=before,
            happened=Result.model_validate(entry.result, extra="ignore"),
            play=partial(_decide_again, reader, entry, before, diary),
            diary=diary,
            seq=entry.seq,
            text=None if entry.seq is None else str((entry.message or {}).get("text") or ""),
        )


def _diary_of(tenant: Tenant, entry: Record) -> Diary | None:
    if not tenant.settings.schedule:
        return None
    answers = DiaryAnswers.model_validate(entry.diary or {}, extra="ignore")
    return PastDiary(tenant, entry.dialog, entry.decided_for, entry.created_at, answers)


def _decide_again(
    reader: Reader, entry: Record, state: DialogState, diary: Diary | None
) -> Decision:
    """A message's commands stand while the configuration would read it the same."""
    tenant, event = reader.tenant, EVENT.validate_python(entry.arguments["event"], extra="ignore")
    if isinstance(event, Said):
        is_in_burst = event.more_is_coming and bool(tenant.settings.burst)
        event = event.model_copy(update={"more_is_coming": is_in_burst})
        is_stale = reader.is_afresh or entry.readers.get("configuration") != fingerprint(tenant)
        if is_stale and entry.message:
            event = _read_again(reader, state, diary, event, Inbound.model_validate(entry.message))
    return decide(tenant, state, event, diary)


def _read_again(
    reader: Reader, state: DialogState, diary: Diary | None, said: Said, inbound: Inbound
) -> Said:
    from elo.extraction import extract_batch  # the rules are large, and few processes need them

    tenant, kinds = reader.tenant, list(reader.tenant.context_types.values())
    message = understanding.message_for(tenant, state, inbound.text or "", said.now)
    outcomes = extract_batch(kinds, message, reader.mode, is_for_a_turn=True)
    scene = understanding.Scene(tenant, state, message.sent_at, said.run, diary)
    opinion = first_opinion(scene, message, outcomes, reader.mode).checked_by(llm.complete)
    return opinion.as_event(said.seq, inbound.client_phone, inbound.media, said.more_is_coming)
