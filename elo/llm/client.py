"""One completion: its attempts, within one deadline."""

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
from elo.llm import request
from elo.llm.completion import Completion, Gate, Messages, ModelError
from elo.llm.reply import Choice, Reply, object_in, text_of
from elo.net import outbound
from elo.settings import settings

MAX_TOKENS = 1024

_ATTEMPTS = 3
_BACKOFF = wait_exponential(0.125) + wait_random(0, 0.125)
_ABOUT_A_PARAMETER = {400, 404, 422, 503}
_TRANSIENT = {408, 429, 500, 502, 503, 504, 529}
_ABOUT_THE_REQUEST = {400, 403, 413, 422}
_CAUSES = {
    400: "it refused the request; check the model's name and the schema",
    401: "it refused the key; check ELO_LLM_API_KEY",
    402: "the account has no credit",
    403: "the request was moderated or is not permitted",
    404: "no such model or route; check ELO_LLM_MODEL and ELO_LLM_BASE_URL",
    408: "it timed out",
    429: "rate limit reached",
    503: "no provider is available",
}


def complete(
    messages: Messages,
    *,
    model: str | None = None,
    schema: Json | None = None,
    name: str = "answer",
    temperature: float = 0,
    max_tokens: int = MAX_TOKENS,
    timeout: float | None = None,
    gate: Gate = nullcontext,
) -> Completion:
    """Ends, retries included, within `timeout` and ELO_LLM_TIMEOUT. Raises only ModelError."""
    body = request.body(
        messages, model, schema, name, temperature=temperature, max_tokens=max_tokens
    )
    limit = settings().llm_timeout
    call = _Call(body, limit if timeout is None else min(timeout, limit), gate)
    try:
        text = text_of(call.choice())
        data = None if schema is None else object_in(text)
        return Completion(text=text, data=data, usage=call.usage)
    except ModelError as error:
        error.usage = call.usage
        raise


class _Refusal(ModelError):
    def __init__(self, code: int, response: outbound.Response) -> None:
        cause = _CAUSES.get(code, "it failed" if code >= 500 else "check ELO_LLM_BASE_URL")
        super().__init__(
            f"the model service answered {code}: {cause}",
            provider_fault=code not in _ABOUT_THE_REQUEST,
        )
        self.code, self.retry_after = code, response.retry_after
        self.complaint = response.text.lower()


# By service and model: the optional parameters that it has turned out not to take.
_unsupported: dict[tuple[str, str | None], frozenset[str]] = {}


class _Call:
    """The attempts at one completion, and what they cost."""

    def __init__(self, body: Json, timeout: float, gate: Gate) -> None:
        self.usage = Usage()
        self._body, self._gate = body, gate
        self._deadline = monotonic() + timeout
        self._service = (request.url(), body.get("model"))
        self._left_out = _unsupported.get(self._service, frozenset())

    def choice(self) -> Choice:
        retrying = Retrying(
            retry=retry_if_exception(_is_transient),
            wait=_pause,
            stop=stop_after_attempt(_ATTEMPTS) | stop_before_delay(self._deadline - monotonic()),
            sleep=sleep,
            reraise=True,
        )
        try:
            choice = retrying(self._negotiate)
        except outbound.OutboundError as error:
            raise ModelError(f"model service {error}", provider_fault=True) from None
        if lasting := self._left_out - {"response_format"}:  # it may have been this schema alone
            _unsupported[self._service] = lasting
        return choice

    def _negotiate(self) -> Choice:
        """Asks again at once without each parameter that the service objects to."""
        while True:
            body = request.without(self._left_out, self._body)
            try:
                with self._gate(self._deadline):
                    return self._ask(body)
            except _Refusal as refusal:
                parameter = request.objected_to(refusal.complaint, body)
                if not parameter or refusal.code not in _ABOUT_A_PARAMETER:
                    raise
                self._left_out |= {parameter}

    def _ask(self, body: Json) -> Choice:
        content, left = request.encoded(body), max(self._deadline - monotonic(), 0)
        self.usage += Usage(calls=1)
        response = outbound.request(
            "POST", request.url(), content=content, headers=request.headers(), timeout=left
        )
        if not response.ok:
            raise _Refusal(response.status, response)
        try:
            reply = Reply.model_validate(response.json())
        except (ValidationError, outbound.OutboundError):
            reply = Reply()
        self.usage += reply.billed
        if code := reply.error_code:
            raise _Refusal(code, response)
        if not reply.choices:
            raise ModelError("the model service's reply is not a completion", provider_fault=True)
        return reply.choices[0]


def _is_transient(error: BaseException) -> bool:
    if isinstance(error, _Refusal):
        return error.code in _TRANSIENT
    return isinstance(error, outbound.OutboundError)


def _pause(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    asked = error.retry_after if isinstance(error, _Refusal) else None
    return _BACKOFF(state) if asked is None else asked
