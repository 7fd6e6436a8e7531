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
    reasoning: Any = None
    reasoning_content: Any = None

    @property
    def text(self) -> str:
        if not isinstance(self.content, list):
            return self.content or ""
        parts = (part for part in self.content if part.get("type") == "text")
        return "".join(str(part.get("text", "")) for part in parts)


class Choice(BaseModel):
    message: _Said | None = None
    finish_reason: str | None = None
    error: Any = None


class _Bill(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    completion_tokens_details: Any = None
    cost: Any = None

    @property
    def output_tokens(self) -> int:
        """The usage to charge for. Gemini counts thinking only in the total."""
        rest = (
            self.total_tokens - self.prompt_tokens
            if self.total_tokens and self.prompt_tokens
            else 0
        )
        return max(self.completion_tokens or 0, rest)

    @property
    def thinking_tokens(self) -> int:
        match self.completion_tokens_details:
            case {"reasoning_tokens": int(tokens)}:
                return tokens
        return self.output_tokens - (self.completion_tokens or 0)


class Reply(BaseModel):
    choices: list[Choice] | None = None
    usage: _Bill | None = None
    error: Any = None

    @property
    def choice(self) -> Choice:
        return self.choices[0] if self.choices else Choice()

    @property
    def is_mostly_thought(self) -> bool:
        """Whether thinking took most tokens, as shown by a count, a field, tags or no text."""
        bill, said = self.usage or _Bill(), self.choice.message or _Said()
        answer = _OPEN_THOUGHT.split(_after_thoughts(said.text))[0].strip()
        thought = len(str(said.reasoning or said.reasoning_content or "") + said.text) - len(answer)
        return not answer or thought > len(answer) or 2 * bill.thinking_tokens > bill.output_tokens

    @property
    def billed(self) -> Usage:
        bill = self.usage or _Bill()
        return Usage(
            prompt_tokens=bill.prompt_tokens or 0,
            completion_tokens=bill.output_tokens,
            cost=bill.cost if isinstance(bill.cost, int | float) and 0 < bill.cost < 1e6 else 0,
        )

    @property
    def error_code(self) -> int | None:
        """The status of a failure during generation, which comes inside an HTTP 200."""
        error = self.error or self.choice.error
        if not error and self.choice.finish_reason != "error":
            return None
        code = str(error.get("code") if isinstance(error, dict) else "")
        return int(code) if re.fullmatch("[45][0-9][0-9]", code) else 502


def text_of(choice: Choice) -> str:
    said = choice.message or _Said()
    if choice.finish_reason == "content_filter" or said.refusal:
        raise ModelError("the model declined to answer")
    text = UNSTORABLE.sub("", said.text).strip()
    if _parsed(text) is None:  # in whole JSON, a tag is only something that the customer wrote
        text = _after_thoughts(text)
        if _OPEN_THOUGHT.search(text):
            raise ModelError("the model's reply was cut off inside a think block")
    if not text:
        raise ModelError("the model's reply is empty")
    return text


def object_in(text: str) -> Json:
    """Finds a JSON object: the whole text, the last fenced block, or the outermost braces."""
    for part in (text, *text.split("```")[1::2][-1:]):
        if (data := _parsed(part[part.find("{") : part.rfind("}") + 1])) is not None:
            return data
    raise ModelError("the model's reply is not a JSON object")


def _after_thoughts(text: str) -> str:
    thoughts = _THOUGHTS.match(text)
    return text[thoughts.end() if thoughts else 0 :].strip()


def _parsed(text: str) -> Json | None:
    """Parses JSON. Returns None also for what PostgreSQL would not store, such as NaN or NUL."""
    try:
        data = json.loads(text, strict=False)
        stored = json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return (
        data if isinstance(data, dict) and rb"\u0000" not in stored.replace(rb"\\", b"") else None
    )
