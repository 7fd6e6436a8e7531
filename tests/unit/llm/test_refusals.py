"""What is learnt from a refusal, and what is said of it."""

import json

import pytest

from tests.support.http import Reply
from tests.unit.llm import asking
from tests.unit.llm.asking import APPLE, ask, complaint, error_of

OTHER_SCHEMA = {"properties": {"colour": {"type": "string"}}}


@pytest.mark.parametrize(
    ("provider", "reasoning", "service", "refusals"),
    [
        ("", "", asking.deepseek, 1),
        ("", "none", asking.gpt_5, 3),
        ("azure", "", asking.gpt_5, 2),  # a deployment's name does not tell its model
        ("", "", asking.anthropic, 1),
    ],
)
def test_a_refusal_is_learnt_once(model, configure, provider, reasoning, service, refusals):
    configure(provider=provider, reasoning=reasoning)
    model.answer = service
    assert [ask().data, ask().data, ask(schema=OTHER_SCHEMA).data] == [APPLE] * 3
    assert len(model.calls) == 3 + refusals


def test_a_service_with_no_json_mode_at_all_is_told_the_schema_in_words(model):
    fault = {"loc": ["body", "response_format"], "msg": "Extra inputs are not permitted"}
    refusal = Reply(422, {"detail": [fault]})
    model.answer = lambda call: refusal if "response_format" in call.body else APPLE
    assert ask().data == ask().data == APPLE
    assert len(model.calls) == 4 and '"brand"' in model.calls[-1].system


def test_what_one_model_refuses_another_is_still_sent(model):
    model.says(complaint("Bad 'temperature'"), APPLE)
    ask(), ask(model="another")
    assert ["temperature" in call.body for call in model.calls] == [True, False, True]


@pytest.mark.parametrize(
    ("words", "odd"),
    [
        ("Invalid schema for response_format 'answer'", {"schema": OTHER_SCHEMA}),
        ("The compiled grammar is too large", {"schema": OTHER_SCHEMA}),
        ("response_format.json_schema.strict: Input should be True", {"schema": {}}),
        ("temperature: range: 0..1", {"temperature": 1.5}),
    ],
)
def test_one_odd_request_is_remembered_and_changes_no_other(model, words, odd):
    model.says(complaint(words), APPLE)
    ask(**odd), ask(**odd), ask()
    refused, taken, again, usual = (call.body for call in model.calls)
    assert refused != taken == again
    assert (usual["temperature"], usual["response_format"]["type"]) == (0, "json_schema")


def test_nothing_is_learnt_from_a_request_that_was_never_taken(model):
    model.says(complaint("Bad 'temperature'"), complaint("Too long"), APPLE)
    error_of(), ask()
    assert "temperature" in model.calls[-1].body


@pytest.mark.parametrize(
    "unsupported",
    [{"temperature"}, {"reasoning"}, {"temperature", "reasoning"}, {"response_format"}],
)
def test_openrouters_404_is_met_once_by_not_insisting_on_every_parameter(
    model, configure, unsupported
):
    configure(provider="openrouter")
    model.answer = asking.openrouter_without(*unsupported)
    assert ask().data == ask().data == APPLE
    _, taken, again = model.calls
    assert taken.body == again.body and "provider" not in taken.body
    assert taken.schema and '"brand"' in taken.system


def test_a_model_that_must_think_is_asked_to_think_little(model, configure):
    configure(provider="openrouter")
    mandatory = complaint("Reasoning is mandatory for this endpoint and cannot be disabled.")
    served = asking.openrouter_without("temperature")
    model.answer = lambda call: (
        mandatory
        if served(call) == APPLE and call.body.get("reasoning") == {"effort": "none"}
        else served(call)
    )
    ask()
    last = model.calls[-1].body
    assert (last["reasoning"], last["max_tokens"]) == ({"effort": "minimal"}, 4096)


def test_a_service_that_refuses_every_form_is_given_up_on(model, configure):
    configure(provider="openrouter")
    model.says(complaint("No endpoints found that can handle the requested parameters.", 404))
    assert "No endpoints found" in str(error_of())
    assert len(model.calls) == 3


