"""Each provider is asked in its own way at the first try."""

import json
from typing import get_args

import pytest

from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Message
from elo.extraction import extract_batch
from elo.llm.profiles import profile_of, providers
from elo.settings import Provider
from tests.support.model import by_name, completion, settings_from
from tests.support.tenants import MONDAY, shipped
from tests.unit.llm import asking
from tests.unit.llm.asking import APPLE, SCHEMA, ask, cut_off, error_of

AZURE = "https://shop.openai.azure.com/openai"
GEMINI = "https://generativelanguage.googleapis.com/v1beta"
CHAT = "/chat/completions"


@pytest.mark.parametrize(
    ("given", "name", "url"),
    [
        ("https://api.openai.com", "openai", f"https://api.openai.com/v1{CHAT}"),
        ("https://EU.api.openai.com:443/v1/", "openai", f"https://EU.api.openai.com:443/v1{CHAT}"),
        ("https://openrouter.ai/api", "openrouter", f"https://openrouter.ai/api/v1{CHAT}"),
        ("https://api.anthropic.com/v1/", "anthropic", f"https://api.anthropic.com/v1{CHAT}"),
        (GEMINI, "gemini", f"{GEMINI}/openai{CHAT}"),
        ("https://api.deepseek.com", "deepseek", f"https://api.deepseek.com{CHAT}"),
        ("https://shop.openai.azure.com/", "azure", f"{AZURE}/v1{CHAT}"),
        (f"{AZURE}/deployments/a", "azure", f"{AZURE}/deployments/a{CHAT}?api-version=2024-10-21"),
        (pasted := f"{AZURE}/deployments/a{CHAT}?api-version=2025-04-01-preview", "azure", pasted),
        ("http://localhost:11434", "ollama", f"http://localhost:11434/v1{CHAT}"),
        ("https://ollama.com/v1", "ollama-cloud", f"https://ollama.com/v1{CHAT}"),
        ("https://notopenrouter.ai", "other", f"https://notopenrouter.ai{CHAT}"),
        ("https://a.example/api.openai.com", "other", f"https://a.example/api.openai.com{CHAT}"),
    ],
)
def test_the_url_chooses_the_profile_and_is_completed(given, name, url):
    with settings_from({"ELO_LLM_BASE_URL": given}):
        profile = profile_of("any")
    assert (profile.name, profile.url(given)) == (name, url)


def test_the_setting_offers_every_profile_in_any_letter_case():
    assert set(get_args(Provider)) == set(providers())
    for name in providers():
        with settings_from({"ELO_LLM_PROVIDER": name.upper()}):
            assert profile_of("any").name == name


ROOMY, USUAL = {"max_tokens": 4096}, {"max_tokens": 1024, "temperature": 0}
NEW_USUAL = {"max_completion_tokens": 1024, "temperature": 0}
DISABLED = {"thinking": {"type": "disabled"}}
TEMPLATE_OFF = {"chat_template_kwargs": {"enable_thinking": False}}
ROUTED = {"provider": {"require_parameters": True}}


def effort(level):
    return {"reasoning_effort": level}


@pytest.mark.parametrize(
    ("provider", "name", "reasoning", "sent"),
    [
        ("openai", "gpt-4o-mini", "high", NEW_USUAL),
        ("openai", "gpt-5-mini", "", {"max_completion_tokens": 4096} | effort("minimal")),
        ("openai", "gpt-5.4", "", NEW_USUAL | effort("none")),
        ("azure", "o3", "none", {"max_completion_tokens": 4096} | effort("low")),
        ("openrouter", "qwen/qwen3", "", USUAL | ROUTED | {"reasoning": {"effort": "none"}}),
        ("openrouter", "qwen/qwen3", "default", USUAL | ROUTED | ROOMY),
        ("anthropic", "claude-haiku-4-5", "", USUAL | DISABLED),
        ("anthropic", "claude-opus-5-5", "", ROOMY),
        ("gemini", "gemini-2.5-flash-lite", "", USUAL | effort("none")),
        ("gemini", "gemini-3.8-flash", "", ROOMY | effort("low")),
        ("deepseek", "deepseek-flash", "", USUAL | DISABLED),
        ("deepseek", "deepseek-flash", "high", USUAL | ROOMY | effort("high")),
        ("ollama", "qwen3", "", USUAL | effort("none")),
        ("ollama", "gpt-oss:20b", "", USUAL | ROOMY | effort("low")),
        ("vllm", "Qwen/Qwen3-8B", "", USUAL | TEMPLATE_OFF),
        ("llama.cpp", "", "", USUAL | TEMPLATE_OFF),
        ("", "any", "", USUAL),
        ("", "any", "Medium", USUAL | ROOMY | effort("medium")),
    ],
)
def test_what_a_model_is_sent(model, configure, provider, name, reasoning, sent):
    configure(provider=provider, model=name, reasoning=reasoning)
    ask()
    body = model.calls[0].body
    assert {
        key: body[key] for key in body.keys() - {"model", "messages", "response_format"}
    } == sent


def test_azure_gets_the_key_in_its_own_header(model, configure):
    configure(provider="azure")
    ask()
    headers = model.requests[0].headers
    assert (headers["api-key"], headers["Authorization"]) == ("stub-key", None)


THINKERS = [
    ("openai", "gpt-5", asking.gpt_5),
    ("deepseek", "deepseek-flash", asking.thinking_deepseek),
    ("ollama", "qwen3", asking.ollama),
]


