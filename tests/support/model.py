"""An OpenAI-compatible model service on loopback.

    with ModelStub(by_name({"device": {"brand": "Apple"}})) as model:
        ...  # run with the variables in model.environment
        assert model.calls[0].name == "device"

An answer is a mapping (sent as JSON content), a string (sent as it is) or a whole `Reply`.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import pytest

from elo.settings import settings
from tests.support.http import HttpStub, Reply, Request

USAGE = {"prompt_tokens": 100, "completion_tokens": 10, "cost": 0.001}


@dataclass(frozen=True)
class Call:
    body: dict[str, Any]

    @property
    def model(self) -> str | None:
        return self.body.get("model")

    @property
    def name(self) -> str | None:
        """The schema's name: in extraction, the context type's code."""
        return self._format.get("name")

    @property
    def schema(self) -> dict[str, Any]:
        return self._format.get("schema", {})

    @property
    def system(self) -> str:
        return "\n".join(m["content"] for m in self.body["messages"] if m["role"] == "system")

    @property
    def text(self) -> str:
        """The last message: in extraction, what the customer wrote."""
        return self.body["messages"][-1]["content"]

    @property
    def _format(self) -> dict[str, Any]:
        return self.body.get("response_format", {}).get("json_schema", {})


Answer = Mapping[str, Any] | str | Reply


def completion(content: Any, finish_reason: str = "stop") -> Reply:
    text = json.dumps(content) if isinstance(content, Mapping) else content
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    return Reply(json={"choices": [choice], "usage": USAGE})


def failure(code: int, *, status: int | None = None, retry_after: str | None = None) -> Reply:
    """An error as OpenRouter words it; `status=200` for one that came during generation."""
    headers = {"Retry-After": retry_after} if retry_after else {}
    return Reply(status or code, {"error": {"code": code, "message": "failed"}}, headers=headers)


def nothing(call: Call) -> Answer:
    return dict.fromkeys(call.schema.get("properties", ()))


def by_name(answers: Mapping[str, Answer]) -> Callable[[Call], Answer]:
    """Answers by the schema's name, also inside a batch, and finds nothing otherwise."""

    def answer(call: Call) -> Answer:
        if call.name == "batch":
            return {code: answers.get(code) for code in call.schema["properties"]}
        return answers.get(call.name or "", nothing(call))

    return answer


def meaning(*commands: Mapping[str, Any] | Callable[[Call], Any]) -> Callable[[Call], Answer]:
    """Reads a whole message as these commands. One with no `quote` quotes all of it."""

    def answer(call: Call) -> Answer:
        written = (each(call) if callable(each) else each for each in commands)
        return {"commands": [{"quote": call.text, **each} for each in written]}

    return lambda call: answer(call) if call.name == "commands" else nothing(call)


def passage_with(word: str, call: Call) -> int:
    """The number of the passage that has this word, among those that the model was shown."""
    lines = call.system.partition("\nPassages:\n")[2].splitlines()
    return next(number for number, line in enumerate(lines, 1) if word in line)


class ModelStub(HttpStub):
    """`answer` and `delay` may be replaced at any time."""

    def __init__(self, answer: Callable[[Call], Answer] = nothing, *, delay: float = 0) -> None:
        super().__init__(self._complete)
        self.answer, self.delay = answer, delay
        self.environment = {
            "ELO_LLM_BASE_URL": f"{self.url}/v1",
            "ELO_LLM_API_KEY": "stub-key",
            "ELO_LLM_MODEL": "stub-model",
        }

    @property
    def calls(self) -> list[Call]:
        return [Call(request.json) for request in self.requests]

    def says(self, *answers: Answer) -> None:
        """Give these answers in order, and then the last one again."""
        waiting = iter(answers)
        self.answer = lambda _call: next(waiting, answers[-1])

    def _complete(self, request: Request) -> Reply:
        if (request.method, request.path) != ("POST", "/v1/chat/completions"):
            return failure(404)
        answer = self.answer(Call(request.json))
        reply = answer if isinstance(answer, Reply) else completion(answer)
        return replace(reply, delay=reply.delay or self.delay)


@contextmanager
def settings_from(environment: Mapping[str, str]) -> Iterator[None]:
    """Gives this process these settings for a while."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment.items():
            patch.setenv(name, value)
        settings.cache_clear()
        try:
            yield
        finally:
            settings.cache_clear()
