"""Why a service said no: the cause in elo's words, and then in its own."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from elo.domain.values import UNSTORABLE
from elo.llm.completion import Messages, ModelError
from elo.net import outbound

Part = Literal["token_limit", "temperature", "reasoning", "schema"]

_CAUSES = {
    400: "it refused the request",
    401: "it refused the key; check ELO_LLM_API_KEY",
    402: "the account has no credit",
    403: "the request was moderated or is not permitted",
    404: "no such model or route; check ELO_LLM_MODEL, and ELO_LLM_BASE_URL (most end in /v1)",
    408: "it timed out",
    413: "the request is too large",
    422: "it refused the request",
    429: "rate limit reached",
    503: "no provider is available",
}
_TRANSIENT = {408, 429, 500, 502, 503, 504, 529}
_ABOUT_THE_REQUEST = {400, 403, 413, 422}
_ABOUT_A_PARAMETER = {400, 404, 422, 503}
_THIS_SCHEMA = r"\bschemas?\b|\bgrammar\b"
_PARTS = re.compile(
    r"(?P<token_limit>max_completion_tokens)|(?P<temperature>temperature)"
    r"|(?P<reasoning>(?<![-:])(?:reasoning|think)|chat_template_kwargs)"  # not in a model's name
    rf"|(?P<schema>response_format|json_schema|json_object|{_THIS_SCHEMA})"
)
_MOST_READ, _MOST_SHOWN = 2000, 300  # characters
_GAP = "…"


class Refusal(ModelError):
    """An error reply. `parts` are the request's parameters that it blames."""

    def __init__(self, status: int, response: outbound.Response, asked: Messages, key: str) -> None:
        words, labels = _error_message_in(response.text)
        prompt = "\n".join(message["content"] for message in asked).casefold()
        said = f"{labels} {words[:_MOST_READ]}".casefold()

        def shows(sign: str) -> bool:  # and not by quoting a customer who wrote it
            return any(each in said and each not in prompt for each in _phrases()[sign])

        meant = 402 if shows("no_credit") else 401 if shows("bad_key") else status
        cause = _CAUSES.get(meant, "it failed" if meant >= 500 else "check ELO_LLM_BASE_URL")
        quoted = f'. It said: "{shown}"' if (shown := _safe(words, prompt, key)) else ""
        super().__init__(
            f"the model service answered {status}: {cause}{quoted}",
            provider_fault=meant not in _ABOUT_THE_REQUEST,
        )
        self.is_transient, self.retry_after = meant in _TRANSIENT, response.retry_after
        named = _PARTS.finditer(said) if meant in _ABOUT_A_PARAMETER else ()
        self.parts: list[Any] = [each.lastgroup for each in named]  # in the order of mention
        if meant in _ABOUT_A_PARAMETER and shows("schema"):
            self.parts.append("schema")
        self.is_about_this_schema = bool(re.search(_THIS_SCHEMA, said))


def _error_message_in(text: str) -> tuple[str, str]:
    """Returns the message for people, and the labels for programs."""
    try:
        return _error_message(json.loads(text))
    except (ValueError, RecursionError):
        return "" if text.lstrip().startswith("<") else text, ""


def _error_message(error: Any) -> tuple[str, str]:
    match error:
        case str():
            return error, ""
        case {"metadata": {"raw": str(upstream)}}:  # OpenRouter, for the host that it chose
            return _error_message_in(upstream)
        case {"loc": list(place), "msg": str(words)}:
            return f"{'.'.join(map(str, place))}: {words}", ""
        case {"message": str(words)}:
            return words, " ".join(str(error.get(label, "")) for label in ("param", "code", "type"))
        case {"error": inner} | {"detail": inner} | {"choices": inner} | [inner, *_]:
            return _error_message(inner)
    return "", ""


def _safe(words: str, prompt: str, key: str) -> str:
    """Removes the key, whole or starred, and any word that may be quoted from the prompt."""
    common, whole = _phrases()["common_words"].split(), set(re.findall(r"\w+", prompt))

    def unless_quoted(found: re.Match[str]) -> str:
        word = found[0].casefold()
        is_quoted = word in whole if len(word) < 4 else word in prompt  # a quote may be cut short
        return _GAP if is_quoted and word not in common else found[0]

    words = UNSTORABLE.sub("", words.replace(key, _GAP) if key else words)[:_MOST_READ]
    pieces = re.sub(r"\b\w*\\[\w\\]+|\\[\w\\]+", _GAP, words).split()  # escapes disguise a word
    words = " ".join(_GAP if _hints_at(key, piece) else piece for piece in pieces)
    words = re.sub(rf"{_GAP}(\W*{_GAP})+", _GAP, re.sub(r"\w+", unless_quoted, words))
    return words if len(words) <= _MOST_SHOWN else words[:_MOST_SHOWN] + _GAP


def _hints_at(key: str, piece: str) -> bool:
    return "***" in piece or (len(key) > 16 and (key[:8] in piece or key[-4:] in piece))


@cache
def _phrases() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_name("refusals.yaml").read_bytes()))
