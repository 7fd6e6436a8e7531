"""Calls live providers and the model. A failure becomes None and a warning on the step."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, SecretStr, TypeAdapter, ValidationError

from elo.domain.workflows.agent import Agent, ModelUnavailable, Shape
from elo.net import outbound
from elo.travel.settings import TravelSettings, live_settings
from elo.travel.trip import Source

T = TypeVar("T")
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class UnusableReply(Exception):
    """A provider answered, but not with what was asked for."""


@dataclass(frozen=True)
class Provider(Generic[T]):
    name: str
    lifetime: timedelta
    shape: type[T]
    is_set_up: Callable[[TravelSettings], object] = field(default=lambda _settings: True)

    def ask(self, agent: Agent, about: str, fetch: Callable[[TravelSettings], T]) -> T | None:
        """Fetches through the cache. A failure gives None and a warning, and is not cached."""
        settings = live_settings()
        if not settings or not self.is_set_up(settings):
            return None
        adapter = _adapter(self.shape)
        try:
            stored = agent.cached(
                f"travel:{self.name}:{about}",
                self.lifetime,
                lambda: adapter.dump_python(fetch(settings), mode="json"),
            )
            answer: T = adapter.validate_python(stored)
        except (outbound.OutboundError, UnusableReply) as error:
            cause = str(error)
        except ValidationError:
            cause = "the reply has an unexpected shape"
        else:
            return answer
        agent.warn(f"No live data from {self.name} ({cause}); going on without it.")
        return None

    def source(self, agent: Agent) -> Source:
        return Source(kind="live", name=self.name, as_of=agent.today)


def call(settings: TravelSettings, method: str, url: str, **request: Any) -> outbound.Response:
    reply = outbound.request(method, url, timeout=settings.provider_timeout, **request)
    if not reply.ok:
        raise UnusableReply(f"HTTP {reply.status}")
    return reply


def reveal(key: SecretStr | None) -> str:
    return key.get_secret_value() if key else ""


def consult(agent: Agent, prompt: str, shape: type[Shape]) -> Shape | None:
    if not agent.has_model:
        return None
    try:
        return agent.consult(prompt, shape)
    except ModelUnavailable as error:
        agent.warn(f"The model gave no estimate ({error}); going on without it.")
        return None


def model_source(agent: Agent) -> Source:
    return Source(kind="model", name="model", as_of=agent.today)


class Reply(BaseModel):
    """The part of a provider's JSON that is read; the rest is ignored."""

    model_config = {"allow_inf_nan": False}