@pytest.mark.parametrize(
    ("provider", "name", "service"),
    [*THINKERS, ("anthropic", "claude-sonnet-5", asking.anthropic)],
)
def test_a_known_provider_answers_the_first_request(model, configure, provider, name, service):
    configure(provider=provider, model=name)
    model.answer = service
    assert (ask().data, len(model.calls)) == (APPLE, 1)


@pytest.mark.parametrize(("provider", "name", "service"), THINKERS)
def test_thinking_that_uses_up_the_limit_is_named_and_the_setting_mends_it(
    model, configure, provider, name, service
):
    model.answer = service
    configure(provider=provider, model=name, reasoning="default", max_tokens=1000)
    assert "thinking used up its limit of 1000 tokens; raise ELO_LLM_MAX_TOKENS" in str(error_of())
    configure(max_tokens=2000)
    assert ask().data == APPLE


@pytest.mark.parametrize(
    ("reply", "is_thinking"),
    [
        (cut_off({"content": "<think>The user wants"}), True),
        (cut_off({"content": '<think>The user wants a brand.</think>{"bra'}), True),
        (cut_off({"content": '{"bra', "reasoning": "The user wants"}), True),
        (cut_off({"content": '{"bra'}, completion_tokens=3, total_tokens=140), True),
        (cut_off({"content": '{"bra'}, completion_tokens=50, total_tokens=140), False),
    ],
)
def test_a_long_thought_is_told_from_a_long_answer(model, reply, is_thinking):
    model.says(reply)
    cause = str(error_of(max_tokens=50))
    assert ("thinking" in cause) == is_thinking and "50 tokens; raise max_tokens" in cause


def test_thinking_that_only_the_total_shows_is_billed(model):
    reply = completion(APPLE)
    reply.json["usage"] = {"prompt_tokens": 90, "completion_tokens": 5, "total_tokens": 400}
    model.says(reply)
    assert ask().usage.completion_tokens == 310


def test_deepseek_is_told_the_schema_in_the_one_system_message(model, configure):
    configure(provider="deepseek")
    extract_batch([many_fields(1)], said("Hi"), "model")
    [call] = model.calls
    assert call.body["response_format"] == {"type": "json_object"}
    assert [each["role"] for each in call.body["messages"]] == ["system", "user"]
    assert '"required":["f0","quote"]' in call.system and "Find: A form" in call.system


@pytest.mark.parametrize(
    ("provider", "name"), [("plain", "claude-5"), ("ollama", "qwen3:cloud"), ("ollama-cloud", "a")]
)
def test_a_service_that_ignores_schemas_is_told_in_words(model, configure, provider, name):
    configure(provider=provider, model=name)
    ask()
    assert "response_format" not in model.calls[0].body and '"brand"' in model.calls[0].system


def said(text):
    return Message(text=text, sent_at=MONDAY, language="en")


def many_fields(count, code="form", field=SCHEMA["properties"]["brand"]):
    schema = {"properties": {f"f{number}": field for number in range(count)}}
    return ContextType(code=code, level="domain", description="A form", schema=schema)


@pytest.mark.parametrize(
    ("provider", "name"), [("anthropic", "claude-sonnet-5"), ("openrouter", "anthropic/claude-5")]
)
def test_a_batch_for_claude_is_split_to_fit(model, configure, provider, name):
    configure(provider=provider, model=name)
    finds = by_name({"owner_phone": {"phone": "212 555 0198"}})
    model.answer = lambda call: asking.anthropic(call, finds)
    ask(schema=None)  # in which a reseller's refusal of the temperature is learnt
    model.requests.clear()
    kinds = list(shipped("repair").context_types.values())
    outcomes = {each.code: each for each in extract_batch(kinds, said("212 555 0198"), "model")}
    assert not any(each.error for each in outcomes.values())
    assert outcomes["owner_phone"].found["phone"].value == "+12125550198"
    assert all(call.schema for call in model.calls) and 1 < len(model.calls) <= 5
    assert sum(each.usage.calls for each in outcomes.values()) == len(model.calls)


@pytest.mark.parametrize(
    ("provider", "kind", "calls"),
    [
        ("anthropic", {"count": 6}, 1),  # with its quote and itself, each has 8 unions
        ("anthropic", {"count": 7}, 2),
        ("azure", {"count": 48}, 1),
        ("azure", {"count": 49}, 2),
        ("openai", {"count": 1, "field": {"enum": list(range(501))}}, 2),
        ("other", {"count": 200}, 1),
    ],
)
def test_a_batch_is_split_only_past_a_limit(model, configure, provider, kind, calls):
    configure(provider=provider)
    extract_batch([many_fields(code=code, **kind) for code in "ab"], said("Hi"), "model")
    assert len(model.calls) == calls and all(call.schema for call in model.calls)


@pytest.mark.parametrize(
    "properties", [{"any": {}}, {f"f{n}": {"type": ["string", "null"]} for n in range(17)}]
)
def test_a_schema_that_anthropic_cannot_enforce_is_told_in_words(model, configure, properties):
    configure(provider="anthropic")
    model.answer = asking.anthropic
    assert ask(schema={"properties": properties}).data == APPLE
    [call] = model.calls
    assert json.dumps(properties, separators=(",", ":")) in call.system


def test_anthropic_which_may_ignore_a_schema_has_it_in_the_prompt_as_well(model, configure):
    configure(provider="anthropic")
    model.answer = asking.anthropic
    ask()
    [call] = model.calls
    assert json.dumps(call.schema, separators=(",", ":")) in call.system and call.schema
