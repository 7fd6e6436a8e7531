"""How workers call a model: within the cap and the limits, with a fallback, counting usage."""

from functools import partial
from time import monotonic
from typing import Any

from elo import llm
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.entities import Message, Usage
from elo.llm import cache, limits, speech
from elo.llm.breaker import breaker_of
from elo.net.outbound import LastingError
from elo.settings import settings
from elo.store.upkeep.usage import meter

_CAPPED = "the tenant's daily cap is reached"


def complete(
    tenant: Tenant | None,
    messages: llm.Messages,
    *,
    model: str | None = None,
    timeout: float | None = None,
    **request: Any,
) -> llm.Completion:
    """Calls `llm.complete` for a tenant. Half of the time is left for a fallback model."""
    if tenant and meter.has_reached_cap(tenant):
        raise llm.TurnedAway(_CAPPED)
    model = model or (tenant.settings.model if tenant else None) or settings().llm_model
    seconds = min(timeout or settings().llm_timeout, settings().llm_timeout)
    deadline, fallback = monotonic() + seconds, settings().llm_fallback_model
    ask = partial(_ask, tenant, messages, request)
    if fallback in (None, model):
        return ask(model, deadline)
    try:
        return ask(model, deadline - seconds / 2)
    except llm.ModelError as error:
        if not error.provider_fault:
            raise
        wasted = error.usage
    try:
        completion = ask(fallback, deadline)
    except llm.ModelError as error:
        error.usage += wasted
        raise
    return completion.model_copy(update={"usage": completion.usage + wasted})


def complete_or_recall(
    tenant: Tenant, about: Message, messages: llm.Messages, **request: Any
) -> llm.Completion:
    """Calls `complete` through the cache of recent extractions."""
    ask = partial(complete, tenant, messages, **request)
    return cache.remembered(tenant.id, about, [messages, request], ask)


def transcribe(
    tenant: Tenant, sound: bytes, extension: str, media_type: str, timeout: float
) -> str:
    """Transcribes speech. It counts as a call, since any customer can run up its bill."""
    if meter.has_reached_cap(tenant):
        raise LastingError(_CAPPED)
    meter.add(tenant, Usage(calls=1 if settings().speech_base_url else 0))
    return speech.transcribe(sound, extension, media_type, timeout)


def _ask(
    tenant: Tenant | None,
    messages: llm.Messages,
    request: dict[str, Any],
    model: str | None,
    deadline: float,
) -> llm.Completion:
    def call() -> llm.Completion:
        usage, gate = Usage(), partial(limits.slot, model)
        try:
            completion = llm.complete(
                messages, model=model, timeout=deadline - monotonic(), gate=gate, **request
            )
            usage = completion.usage
            return completion
        except llm.ModelError as error:
            usage = error.usage
            raise
        finally:
            if tenant:
                meter.add(tenant, usage)

    breaker = breaker_of(settings().llm_base_url, model)
    return breaker.call(request.get("name", "answer"), call)
