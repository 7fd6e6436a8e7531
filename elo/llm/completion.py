"""What a call to a model takes, returns and raises."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from elo.domain.facts.entities import Usage
from elo.domain.values import Json, Value

Messages = Sequence[Mapping[str, str]]
"""Chat messages, each with a `role` and a `content`."""

Gate = Callable[[float], AbstractContextManager[object]]
"""A limiter that is given the deadline and held during a request. It may raise `TurnedAway`."""


class Completion(Value):
    text: str
    data: Json | None = None  # when a schema was given; the caller validates it
    usage: Usage = Usage()


class ModelError(Exception):
    """A call failed. The message is safe to log: it has neither the key nor a customer's words.

    `provider_fault` means that other requests would fail now too, whatever they asked.
    """

    def __init__(
        self, cause: str, *, usage: Usage | None = None, provider_fault: bool = False
    ) -> None:
        super().__init__(cause)
        self.usage = usage or Usage()
        self.provider_fault = provider_fault


class TurnedAway(ModelError):
    """The model was not asked: a cap, a limit or the circuit breaker stood in the way."""


class Complete(Protocol):
    """`complete`, or something that wraps it."""

    def __call__(
        self,
        messages: Messages,
        *,
        model: str | None = ...,
        schema: Json | None = ...,
        name: str = ...,
        extra_tokens: int = ...,
    ) -> Completion: ...
