import pytest
from pydantic import BaseModel, Field

from elo.domain.facts.entities import Usage
from elo.llm.strict_schema import strict
from tests.support.http import Reply
from tests.support.model import USAGE, completion, failure, settings_from
from tests.unit.llm.asking import APPLE, SAID, SCHEMA, ask, complaint, error_of


def test_a_request_has_the_key_the_model_and_a_strict_schema_and_nothing_else(model):
    answer = ask(name="my device", model="other", max_tokens=50)
    assert (answer.data, answer.usage) == (APPLE, Usage(calls=1, **USAGE))
    assert model.requests[0].headers["Authorization"] == "Bearer stub-key"
    closed = {**SCHEMA, "required": ["brand"], "additionalProperties": False}
    assert model.requests[0].json == {
        "model": "other",
        "messages": [{"role": "user", "content": SAID}],
        "temperature": 0,
        "max_tokens": 50,
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "my_device", "strict": True, "schema": closed},
        },
    }


@pytest.mark.parametrize("ending", ["/v1/", "/v1/chat/completions", "/v1 ", "/v1?version=1"])
def test_the_base_url_is_taken_as_people_paste_it(model, ending):
    with settings_from({"ELO_LLM_BASE_URL": model.url + ending, "ELO_LLM_API_KEY": "key\r\n"}):
        assert ask().data == APPLE


def test_without_a_model_the_error_names_the_setting():
    with settings_from({"ELO_LLM_BASE_URL": ""}):
        assert "ELO_LLM_BASE_URL" in str(error_of())


@pytest.mark.parametrize(
    "content",
    [
        '```json\n{"brand": "Apple"}\n```',
        'Sure! {"brand": "Apple"} Hope it helps.',
        '<think>{"brand": "Samsung"}</think>\n```json\n{"brand": "Apple"}\n```',
        'Perhaps {"brand": "Samsung"}? No.</think>{"brand": "Apple"}',
        'Draft: ```{"brand": "Samsung"}``` Final: ```{"brand": "Apple"}```',
        [{"type": "thinking", "text": "{"}, {"type": "text", "text": '{"brand": "Apple"}'}],
    ],
)
def test_the_answer_is_found_among_thoughts_fences_and_chatter(model, content):
    model.says(completion(content))
    assert ask().data == APPLE


def test_tags_and_fences_inside_the_json_are_only_text(model):
    model.says(data := {"brand": "<think> ``` </think> {} \\u0000"})
    assert ask().data == data


def test_plain_text_comes_without_its_thoughts(model):
    model.says("<think>Hmm.</think>\n\nWe open at 9.")
    assert ask(schema=None).text == "We open at 9."
    assert "response_format" not in model.calls[0].body


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (completion('{"brand": "Apple"}', "length"), "cut off"),
        (completion(None, "length"), "thinking used up"),
        (completion('<think>{"brand": "Samsung"}'), "inside a think block"),
        (completion('<think>{"brand": "Samsung"}</think>'), "empty"),
        (completion(None), "empty"),
        (completion(" "), "empty"),
        (completion("", "content_filter"), "declined"),
        (completion(SAID), "not a JSON object"),
        (completion("[1]"), "not a JSON object"),
        (completion('{"brand": {"a": 1}'), "not a JSON object"),
        (completion('{"brand": NaN}'), "not a JSON object"),
        (completion('{"brand": "\\u0000"}'), "not a JSON object"),
        (completion('{"brand": "\\ud83d"}'), "not a JSON object"),
    ],
)
def test_a_useless_answer_is_billed_once_and_not_blamed_on_the_provider(model, reply, cause):
    model.says(reply)
    error = error_of()
    assert cause in str(error)
    assert (error.usage, error.provider_fault) == (Usage(calls=1, **USAGE), False)


@pytest.mark.parametrize(
    ("reply", "cause", "provider_fault"),
    [
        (complaint(SAID), "400", False),
        (complaint("stub-key is wrong", 401), "ELO_LLM_API_KEY", True),
        (failure(402, retry_after="0"), "no credit", True),
        (failure(402, status=200), "no credit", True),
        (failure(403), "moderated", False),
        (Reply(body="<html>"), "not a completion", True),
        (Reply(json={"choices": []}), "not a completion", True),
        (Reply(json={"choices": SAID}), "not a completion", True),
    ],
)
def test_a_lasting_failure_is_not_retried(model, reply, cause, provider_fault):
    model.says(reply)
    error = error_of()
    assert cause in str(error)
    assert (error.provider_fault, len(model.calls)) == (provider_fault, 1)