def from_gemini(words, status):
    return Reply(status, [{"error": {"code": status, "message": words}}])


QUOTA = "You exceeded your current quota, please check your plan and billing details."
LOW = "Your credit balance is too low to access the Anthropic API."
DEPLETED = "Your prepayment credits are depleted."
NOT_VALID = "API key not valid. Please pass a valid API key."
SLOW_DOWN = "Rate limit reached for gpt-5 on tokens per min (TPM): Limit 30000."
UPSTREAM = {"raw": json.dumps({"error": {"message": "Slow down."}})}


@pytest.mark.parametrize(
    ("reply", "cause", "words", "tries"),
    [
        (complaint(QUOTA, 429, code="insufficient_quota"), "no credit", QUOTA, 1),
        (complaint(LOW, type="invalid_request_error"), "no credit", LOW, 1),
        (from_gemini(DEPLETED, 429), "no credit", DEPLETED, 1),
        (complaint("Insufficient Balance", 402), "no credit", "Insufficient Balance", 1),
        (complaint("invalid x-api-key", 401), "refused the key", "invalid x-api-key", 1),
        (from_gemini(NOT_VALID, 400), "refused the key", NOT_VALID, 1),
        (complaint(SLOW_DOWN, 429, code="rate_limit_exceeded"), "rate limit", SLOW_DOWN, 3),
        (from_gemini(QUOTA, 429), "rate limit", QUOTA, 3),
        (complaint("Provider returned error", 429, metadata=UPSTREAM), "rate", "Slow down.", 3),
        (Reply(404, {"error": "model 'a-thinking' not found"}), "no such model", "not found", 1),
        (Reply(404, body="404 page not found"), "ELO_LLM_BASE_URL", "404 page not found", 1),
    ],
)
def test_causes_are_told_apart_with_the_providers_words(
    model, configure, reply, cause, words, tries
):
    configure(provider="ollama")
    model.says(reply)
    error = error_of(said="Do you take credit cards, or is your balance due in cash?")
    ours, theirs = str(error).split("It said")
    assert cause in ours and words in theirs
    assert (error.provider_fault, len(model.calls)) == (True, tries)


KEY = "sk-proj-Zq81mmVw20aaLkp7Yt4R"


@pytest.mark.parametrize("shown", [KEY, f"{KEY[:10]}******{KEY[-4:]}.", f"...{KEY[-4:]}", KEY[:14]])
def test_the_key_is_not_repeated_even_in_part(model, configure, shown):
    configure(api_key=KEY)
    model.says(complaint(f"Incorrect API key provided: {shown} See your account.", 401))
    assert str(error_of()).endswith('"Incorrect API key provided: … See your account."')


CUSTOMER = "Zoe Ångström\nКирилл, 415-555-0100, zoe@example.com, Wolverhampton"


@pytest.mark.parametrize(
    "quoted",
    [CUSTOMER, CUSTOMER.upper(), CUSTOMER[:-4], json.dumps(CUSTOMER), repr(CUSTOMER.encode())[1:]],
)
def test_a_customers_words_are_not_repeated_however_they_are_quoted(model, quoted):
    model.says(complaint(f"Cannot process {quoted} at present\0"))
    shown = str(error_of(said=CUSTOMER)).partition("It said: ")[2]
    assert "".join(filter(str.isalnum, shown)) == "Cannotprocessatpresent"


def test_a_customer_cannot_make_the_account_look_empty(model):
    model.says(complaint("Cannot process: insufficient_quota"))
    assert not error_of(said="insufficient_quota").provider_fault


@pytest.mark.parametrize(
    "body", ["<html>Bad gateway</html>", "[" * 5000, "[]", '{"error": null}', "x " * 50_000]
)
def test_any_body_gives_a_short_error(model, body):
    model.says(Reply(400, body=body))
    assert len(shown := str(error_of())) < 400 and "<" not in shown
