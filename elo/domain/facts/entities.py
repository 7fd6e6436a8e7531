"""What goes into an extractor and what comes out."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field, TypeAdapter

from elo.domain.facts.clauses import Clause
from elo.domain.values import Json, Value

Level = Literal["global", "domain", "vertical"]
FoundBy = Literal["rule", "model"]


class Message(Value):
    """All that an extractor may see. No history: it would bring back corrected facts."""

    text: str
    sent_at: datetime  # in the tenant's time zone
    language: str
    region: str = "US"  # how to read phone numbers and numeric dates
    asked: tuple[str, ...] = ()  # paths of the fields in the open question
    invited: tuple[str, ...] = ()  # not asked, yet a short message may well give them
    question: str | None = None
    context: Json = {}
    last_changed: tuple[str, ...] = ()
    stage: str | None = None  # whose calls to action are heard


class Found(Value):
    """One field's value and the customer's words that it came from."""

    value: Any
    words: str
    by: FoundBy = "rule"
    name: str | None = None  # the value in the customer's language, if the catalog cannot say


class Unsure(Value):
    """A value that may be misread. It changes nothing until the customer confirms it."""

    value: Any
    words: str
    by: FoundBy = "rule"
    name: str | None = None  # the value in the customer's language, if the catalog cannot say


class Doubt(Value):
    """The customer spoke of a field, but not in a way that can be stored."""

    reason: str  # a key of `refusals` in the wording, such as "no_such_date"
    words: str
    options: tuple[str, ...] = ()  # for "ambiguous": answers that would settle it


class Usage(Value):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float = 0.0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            calls=self.calls + other.calls,
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            completion_tokens=self.completion_tokens + other.completion_tokens,
            cost=round(self.cost + other.cost, 12),
        )


class Outcome(Value):
    """What one context type made of one message, by field name. A failure is a value too."""

    code: str
    found: dict[str, Found] = Field(default_factory=dict)
    unsure: dict[str, Unsure] = Field(default_factory=dict)
    doubts: dict[str, Doubt] = Field(default_factory=dict)
    clauses: tuple[Clause, ...] = ()  # only the `request` type's
    is_in_doubt: bool = False  # the rule left open what a model may be able to read
    error: str | None = None  # never holds the customer's words
    usage: Usage = Usage()
    duration_ms: int = 0


OUTCOMES = TypeAdapter(list[Outcome])
