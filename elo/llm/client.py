"""Asks a model for one completion, with retries inside one deadline."""

from contextlib import nullcontext
from time import monotonic, sleep

from pydantic import ValidationError
from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception,
    stop_after_attempt,
    stop_before_delay,
    wait_exponential,
    wait_random,
)

from elo.domain.facts.entities import Usage
from elo.domain.values import Json
from elo.llm.completion import Completion, Gate, Messages, ModelError
from elo.llm.negotiation import Negotiation, service_of
from elo.llm.refusals import Refusal
from elo.llm.reply import Reply, object_in, text_of
from elo.llm.request import Request, answer_schema, encoded
from elo.net import outbound
from elo.settings import settings

_ATTEMPTS = 3
_BACKOFF = wait_exponential(0.125) + wait_random(0, 0.125)


def complete(
    messages: Messages,
    *,
    model: str | None = None,
    schema: Json | None = None,
    name: str = "answer",
    temperature: float = 0,
    max_tokens: int | None = None,
    extra_tokens: int = 0,
    timeout: float | None = None,
    gate: Gate = nullcontext,
) -> Completion:
    """Returns a completion within `timeout` and ELO_LLM_TIMEOUT, or raises ModelError.

    `max_tokens` replaces ELO_LLM_MAX_TOKENS. `extra_tokens` raises the limit when neither is set.
    """
    given = settings()
    if not (given.llm_base_url or "").strip():
        raise ModelError("no model is set: ELO_LLM_BASE_URL is empty")
    shape = None if schema is None else answer_schema(schema, name)
    model = model or given.llm_model
    request = Request(messages, model, shape, temperature, max_tokens, extra_tokens)
    seconds = given.llm_timeout if timeout is None else min(timeout, given.llm_timeout)
    call = _Call(request, seconds, gate)
    try:
        text = call.text()
        data = None if schema is None else object_in(text)
        return Completion(text=text, data=data, usage=call.usage)
    except ModelError as error:
        error.usage = call.usage
        raise


class _Call:
    """The attempts at one completion, and what they cost."""

    def __init__(self, request: Request, timeout: float, gate: Gate) -> None:
        self.usage = Usage()
        self._request, self._gate = request, gate
        self._deadline = monotonic() + timeout
        self._service = service_of(request.model)
        self._negotiation = Negotiation(self._service, request)

    def text(self) -> str:
        retrying = Retrying(
            retry=retry_if_exception(_is_transient),
            wait=_pause,
            stop=stop_after_attempt(_ATTEMPTS) | stop_before_delay(self._deadline - monotonic()),
            sleep=sleep,
            reraise=True,
        )
        try:
            reply = retrying(self._negotiate)
        except outbound.OutboundError as error:
            raise ModelError(f"model service: {error}", provider_fault=True) from None
        self._negotiation.remember()
        if reply.choice.finish_reason == "length":
            raise ModelError(self._why_cut_off(reply))
        return text_of(reply.choice)

    def _negotiate(self) -> Reply:
        """Asks again at once in another form, for as long as that may help."""
        while True:
            try:
                with self._gate(self._deadline):
                    return self._ask()
            except Refusal as refusal:
                if not self._negotiation.try_next_form(refusal):
                    raise

    def _ask(self) -> Reply:
        profile, secret = self._service.profile, settings().llm_api_key
        key = secret.get_secret_value().strip() if secret else ""
        content = encoded(self._request.body(profile, self._negotiation.form))
        left = max(self._deadline - monotonic(), 0)
        self.usage += Usage(calls=1)
        response = outbound.request(
            "POST", self._service.url, content=content, headers=profile.headers(key), timeout=left
        )
        if not response.ok:
            raise Refusal(response.status, response, self._request.messages, key)
        try:
            reply = Reply.model_validate(response.json())
        except (ValidationError, outbound.OutboundError):
            reply = Reply()
        self.usage += reply.billed
        if code := reply.error_code:
            raise Refusal(code, response, self._request.messages, key)
        if not reply.choices:
            raise ModelError("the model service's reply is not a completion", provider_fault=True)
        return reply

    def _why_cut_off(self, reply: Reply) -> str:
        limit = f"its limit of {self._request.token_limit(self._negotiation.form)} tokens"
        remedy = f"raise {'max_tokens' if self._request.max_tokens else 'ELO_LLM_MAX_TOKENS'}"
        if reply.is_mostly_thought:
            return f"the model's thinking used up {limit}; {remedy}, or lower ELO_LLM_REASONING"
        return f"the model's reply was cut off at {limit}; {remedy}"


def _is_transient(error: BaseException) -> bool:
    if isinstance(error, Refusal):
        return error.is_transient
    return isinstance(error, outbound.OutboundError)


def _pause(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.retry_after if isinstance(error, Refusal) else None
    return _BACKOFF(state) if asked is None else asked
