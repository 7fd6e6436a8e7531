"""Finds the passages for a customer's own questions: by their words, and then by a model."""

import json
from collections.abc import Sequence
from itertools import chain, islice
from time import monotonic
from typing import NamedTuple

from pydantic import BaseModel

from elo import knowledge, llm
from elo.domain.dialog.answers import Match
from elo.domain.dialog.conversation import ReadMessage
from elo.domain.dialog.faq import Lookup
from elo.domain.facts.entities import Outcome, Usage
from elo.domain.workflows.transcript import PROMPT_BUDGET, Node, Utterance, collect
from elo.llm import gateway
from elo.services.turns.attempts import Turn
from elo.settings import settings
from elo.store import dialogs, runs
from elo.store.database import NotFound, transaction
from elo.store.views import dialog_views

_ANSWER_SECONDS = 5.0  # what a turn has left after its slowest extraction
_MOST_CALLS = 3
_MOST_PASSAGES = 8
_LONGEST_EXCERPT = 1_000  # characters
_PROMPT = (
    "Give the number of the passage that answers the customer's last question. If none of them "
    "does, give null.\n{passages}"
)


class Found(NamedTuple):
    matches: dict[str, Match]
    usage: Usage = Usage()


class _Answer(BaseModel):
    passage: int | None


def look_up(turn: Turn, outcomes: Sequence[Outcome]) -> Found:
    tenant, message = turn.tenant, turn.message
    matches = knowledge.matches_in(tenant, message.text)
    heard = ReadMessage(text=message.text, sent_at=message.sent_at, outcomes=outcomes)
    if settings().extraction_mode == "rules" or not heard.is_question:
        return Found(matches)
    try:
        return _with_model(turn, matches)
    except NotFound:  # erased meanwhile
        return Found(matches)


def _with_model(turn: Turn, matches: dict[str, Match]) -> Found:
    """A model only picks, so it cannot add a word. If it fails, the matches stand."""
    tenant, message, usage = turn.tenant, turn.message, Usage()
    with transaction() as tx:
        dialog = dialogs.find(tx, tenant, turn.dialog)
        run = runs.state_for(tx, dialog, turn.seq)
        lookup = Lookup(tenant, dialog.state, message.sent_at, run.question if run else None)
        answers = lookup.answers_in(message.text, matches)
        unsettled = [answer.question for answer in answers if not answer.text]
        has_passages = lookup.topics or tenant.knowledge.by_source
        if dialog.state.mode != "bot" or not unsettled or not has_passages:
            return Found(matches)
        history = dialog_views.history_of(tx, turn.dialog)
    asking = Node("question", [node.id for node in history[-1:]])
    deadline = monotonic() + _ANSWER_SECONDS
    for question in unsettled[:_MOST_CALLS]:
        if (seconds := deadline - monotonic()) <= 0:
            break
        sources = dict(enumerate(_shortlist(lookup, question), 1))
        said = Utterance(
            "user", question if len(answers) > 1 else message.text, message.sent_at.timestamp()
        )
        transcript = collect([*history, asking], asking.id, said, PROMPT_BUDGET)
        try:
            reply = gateway.complete(
                tenant,
                [{"role": "system", "content": _prompt(lookup, sources)}, *transcript.as_prompt()],
                schema=_Answer.model_json_schema(),
                timeout=seconds,
            )
        except llm.ModelError as error:
            return Found(matches, usage + error.usage)
        usage += reply.usage
        number = (reply.data or {}).get("passage", "")
        if number is None or (type(number) is int and number in sources):
            matches[question] = Match(sure=sources.get(number or 0), by="model")
    return Found(matches, usage)


def _shortlist(lookup: Lookup, question: str) -> list[str]:
    """The best few. Others fill what room is left, since an answer may share no word with it."""
    best = [hit.source for hit in knowledge.index_of(lookup.tenant).rank(question)]
    others = islice(lookup.tenant.knowledge.by_source, _MOST_PASSAGES)
    return [*lookup.topics, *list(dict.fromkeys(chain(best, others)))[:_MOST_PASSAGES]]


def _prompt(lookup: Lookup, sources: dict[int, str]) -> str:
    passages = [
        {
            "number": number,
            "title": lookup.title_of(source),
            "text": (lookup.text_of(source) or "")[:_LONGEST_EXCERPT],
        }
        for number, source in sources.items()
    ]
    return _PROMPT.format(passages=json.dumps(passages, ensure_ascii=False))