@pytest.mark.parametrize(
    "reply",
    [
        *map(failure, (408, 429, 502, 503)),
        failure(502, status=200),
        completion('{"brand": "Samsung"}', "error"),
        Reply(json={"choices": [{"error": {"code": "server_error"}}]}),
        Reply(500, body="<html>"),
        Reply(hang_up=True),
    ],
)
def test_a_passing_failure_is_retried_twice(model, reply):
    model.says(reply, reply, APPLE, reply)
    assert ask().data == APPLE
    assert error_of().provider_fault
    assert len(model.calls) == 6


def test_every_billed_attempt_is_counted(model):
    model.says(completion("", "error"), APPLE)
    assert ask().usage == Usage(calls=2, prompt_tokens=200, completion_tokens=20, cost=0.002)


@pytest.mark.parametrize("code", [429, 503])
def test_retry_after_is_obeyed_if_it_fits_the_deadline(model, pauses, code):
    model.says(failure(code, retry_after="7"), APPLE, failure(code, retry_after="60"))
    assert ask().data == APPLE
    assert str(code) in str(error_of())
    assert (pauses, len(model.calls)) == ([7], 3)


@pytest.mark.parametrize(("setting", "argument"), [("0.2", None), ("0.2", 99), ("25", 0.2)])
def test_a_model_that_hangs_is_given_up_at_the_earlier_deadline(model, setting, argument):
    model.delay = 10
    with settings_from({"ELO_LLM_TIMEOUT": setting}):
        error = error_of(timeout=argument)
    assert "no whole reply" in str(error) and error.provider_fault


def test_a_pydantic_schema_is_closed_and_its_limits_are_told_in_words():
    class Sight(BaseModel):
        title: str | None = None
        hours: int = Field(1, ge=1, description="To see it")

    class Plan(BaseModel):
        sights: list[Sight]

    closed = strict(Plan.model_json_schema())
    assert closed["properties"]["sights"] == {"type": "array", "items": {"$ref": "#/$defs/Sight"}}
    assert closed["$defs"]["Sight"] == {
        "type": "object",
        "properties": {
            "title": {"anyOf": [{"type": "string"}, {"type": "null"}]},
            "hours": {"type": "integer", "description": "To see it; minimum 1"},
        },
        "required": ["title", "hours"],
        "additionalProperties": False,
    }


@pytest.mark.parametrize("loose", [{}, True, {"type": "object"}, {"type": "array"}])
def test_a_schema_that_cannot_be_closed_is_sent_whole_and_not_as_strict(model, loose):
    ask(schema=(schema := {"type": "object", "properties": {"extra": loose}}))
    sent = model.calls[0].body["response_format"]["json_schema"]
    assert (sent["strict"], sent["schema"]) == (False, schema)


@pytest.mark.parametrize("key", ["definitions", "$defs"])
def test_definitions_stay_with_the_references_to_them(model, key):
    ask(schema={"properties": {"phone": {"$ref": f"#/{key}/Phone"}}, key: {"Phone": SCHEMA}})
    sent = model.calls[0].schema
    assert sent["properties"] == {"phone": {"$ref": f"#/{key}/Phone"}}
    assert sent[key]["Phone"] == {**SCHEMA, "required": ["brand"], "additionalProperties": False}


@pytest.mark.parametrize(
    "schema",
    [
        {"$ref": "#/$defs/Phone", "$defs": {"Phone": SCHEMA}},
        {"properties": {"phone": {"$ref": "#/components/Phone"}}, "components": {"Phone": SCHEMA}},
        {"properties": {"a": {"oneOf": [SCHEMA]}, "b": {"$ref": "#/properties/a/oneOf/0"}}},
    ],
)
def test_a_schema_whose_references_a_cut_would_break_is_sent_whole(model, schema):
    ask(schema=schema)
    assert model.calls[0].schema == schema
