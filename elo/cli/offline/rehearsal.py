"""A conversation in this process alone: the real extractors and funnel, with no servers."""

from datetime import UTC, datetime
from uuid import UUID, uuid4

from elo import knowledge
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.checkpoints import RunState
from elo.domain.dialog.conversation import ReadMessage, respond
from elo.domain.dialog.decision import Decision
from elo.domain.dialog.state import DialogState, message_for
from elo.domain.facts.entities import Outcome
from elo.domain.facts.merging import normalized, offers_in, unsure_in
from elo.domain.facts.paths import with_value
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.memory import MemoryDiary
from elo.domain.values import Json
from elo.extraction import extract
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
        self.dialog_id = str(uuid4())
        self._seq = 0

    def say(
        self, text: str, sent_at: datetime | None = None, *, more_is_coming: bool = False
    ) -> Decision:
        self._seq += 1
        sent_at = self._moment(sent_at)
        cleaned = message_for(self.tenant, self.state, text, sent_at).text
        heard = ReadMessage(
            text=cleaned,
            matches=knowledge.matches_in(self.tenant, cleaned),
            sent_at=sent_at,
            seq=self._seq,
            outcomes=self._extract(text, sent_at),
            more_is_coming=more_is_coming,
        )
        diary = self.diary(sent_at)
        decision = respond(self.tenant, self.state, heard, self.run, diary)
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
        return MemoryDiary(settings.schedule, settings.timezone, now, dialog_id, self.entries)

    def read(self, text: str, asked: tuple[str, ...] = (), sent_at: datetime | None = None) -> Json:
        """What one message alone says, before any business rule judges it."""
        context: Json = {}
        outcomes = self._extract(text, self._moment(sent_at), asked=asked)
        for path, offer in offers_in(self.tenant, outcomes, None).items():
            context = with_value(context, path, normalized(self.tenant, path, offer.value))
        return context

    def _extract(self, text: str, sent_at: datetime, **seen: object) -> list[Outcome]:
        message = message_for(self.tenant, self.state, text, sent_at).model_copy(update=seen)
        outcomes = [
            extract(each, message, self.mode) for each in self.tenant.context_types.values()
        ]
        self.errors = {outcome.code: outcome.error for outcome in outcomes if outcome.error}
        self.unsure = {}
        for path, offer in unsure_in(self.tenant, outcomes, None).items():
            self.unsure = with_value(self.unsure, path, offer.value)
        return outcomes

    def _moment(self, sent_at: datetime | None) -> datetime:
        return self.tenant.local(sent_at or datetime.now(UTC))
