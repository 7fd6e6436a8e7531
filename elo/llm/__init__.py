"""A client for any OpenAI-compatible chat service."""

import json
import random
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from time import monotonic, sleep
from typing import Any, Protocol

from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from elo.domain.facts.entities import Usage
from elo.domain.values import UNSTORABLE, Json, Value
from elo.llm.strict_schema import strict
from elo.net import outbound
from elo.settings import settings

OPENROUTER = "openrouter.ai"
MAX_TOKENS = 1024

_JSON = {"Content-Type": "application/json"}
_RETRIES = 2
_FIRST_PAUSE = 0.25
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
_THOUGHTS = re.compile(r".*</(?:think|thinking|reasoning)>", re.DOTALL | re.IGNORECASE)
_OPEN_THOUGHT = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)

Messages = Sequence[Mapping[str, str]]
"""Each with a `role` and a `content`."""

Gate = Callable[[float], AbstractContextManager[object]]
"""Is given the deadline, and held during each request. It may wait, or raise `TurnedAway`."""


class Completion(Value):
    text: str
    data: Json | None = None  # when a schema was given; the caller validates it
    usage: Usage = Usage()


class ModelError(Exception):
    """The message never holds the service's own words, which may quote the prompt or the key.

    `provider_fault`: other requests would fail now too, whatever they asked.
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
        max_tokens: int = ...,
    ) -> Completion: ...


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
    body: Json = {
        "messages": [dict(message) for message in messages],
        "temperature": temperature,
        "max_tokens": max_tokens,
    }
    if model := model or settings().llm_model:
        body["model"] = model
    if schema is not None:
        body["response_format"] = _response_format(_encoded(schema), name)
    if re.match(rf"https?://(\w+\.)*{re.escape(OPENROUTER)}[:/]", _url(), re.IGNORECASE):
        body.update(provider={"require_parameters": True}, reasoning={"effort": "none"})
    limit = settings().llm_timeout
    call = _Call(body, limit if timeout is None else min(timeout, limit), gate)
    try:
        text = _text_of(call.choice())
        data = None if schema is None else _object_in(text)
        return Completion(text=text, data=data, usage=call.usage)
    except ModelError as error:
        error.usage = call.usage
        raise


def _url() -> str:
    base, mark, query = (settings().llm_base_url or "").strip().partition("?")
    if not base:
        raise ModelError("no model is set: ELO_LLM_BASE_URL is empty")
    return f"{base.rstrip('/').removesuffix('/chat/completions')}/chat/completions{mark}{query}"


def _encoded(part: Json) -> bytes:
    try:
        return to_json(part)
    except ValueError:
        raise ModelError("the prompt or its schema cannot be written as JSON") from None


@lru_cache(maxsize=256)
def _response_format(written: bytes, name: str) -> Json:
    schema = json.loads(written)
    cut = strict(schema)
    name = re.sub(r"[^a-zA-Z0-9_-]", "_", name)[:64]
    described = {"name": name, "strict": cut is not None, "schema": cut or schema}
    return {"type": "json_schema", "json_schema": described}


class _Said(BaseModel):
    content: str | list[Json] | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Said | None = None
    finish_reason: str | None = None
    error: Any = None


class _Bill(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: Any = None


class _Reply(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Bill | None = None
    error: Any = None

    @property
    def billed(self) -> Usage:
        bill = self.usage or _Bill()
        return Usage(
            prompt_tokens=bill.prompt_tokens or 0,
            completion_tokens=bill.completion_tokens or 0,
            cost=bill.cost if isinstance(bill.cost, int | float) and 0 < bill.cost < 1e6 else 0,
        )

    @property
    def error_code(self) -> int | None:
        """A failure during generation comes inside an HTTP 200."""
        choice = self.choices[0] if self.choices else _Choice()
        error = self.error or choice.error
        if not error and choice.finish_reason != "error":
            return None
        code = str(error.get("code") if isinstance(error, dict) else "")
        return int(code) if re.fullmatch("[45][0-9][0-9]", code) else 502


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
        self._retries = 0

    def choice(self) -> _Choice:
        service = (_url(), self._body.get("model"))
        left_out = _unsupported.get(service, frozenset())
        while True:
            body = _without(left_out, self._body)
            try:
                with self._gate(self._deadline):
                    choice = self._attempt(body)
            except outbound.OutboundError as error:
                if not self._paused():
                    raise ModelError(f"model service {error}", provider_fault=True) from None
            except _Refusal as refusal:
                if parameter := _blamed(refusal, body):
                    left_out |= {parameter}
                elif not (refusal.code in _TRANSIENT and self._paused(refusal.retry_after)):
                    raise
            else:
                if lasting := left_out - {"response_format"}:  # it may have been this schema alone
                    _unsupported[service] = lasting
                return choice

    def _attempt(self, body: Json) -> _Choice:
        secret = settings().llm_api_key
        key = secret.get_secret_value().strip() if secret else ""
        content = _encoded(body)
        self.usage += Usage(calls=1)
        response = outbound.request(
            "POST",
            _url(),
            content=content,
            headers=_JSON | ({"Authorization": f"Bearer {key}"} if key else {}),
            timeout=max(self._deadline - monotonic(), 0),
        )
        if not response.ok:
            raise _Refusal(response.status, response)
        try:
            reply = _Reply.model_validate(response.json())
        except (ValidationError, outbound.OutboundError):
            reply = _Reply()
        self.usage += reply.billed
        if code := reply.error_code:
            raise _Refusal(code, response)
        if not reply.choices:
            raise ModelError("the model service's reply is not a completion", provider_fault=True)
        return reply.choices[0]

    def _paused(self, asked: float | None = None) -> bool:
        """Waits for the next attempt, if there is to be one and it has time."""
        pause = _FIRST_PAUSE * 2**self._retries * random.uniform(0.5, 1) if asked is None else asked
        if self._retries == _RETRIES or monotonic() + pause >= self._deadline:
            return False
        self._retries += 1
        sleep(pause)
        return True


def _blamed(refusal: _Refusal, body: Json) -> str | None:
    """The parameter that a service says it does not take, if a completion can do without it."""
    if refusal.code not in (400, 404, 422, 503):
        return None
    signs = {
        "max_tokens": "max_completion_tokens",
        "reasoning": "reasoning|requested parameters",
        "temperature": "temperature|requested parameters",
        "provider": "requested parameters",
        "response_format": "response_format|json_schema",
    }
    named = (name for name, sign in signs.items() if re.search(sign, refusal.complaint))
    return next((name for name in named if name in body), None)


def _without(parameters: frozenset[str], body: Json) -> Json:
    rest = {name: value for name, value in body.items() if name not in parameters}
    if "max_tokens" in parameters:
        rest["max_completion_tokens"] = body["max_tokens"]
    if "response_format" in parameters:
        schema = json.dumps(body["response_format"]["json_schema"]["schema"], ensure_ascii=False)
        told = {"role": "system", "content": f"Reply with JSON alone, in this schema: {schema}"}
        rest["messages"] = [told, *body["messages"]]
    return rest


def _text_of(choice: _Choice) -> str:
    said = choice.message or _Said()
    if choice.finish_reason == "length":
        raise ModelError("the model's reply was cut off at its token limit")
    if choice.finish_reason == "content_filter" or said.refusal:
        raise ModelError("the model declined to answer")
    content = said.content or ""
    if isinstance(content, list):
        content = "".join(
            str(part.get("text", "")) for part in content if part.get("type") == "text"
        )
    text = UNSTORABLE.sub("", content).strip()
    if _parsed(text) is None:  # in whole JSON, a tag is only something that the customer wrote
        thoughts = _THOUGHTS.match(text)
        text = text[thoughts.end() if thoughts else 0 :].strip()
        if _OPEN_THOUGHT.search(text):
            raise ModelError("the model's reply was cut off inside a think block")
    if not text:
        raise ModelError("the model's reply is empty")
    return text


def _object_in(text: str) -> Json:
    """The whole text, or the last fenced block, or what stands between the outermost braces."""
    for part in (text, *text.split("```")[1::2][-1:]):
        if (data := _parsed(part[part.find("{") : part.rfind("}") + 1])) is not None:
            return data
    raise ModelError("the model's reply is not a JSON object")


def _parsed(text: str) -> Json | None:
    """None too for what PostgreSQL would not store: NaN, NUL and half a surrogate pair."""
    try:
        data = json.loads(text, strict=False)
        stored = json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return (
        data if isinstance(data, dict) and rb"\u0000" not in stored.replace(rb"\\", b"") else None
    )
