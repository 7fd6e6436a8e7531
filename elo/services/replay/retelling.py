"""A dialog with no journal, played from its first message by its words and events alone."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from uuid import UUID

from elo.domain.dialog import commands
from elo.domain.dialog.checkpoints import RunState
from elo.domain.dialog.conversation import respond
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.state import DialogState
from elo.domain.dialog.timers import ring
from elo.domain.facts.paths import value_at
from elo.domain.incoming import Refused
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.memory import MemoryDiary
from elo.domain.values import Json
from elo.domain.workflows.runs import after_run
from elo.services.replay.reading import Reader
from elo.services.replay.recording import Result
from elo.services.replay.scenes import Scene
from elo.store.database import Record, snapshot
from elo.store.dialogs import journal
from elo.store.runs import steps


class Retelling:
    """It carries its own state from message to message, and has a diary to itself."""

    def __init__(self, reader: Reader) -> None:
        self.reader, self.tenant = reader, reader.tenant
        self.state = DialogState()
        self._run: RunState | None = None
        self._appointments: dict[UUID, Appointment] = {}

    def scenes(self, dialog: int, turns: Sequence[Record]) -> Iterator[Scene]:
        """Each must be played before the next is asked for."""
        with snapshot() as tx:
            events = list(journal.events_of(tx, dialog))
            checkpoints = journal.checkpoints_of(tx, dialog)
        for turn, following in zip(turns, [*turns[1:], None], strict=True):
            while events and events[0].created_at < turn.finished_at:
                self._follow(events.pop(0), checkpoints, turn.output["context"])
            text, written = turn.message.get("text") or "", turn.message.get("sent_at")
            at = self.tenant.local(datetime.fromisoformat(written) if written else turn.accepted_at)
            burst = self.tenant.settings.burst
            is_in_burst = (
                burst
                and following
                and following.accepted_at < turn.finished_at
                and following.accepted_at - turn.accepted_at <= burst
            )
            known = {
                "has_media": bool(turn.message.get("media")),
                "more_is_coming": bool(is_in_burst),
            }
            play = partial(self.say, text, at, turn.seq, self._run, **known)
            happened = _result_in(turn.output)
            yield Scene("message", at, self.state, happened, play, turn.seq, text, is_retold=True)

    def say(
        self, text: str, at: datetime, seq: int, run: RunState | None = None, **known: bool
    ) -> Decision:
        heard = self.reader.read(self.state, text, at, seq).model_copy(update=known)
        return self._decide(at, partial(respond, self.tenant, self.state, heard, run))

    def _follow(self, event: Record, checkpoints: dict[str, Record], next_context: Json) -> None:
        tenant, state, now = self.tenant, self.state.model_copy(deep=True), event.created_at
        self.state = state
        match event.event:
            case "takeover":
                state.mode = "operator"
            case "release":
                state.mode = "bot"
            case "reminder" | "timeout":
                self._decide(now, partial(ring, tenant, state, now))
            case "correction":  # the event names the fields, and the next turn has their values
                changes = {path: value_at(next_context, path) for path in event.data["fields"]}
                with suppress(Refused):  # then the next turn's facts will differ
                    self._decide(now, partial(commands.correct, tenant, state, changes, now))
            case "checkpoint" if checkpoint := checkpoints.get(event.data["checkpoint_id"]):
                state.close_question()
                state.last_changed, state.is_reminded = [], False
                self._run = RunState(status="waiting", question=checkpoint.question)
            case "run_finished":
                status = event.data["status"]
                self._run = RunState(status=status)
                if status != "cancelled":
                    with snapshot() as tx:
                        results = steps.results_of(tx, UUID(event.data["run_id"]))
                    self._decide(now, partial(after_run, tenant, state, status, results, now))

    def _decide(self, now: datetime, decide: Callable[[MemoryDiary | None], Decision]) -> Decision:
        settings, diary = self.tenant.settings, None
        if settings.schedule:
            now = self.tenant.local(now)
            diary = MemoryDiary(
                settings.schedule, settings.timezone, now, entries=self._appointments
            )
        decision = decide(diary)
        if diary:
            diary.apply(decision.changes)
        self.state = decision.state
        if {"start_workflow", "answer_checkpoint"} & {act.type for act in decision.funnel.actions}:
            self._run = RunState(status="running")
        elif decision.began_again:
            self._run = None
        return decision


def _result_in(output: Json) -> Result:
    stage = output["funnel"]["current_stage"]
    return Result(reply=output["reply"], stage=stage, mode=None, context=output["context"])
