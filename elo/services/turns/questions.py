"""A model's answer to a customer's own question, from the tenant's FAQ."""

import json
from collections.abc import Sequence

from pydantic import BaseModel

from elo import llm
from elo.domain.dialog import faq
from elo.domain.dialog.conversation import ReadMessage
from elo.domain.facts.entities import Outcome
from elo.domain.workflows.transcript import PROMPT_BUDGET, Node, Utterance, collect
from elo.llm import gateway
from elo.services.turns.attempts import Turn
from elo.settings import settings
from elo.store import dialogs, runs
from elo.store.database import transaction
from elo.store.views import dialog_views

_ANSWER_SECONDS = 5.0  # what a turn has left after its slowest extraction
_FAQ_PROMPT = (
    "Answer the customer's last question in one or two sentences, in their language, from these "
    "facts alone. If they do not answer it, give null.\n{facts}"
)


class _Answer(BaseModel):
    answer: str | None


def answer_to_question(turn: Turn, outcomes: Sequence[Outcome]) -> faq.ModelAnswer | None:
    """The model's answer from the tenant's FAQ, to a question that the FAQ's phrases missed."""
    tenant, message = turn.tenant, turn.message
    heard = ReadMessage(text=message.text, sent_at=message.sent_at, outcomes=outcomes)
    if settings().extraction_mode == "rules" or not heard.is_question:
        return None
    with transaction() as tx:
        dialog = dialogs.find(tx, tenant, turn.dialog)
        facts = faq.facts_for(tenant, dialog.state, heard, runs.state_for(tx, dialog, turn.seq))
        history = dialog_views.history_of(tx, turn.dialog) if facts else []
    if not facts:
        return None
    asking = Node("question", [node.id for node in history[-1:]])
    prompt = Utterance("user", message.text, message.sent_at.timestamp())
    transcript = collect([*history, asking], asking.id, prompt, PROMPT_BUDGET)
    system = _FAQ_PROMPT.format(facts=json.dumps(facts, ensure_ascii=False))
    try:
        said = gateway.complete(
            tenant,
            [{"role": "system", "content": system}, *transcript.as_prompt()],
            schema=_Answer.model_json_schema(),
            timeout=_ANSWER_SECONDS,
        )
    except llm.ModelError as error:
        return faq.ModelAnswer(usage=error.usage)
    answer = (said.data or {}).get("answer")
    is_sound = isinstance(answer, str) and answer and faq.is_borne_out(answer, facts)
    return faq.ModelAnswer(text=answer if is_sound else None, usage=said.usage)
