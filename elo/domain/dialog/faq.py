"""What a model may answer a customer's question from, and the check on its answer."""

import re
from collections.abc import Sequence

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.checkpoints import RunState
from elo.domain.dialog.conversation import ReadMessage
from elo.domain.dialog.state import DialogState, scope_of
from elo.domain.facts.entities import Usage
from elo.domain.text.phrases import best_answer
from elo.domain.text.templates import in_language, render
from elo.domain.values import Value


class ModelAnswer(Value):
    text: str | None = None
    usage: Usage = Usage()


def facts_for(
    tenant: Tenant, state: DialogState, heard: ReadMessage, run: RunState | None
) -> list[str]:
    """None are needed when the bot is silent, or when a prepared answer fits."""
    topics = run.question.topics if run and run.question else ()
    entries = tenant.settings.faq
    if state.mode != "bot" or best_answer(entries, heard.text) or best_answer(topics, heard.text):
        return []
    scope = scope_of(tenant, state, heard.sent_at)
    answers = [render(in_language(entry.answer, scope["language"]), scope) for entry in entries]
    return [*answers, *(topic.answer for topic in topics)]


def is_borne_out(answer: str, facts: Sequence[str]) -> bool:
    """A price or a time that no fact holds was invented."""
    return set(re.findall(r"\d+", answer)) <= set(re.findall(r"\d+", " ".join(facts)))
