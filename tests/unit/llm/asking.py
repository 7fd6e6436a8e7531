"""One request, and services that answer it as the real ones are reported to."""

import json
import traceback

import pytest

from elo import llm
from tests.support.http import Reply

SAID = "my secret words"
SCHEMA = {"type": "object", "properties": {"brand": {"type": "string"}}}
APPLE = {"brand": "Apple"}


def ask(said=SAID, **options):
    return llm.complete([{"role": "user", "content": said}], **{"schema": SCHEMA, **options})


def error_of(**options):
    with pytest.raises(llm.ModelError) as caught:
        ask(**options)
    shown = "".join(traceback.format_exception(caught.value))
    assert SAID not in shown and "stub-key" not in shown
    return caught.value


def complaint(words, status=400, **labels):
    return Reply(status, {"error": {"message": words, **labels}})


def cut_off(message, **usage):
    choice = {"message": message, "finish_reason": "length"}
    return Reply(json={"choices": [choice], "usage": {"prompt_tokens": 90, **usage}})


def gpt_5(call):
    body = call.body
    if "max_tokens" in body:
        words = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
        return complaint(words, param="max_tokens", code="unsupported_parameter")
    if body.get("reasoning_effort") == "none":
        words = "Unsupported value: 'reasoning_effort' does not support 'none' with this model."
        return complaint(words, param="reasoning_effort", code="unsupported_value")
    if "temperature" in body:
        words = "Unsupported value: 'temperature' does not support 0 with this model."
        return complaint(words, param="temperature", code="unsupported_value")
    if "reasoning_effort" not in body and body["max_completion_tokens"] <= 1024:
        counted = {"reasoning_tokens": 1024}
        return cut_off({"content": ""}, completion_tokens=1024, completion_tokens_details=counted)
    return APPLE


def deepseek(call):
    kind = call.body.get("response_format", {}).get("type")
    if kind == "json_schema":
        return complaint("This response_format type is unavailable now")
    if kind == "json_object" and "json" not in call.system.lower():
        return complaint("Prompt must contain the word 'json' to use 'response_format'")
    return APPLE


def thinking_deepseek(call):
    if call.body.get("thinking") != {"type": "disabled"} and call.body["max_tokens"] <= 1024:
        return cut_off({"content": "", "reasoning_content": "The user"}, completion_tokens=1024)
    return deepseek(call)


def ollama(call):
    if call.body.get("reasoning_effort") != "none" and call.body["max_tokens"] <= 1024:
        return cut_off({"content": "", "reasoning": "Okay, the user"}, completion_tokens=1024)
    return APPLE


def anthropic(call, answer=lambda call: APPLE):
    written = json.dumps(call.schema)
    unions = written.count('"anyOf"') + written.count('"type": [')
    if "temperature" in call.body:
        return complaint("`temperature` is deprecated for this model.")
    if (wanted := call.body.get("response_format")) and wanted["type"] != "json_schema":
        return complaint("response_format.type: Input should be 'json_schema'")
    if wanted and not wanted["json_schema"]["strict"]:
        return complaint("response_format.json_schema.strict: Input should be True")
    if unions > 16:
        return complaint(f"Schemas contains too many parameters with union types ({unions}).")
    return answer(call)


def openrouter_without(*unsupported):
    def answer(call):
        if "provider" in call.body and call.body.keys() & set(unsupported):
            words = "No endpoints found that can handle the requested parameters."
            return complaint(words, 404, code=404)
        return APPLE

    return answer
