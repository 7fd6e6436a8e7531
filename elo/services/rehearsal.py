"""A conversation in this process alone: the real extractors and funnel, with no servers."""

from collections.abc import Iterable
from datetime import UTC, datetime
from uuid import UUID, uuid4

from elo import knowledge, llm
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.commands import Set
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.engine import decide
from elo.domain.dialog.events import Event, Said
from elo.domain.dialog.prompts import RunState
from elo.domain.dialog.state import DialogState
from elo.domain.facts.entities import Message, Outcome, Usage
from elo.domain.facts.paths import with_value
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.customers import Wait
from elo.domain.scheduling.memory import MemoryDiary
from elo.domain.understanding import Scene, message_for
from elo.domain.understanding.readings import facts_in
from elo.domain.values import Json
from elo.services.turns.understanding import first_opinion
from elo.settings import ExtractionMode


class Rehearsal:
    """Workflows are not run: their stage is entered, and waits."""

    def __init__(self, tenant: Tenant, mode: ExtractionMode = "rules") -> None:
        knowledge.prepare(tenant)
        self.tenant, self.mode = tenant, mode
        self.state = DialogState()
        self.errors: dict[str, str] = {}  # of the last message, by context type
        self.unsure: Json = {}  # the last message's unsure readings, shaped as a context
        self.run: RunState | None = None  # for a caller that plays the workflow's part
        self.entries: dict[UUID, Appointment] = {}  # the diary, which rehearsals may share
        self.waits: dict[UUID, Wait] = {}
        self.dialog_id = str(uuid4())
        self.phone: str | None = None  # that the channel vouches for
        self.said: Said | None = None  # the last message, as it was understood
        self.usage = Usage()
        self._seq = 0

    def say(
        self, text: str, sent_at: datetime | None = None, *, more_is_coming: bool = False
    ) -> Decision:
        self._seq += 1
        sent_at = self._moment(sent_at)
        message, diary = message_for(self.tenant, self.state, text, sent_at), self.diary(sent_at)
        scene = Scene(self.tenant, self.state, sent_at, self.run, diary)
        opinion = first_opinion(
            scene, message, self._extract(message, is_for_a_turn=True), self.mode
        )
        opinion = opinion.checked_by(llm.complete)
        self.usage += opinion.usage
        self.errors |= {"message": opinion.error} if opinion.error else {}
        self.said = opinion.as_event(self._seq, self.phone, None, more_is_coming)
        return self.play(self.said)

    def play(self, event: Event) -> Decision:
        diary = self.diary(event.now)
        decision = decide(self.tenant, self.state, event, diary)
        if diary:
            diary.apply(decision.changes)
        self.state = decision.state
        return decision

    def diary(
        self, now: datetime | None = None, dialog_id: str | None = None
    ) -> MemoryDiary | None:
        settings, dialog_id = self.tenant.settings, dialog_id or self.dialog_id
        if not settings.schedule:
            return None
        now = self._moment(now)
        held = (self.entries, self.waits, self.phone)
        return MemoryDiary(settings.schedule, settings.timezone, now, dialog_id, *held)

    def read(self, text: str, asked: tuple[str, ...] = (), sent_at: datetime | None = None) -> Json:
        """What one message alone says, before any business rule judges it."""
        message = message_for(self.tenant, self.state, text, self._moment(sent_at))
        outcomes = self._extract(message.model_copy(update={"asked": asked}))
        return self._as_context(each for each in facts_in(self.tenant, outcomes) if each.is_sure)

    def _extract(self, message: Message, *, is_for_a_turn: bool = False) -> list[Outcome]:
        from elo.extraction import extract_batch  # the rules are large, and few processes need them

        outcomes = [
            extract_batch([each], message, self.mode, is_for_a_turn=is_for_a_turn)[0]
            for each in self.tenant.context_types.values()
        ]
        self.usage = sum((outcome.usage for outcome in outcomes), self.usage)
        self.errors = {outcome.code: outcome.error for outcome in outcomes if outcome.error}
        self.unsure = self._as_context(f for f in facts_in(self.tenant, outcomes) if not f.is_sure)
        return outcomes

    def _as_context(self, facts: Iterable[Set]) -> Json:
        context: Json = {}
        for fact in facts:
            context = with_value(context, fact.path, self.tenant.normalized(fact.path, fact.value))
        return context

    def _moment(self, sent_at: datetime | None) -> datetime:
        return self.tenant.local(sent_at or datetime.now(UTC))
