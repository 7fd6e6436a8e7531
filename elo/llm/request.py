"""The request for a completion, and what can be left out of it for a service that objects."""

import json
import re
from functools import lru_cache

from pydantic_core import to_json

from elo.domain.values import Json
from elo.llm.completion import Messages, ModelError
from elo.llm.strict_schema import strict
from elo.settings import settings

OPENROUTER = "openrouter.ai"

# By optional parameter: the words by which a service says that it does not take it.
_OBJECTIONS = {
    "max_tokens": "max_completion_tokens",
    "reasoning": "reasoning|requested parameters",
    "temperature": "temperature|requested parameters",
    "provider": "requested parameters",
    "response_format": "response_format|json_schema",
}


def headers() -> dict[str, str]:
    secret = settings().llm_api_key
    key = secret.get_secret_value().strip() if secret else ""
    return {"Content-Type": "application/json"} | (
        {"Authorization": f"Bearer {key}"} if key else {}
    )


def body(
    messages: Messages, model: str | None, schema: Json | None, name: str, **sampling: float
) -> Json:
    body: Json = {"messages": [dict(message) for message in messages], **sampling}
    if model := model or settings().llm_model:
        body["model"] = model
    if schema is not None:
        body["response_format"] = _response_format(encoded(schema), name)
    if re.match(rf"https?://(\w+\.)*{re.escape(OPENROUTER)}[:/]", url(), re.IGNORECASE):
        body.update(provider={"require_parameters": True}, reasoning={"effort": "none"})
    return body


def url() -> str:
    base, mark, query = (settings().llm_base_url or "").strip().partition("?")
    if not base:
        raise ModelError("no model is set: ELO_LLM_BASE_URL is empty")
    return f"{base.rstrip('/').removesuffix('/chat/completions')}/chat/completions{mark}{query}"


def encoded(part: Json) -> bytes:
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


def objected_to(complaint: str, body: Json) -> str | None:
    """The parameter that a service says it does not take, if a completion can do without it."""
    named = (name for name, words in _OBJECTIONS.items() if re.search(words, complaint))
    return next((name for name in named if name in body), None)


def without(parameters: frozenset[str], body: Json) -> Json:
    rest = {name: value for name, value in body.items() if name not in parameters}
    if "max_tokens" in parameters:
        rest["max_completion_tokens"] = body["max_tokens"]
    if "response_format" in parameters:
        schema = json.dumps(body["response_format"]["json_schema"]["schema"], ensure_ascii=False)
        told = {"role": "system", "content": f"Reply with JSON alone, in this schema: {schema}"}
        rest["messages"] = [told, *body["messages"]]
    return rest
