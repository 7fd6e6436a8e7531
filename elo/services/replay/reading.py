"""Reading a stored message for another configuration."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from elo import knowledge
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.conversation import ReadMessage
from elo.domain.dialog.state import DialogState, message_for
from elo.extraction import extract_batch
from elo.services.replay.recording import fingerprints
from elo.settings import ExtractionMode


@dataclass(frozen=True)
class Reader:
    tenant: Tenant
    mode: ExtractionMode = "rules"
    is_afresh: bool = False

    def read(self, state: DialogState, text: str, sent_at: datetime, seq: int) -> ReadMessage:
        return self.read_again(state, text, ReadMessage(text=text, sent_at=sent_at, seq=seq), {})

    def read_again(
        self, state: DialogState, text: str, before: ReadMessage, readers: Mapping[str, str]
    ) -> ReadMessage:
        """Readings stand while their context type has the fingerprint that `readers` gives."""
        tenant, present = self.tenant, fingerprints(self.tenant)
        message = message_for(tenant, state, text, before.sent_at)
        may_keep = not self.is_afresh and message.text == before.text
        outcomes = {
            each.code: each
            for each in before.outcomes
            if may_keep and readers.get(each.code, "") == present.get(each.code)
        }
        unread = [kind for code, kind in tenant.context_types.items() if code not in outcomes]
        outcomes |= {each.code: each for each in extract_batch(unread, message, self.mode)}
        matches = knowledge.matches_in(tenant, message.text)
        for question, picked in before.matches.items():  # a model picks where the words are unsure
            if picked.by == "model" and not (question in matches and matches[question].sure):
                matches[question] = picked
        return before.model_copy(
            update={
                "text": message.text,
                "sent_at": message.sent_at,
                "outcomes": [outcomes[code] for code in tenant.context_types],
                "matches": matches,
                "more_is_coming": before.more_is_coming and bool(tenant.settings.burst),
            }
        )
