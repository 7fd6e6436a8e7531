"""What a caller wants of a model, and its body in a form that a service may accept."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pydantic_core import to_json

from elo.domain.values import Json
from elo.llm.completion import Messages, ModelError
from elo.llm.profiles import Profile, SchemaForm
from elo.llm.schema_size import SchemaSize, size_of
from elo.llm.strict_schema import strict
from elo.settings import settings

ANSWER_TOKENS = 1024
THINKING_TOKENS = 3072  # not given to all, since providers count the limit against their rates


class Reasoning(NamedTuple):
    fields: Json
    may_think: bool


class RequestForm(NamedTuple):
    """The form chosen for each part of a request that services disagree on."""

    token_limit: str
    temperature: bool
    reasoning: Reasoning
    schema: SchemaForm


@dataclass(frozen=True)
class AnswerSchema:
    written: bytes
    is_strict: bool
    size: SchemaSize
    response_format: Json
    in_words: str

    def suits(self, profile: Profile) -> bool:
        if self.is_strict:
            return profile.schema_limits.allow(self.size)
        return profile.takes_loose_schemas


@dataclass(frozen=True)
class Request:
    messages: Messages
    model: str | None
    schema: AnswerSchema | None
    temperature: float
    max_tokens: int | None
    extra_tokens: int

    def token_limit(self, form: RequestForm) -> int:
        usual = ANSWER_TOKENS + self.extra_tokens + THINKING_TOKENS * form.reasoning.may_think
        return self.max_tokens or settings().llm_max_tokens or usual

    def body(self, profile: Profile, form: RequestForm) -> Json:
        messages = [dict(message) for message in self.messages]
        body: Json = {"messages": messages, form.token_limit: self.token_limit(form)}
        body |= form.reasoning.fields
        if self.model:
            body["model"] = self.model
        if form.temperature:
            body["temperature"] = self.temperature
        if self.schema and form.schema == "json_schema":
            body |= {"response_format": self.schema.response_format, **profile.beside_schema}
        elif self.schema:
            _instruct(messages, self.schema.in_words)
            if form.schema == "both":
                body["response_format"] = self.schema.response_format
            elif form.schema == "json_object":
                body["response_format"] = {"type": "json_object"}
        return body


def answer_schema(schema: Json, name: str) -> AnswerSchema:
    return _answer_schema(encoded(schema), name)


def encoded(part: Json) -> bytes:
    try:
        return to_json(part)
    except ValueError:
        raise ModelError("the prompt or its schema cannot be written as JSON") from None


@lru_cache(maxsize=256)
def _answer_schema(written: bytes, name: str) -> AnswerSchema:
    whole = json.loads(written)
    cut = strict(whole)
    name = re.sub(r"[^a-zA-Z0-9_-]", "_", name)[:64]
    described = {"name": name, "strict": cut is not None, "schema": cut or whole}
    return AnswerSchema(
        written=written,
        is_strict=cut is not None,
        size=size_of(cut or {}),
        response_format={"type": "json_schema", "json_schema": described},
        in_words=f"Reply with JSON alone, in this schema: {encoded(cut or whole).decode()}",
    )


def _instruct(messages: list[dict[str, str]], instruction: str) -> None:
    """Adds to the first system message, since many chat templates refuse a second."""
    if messages and messages[0]["role"] == "system":
        messages[0]["content"] = f"{instruction}\n{messages[0]['content']}"
    else:
        messages.insert(0, {"role": "system", "content": instruction})
