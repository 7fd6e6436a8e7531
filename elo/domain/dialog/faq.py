"""A customer's own questions: telling them apart, and looking each one up."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise
from typing import TYPE_CHECKING

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.checkpoints import RunState
from elo.domain.dialog.state import DialogState, scope_of
from elo.domain.facts.entities import Usage
from elo.domain.text.phrases import best_answer
from elo.domain.text.templates import in_language, render
from elo.domain.text.words import find, split
from elo.domain.values import Value
from elo.domain.workflows.agent import Question

if TYPE_CHECKING:
    from elo.domain.dialog.conversation.turn import ReadMessage

_SENTENCE = re.compile(r"(?:[^.!?\n]|\.(?=\S))+[.!?]*")
_MOST_QUESTIONS = 6
_LONGEST_QUOTE = 120  # characters


class ModelAnswer(Value):
    text: str | None = None
    usage: Usage = Usage()


def look_up(tenant: Tenant, state: DialogState, question: str, now: datetime) -> str | None:
    """The business's own answer to one question. Nothing else matches questions to answers."""
    if not (entry := best_answer(tenant.settings.faq, question)):
        return None
    scope = scope_of(tenant, state, now)
    return render(in_language(entry.answer, scope["language"]), scope)


def answers_in(
    tenant: Tenant, state: DialogState, text: str, now: datetime, checkpoint: Question | None
) -> list[tuple[str, str | None]]:
    """Each question of a message, with its answer if there is one."""

    def answer(question: str) -> str | None:
        topic = best_answer(checkpoint.topics, question) if checkpoint else None
        return topic.answer if topic else look_up(tenant, state, question, now)

    answers: list[tuple[str, str | None]] = []
    for question in list(_questions(tenant, text))[:_MOST_QUESTIONS]:
        # "Address and hours?" is worded as one question, and has two answers.
        found = [*filter(None, map(answer, _cut(question, _joints(tenant, question))))]
        found = found if len(set(found)) > 1 else [*filter(None, [answer(question)])]
        short = question.strip(" ?")[:_LONGEST_QUOTE]
        answers += [(short, each) for each in found] or [(short, None)]
    if not any(found for _, found in answers) and (whole := answer(text)):
        return [(text, whole)]
    return answers


def is_worded_as_question(tenant: Tenant, text: str) -> bool:
    words = split(text)
    openers = find(tenant.marks.question_words, words)
    return len(words) > 2 and any(place.start <= 1 for place in openers)


def facts_for(
    tenant: Tenant, state: DialogState, heard: "ReadMessage", run: RunState | None
) -> list[str]:
    """What a model may answer from. Nothing when the bot is silent, or has answers prepared."""
    checkpoint = run.question if run else None
    prepared = answers_in(tenant, state, heard.text, heard.sent_at, checkpoint)
    if state.mode != "bot" or all(answer for _, answer in prepared):
        return []
    scope, entries = scope_of(tenant, state, heard.sent_at), tenant.settings.faq
    answers = [render(in_language(entry.answer, scope["language"]), scope) for entry in entries]
    return [*answers, *(topic.answer for topic in (checkpoint.topics if checkpoint else ()))]


def is_borne_out(answer: str, facts: Sequence[str]) -> bool:
    """A price or a time that no fact holds was invented."""
    return set(re.findall(r"\d+", answer)) <= set(re.findall(r"\d+", " ".join(facts)))


def _questions(tenant: Tenant, text: str) -> Iterator[str]:
    """The sentences that ask, cut where a new question begins. If none does, the whole text."""
    sentences = [sentence.strip() for sentence in _SENTENCE.findall(text)]
    asking = [each for each in sentences if "?" in each or is_worded_as_question(tenant, each)]
    for sentence in asking or [text]:
        words = split(sentence)
        openers = {words[place.start].start for place in find(tenant.marks.question_words, words)}
        parts = _cut(sentence, [at for at in _joints(tenant, sentence) if at[1] in openers])
        is_preamble = len(parts) > 1 and not is_worded_as_question(tenant, parts[0])
        if is_preamble:  # "hi, where are you?" is one question
            parts[:2] = [sentence[: sentence.index(parts[1], len(parts[0])) + len(parts[1])]]
        yield from parts


def _joints(tenant: Tenant, text: str) -> list[tuple[int, int]]:
    """The stretches of commas and joiners that lie between other words."""
    words = split(text)
    joining = {index for place in find(tenant.marks.joiners, words) for index in place}
    others = [(index, word) for index, word in enumerate(words) if index not in joining]
    return [
        (left.end, right.start)
        for (i, left), (j, right) in pairwise(others)
        if j > i + 1 or left.clause != right.clause
    ]


def _cut(text: str, joints: Sequence[tuple[int, int]]) -> list[str]:
    edges = [(0, 0), *joints[:_MOST_QUESTIONS], (len(text), len(text))]
    return [text[before[1] : after[0]] for before, after in pairwise(edges)]
