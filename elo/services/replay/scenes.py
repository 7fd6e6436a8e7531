"""A dialog's past as scenes, each of which can be decided again."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from elo.domain.dialog.decision import Decision
from elo.domain.dialog.state import DialogState
from elo.services.replay.diaries import DiaryAnswers, PastDiary
from elo.services.replay.reading import Reader
from elo.services.replay.recording import DECIDERS, Result, arguments_in
from elo.store.database import Record


@dataclass(frozen=True)
class Scene:
    cause: str
    at: datetime
    before: DialogState
    happened: Result
    play: Callable[[], Decision]
    seq: int | None = None
    text: str | None = None
    is_retold: bool = False  # then the next one starts from what playing this one leaves


def in_journal(reader: Reader, entries: Iterable[Record]) -> Iterator[Scene]:
    """Each starts from the state that it found, which holds whatever people did in between."""
    for entry in entries:
        yield Scene(
            cause=entry.decider,
            at=entry.decided_for,
            before=DialogState.model_validate(entry.arguments["state"], extra="ignore"),
            happened=Result.model_validate(entry.result, extra="ignore"),
            play=partial(_decide_again, reader, entry),
            seq=entry.seq,
            text=_text_in(entry),
        )


def _text_in(entry: Record) -> str | None:
    if entry.seq is None:
        return None
    return str((entry.message or entry.arguments["heard"]).get("text") or "")


def _decide_again(reader: Reader, entry: Record) -> Decision:
    tenant, decider = reader.tenant, DECIDERS[entry.decider]
    arguments = arguments_in(decider, entry.arguments)
    if (text := _text_in(entry)) is not None:
        state, heard = arguments["state"], arguments["heard"]
        arguments["heard"] = reader.read_again(state, text, heard, entry.readers)
    diary = None
    if tenant.settings.schedule:
        answers = DiaryAnswers.model_validate(entry.diary or {}, extra="ignore")
        diary = PastDiary(tenant, entry.dialog, entry.decided_for, entry.created_at, answers)
    return decider(tenant=tenant, diary=diary, **arguments)
