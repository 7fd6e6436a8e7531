"""A service's reply, and the text or the JSON object in it."""

import json
import re
from typing import Any

from pydantic import BaseModel

from elo.domain.facts.entities import Usage
from elo.domain.values import UNSTORABLE, Json
from elo.llm.completion import ModelError

_THOUGHTS = re.compile(r".*</(?:think|thinking|reasoning)>", re.DOTALL | re.IGNORECASE)
_OPEN_THOUGHT = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)


class _Said(BaseModel):
    content: str | list[Json] | None = None
    refusal: str | None = None


class Choice(BaseModel):
    message: _Said | None = None
    finish_reason: str | None = None
    error: Any = None


class _Bill(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: Any = None


class Reply(BaseModel):
    choices: list[Choice] | None = None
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
        choice = self.choices[0] if self.choices else Choice()
        error = self.error or choice.error
        if not error and choice.finish_reason != "error":
            return None
        code = str(error.get("code") if isinstance(error, dict) else "")
        return int(code) if re.fullmatch("[45][0-9][0-9]", code) else 502


def text_of(choice: Choice) -> str:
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


def object_in(text: str) -> Json:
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
