"""What a customer's question was matched to, and what came of it."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import Literal, Self

from elo.domain.values import Value

MOST_SUGGESTIONS = 3

FoundBy = Literal["phrase", "similarity", "model", "option", "price_list", "stock"]


class Match(Value):
    """What was found for a question before the decision. Passages are named by their sources."""

    sure: str | None = None
    likely: tuple[str, ...] = ()
    by: FoundBy = "similarity"


class Suggestion(Value):
    source: str
    title: str


class Answer(Value):
    question: str
    outcome: Literal["sure", "unsure", "none"] = "none"
    text: str | None = None
    source: str | None = None
    by: FoundBy | None = None
    suggestions: tuple[Suggestion, ...] = ()

    @classmethod
    def given(cls, question: str, text: str, by: FoundBy, source: str | None) -> Self:
        return cls(question=question, outcome="sure", text=text, source=source, by=by)


def suggestions_in(answers: Sequence[Answer]) -> list[Suggestion]:
    """For a whole message: each question's best first, and nothing that was just quoted."""
    quoted = {answer.source for answer in answers}
    in_turns = chain(*zip_longest(*(answer.suggestions for answer in answers)))
    by_title = {each.title: each for each in in_turns if each and each.source not in quoted}
    return list(by_title.values())[:MOST_SUGGESTIONS]
