"""The `Agent` that a step uses to ask, speak, attach documents and call the model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any, Literal, Protocol, TypeVar

from pydantic import BaseModel

from elo.domain.values import Json, Value

Shape = TypeVar("Shape", bound=BaseModel)


class Option(Value):
    """One way to answer a checkpoint: by its number, its code, its label or one of its phrases."""

    code: str
    label: str
    effect: Literal["approve", "change", "cancel"] = "approve"
    phrases: tuple[str, ...] = ()
    changes: Json = {}  # for "change": new values by field path
    asks: str | None = None  # for "change": a field to ask the customer for instead


class Topic(Value):
    """A prepared answer to a question that the customer may ask at a checkpoint."""

    phrases: tuple[str, ...]
    answer: str


class Question(Value):
    text: str  # without the options, which are numbered and added to it
    options: tuple[Option, ...]
    topics: tuple[Topic, ...] = ()


class Document(Value):
    name: str
    filename: str
    media_type: str
    content: str
    title: str | None = None  # what a chat calls it, in the customer's language


class ModelUnavailable(Exception):
    """No model is set, or it failed, hung or answered nonsense. The message says which."""


class Services(Protocol):
    @property
    def has_model(self) -> bool: ...

    def consult(self, prompt: str, shape: type[Shape]) -> Shape: ...

    def cached(self, key: str, lifetime: timedelta, fetch: Callable[[], Any]) -> Any: ...


@dataclass
class Agent:
    """Given to any step that has a parameter of this type."""

    today: date
    services: Services
    warnings: list[str] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    question: Question | None = None
    said: str | None = None
    is_blocked: bool = False

    @property
    def has_model(self) -> bool:
        return self.services.has_model

    def consult(self, prompt: str, shape: type[Shape]) -> Shape:
        """Ask the model, with the transcript before the prompt. Raises ModelUnavailable."""
        return self.services.consult(prompt, shape)

    def cached(self, key: str, lifetime: timedelta, fetch: Callable[[], Any]) -> Any:
        """Returns `fetch`'s JSON through a cache that all runs and workers share."""
        return self.services.cached(key, lifetime, fetch)

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)

    def attach(self, document: Document) -> None:
        self.documents.append(document)

    def ask(self, text: str, options: Sequence[Option], topics: Sequence[Topic] = ()) -> None:
        """Pause the run after this step, which must be marked as a Checkpoint."""
        self.question = Question(text=text, options=tuple(options), topics=tuple(topics))

    def say(self, text: str) -> None:
        """Adds words for the customer, which are sent when the run is done."""
        self.said = text

    def block(self, reason: str) -> None:
        """End the run after this step, and tell the customer why."""
        self.said, self.is_blocked = reason, True
