import json
import subprocess
import sys
from datetime import timedelta
from uuid import uuid4

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from elo import configuration
from elo.domain.catalog.stages import Action
from elo.domain.incoming import Refused
from elo.domain.jobs.kinds import CONFIGS, Attempt, JobRequest
from elo.domain.jobs.list_items import ListItem
from elo.domain.jobs.output_schemas import fault_of, json_schema_for
from tests.support.tenants import copy_of_config

URL = "https://crm.test/"
LOOKS_AHEAD = {"a": {"type": "string", "pattern": "(?=a)"}}


@pytest.mark.parametrize(
    ("written", "fits", "breaks"),
    [
        ({"value": "boolean"}, {"value": True}, {"value": "yes"}),
        ({"value": "boolean"}, {"value": None}, {"value": 1}),
        ({"type": "string"}, {"type": "screen"}, {"type": 1}),
        ({"n": "int|null"}, {"n": 2}, {"n": 2.5}),
        ({"mood": "good | bad"}, {"mood": "bad"}, {"mood": "fine"}),
        ({"mood": ["good", "bad"]}, {"mood": "bad"}, {"mood": "fine"}),
        ({"tags": "string[]"}, {"tags": ["a"]}, {"tags": [1]}),
        ({"parts": [{"n": "number"}]}, {"parts": [{"n": 1}]}, {"parts": [{"n": "1"}]}),
        ({"a": {"type": "string", "b": "int"}}, {"a": {"type": "x"}}, {"a": {"b": "x"}}),
        ({"n": {"type": "integer", "minimum": 1}}, {"n": 1}, {"n": 0}),
        ({"why": "in a few words", "n": "int"}, {"why": "so"}, {"n": "so"}),
        ({"a": {"type": "string", "pattern": "(a+)+$"}}, {"a": "baa"}, {"a": "a" * 30 + "!"}),
        ({"$schema": "http://json-schema.org/draft-07/schema#", "maxProperties": 0}, {}, {"a": 1}),
        ({"type": "object", "required": ["a"]}, {"a": 1}, {}),
        (
            {"properties": {"a": {"$ref": "#/$defs/day"}}, "$defs": {"day": {"format": "date"}}},
            {"a": "2030-02-28"},
            {"a": "2030-02-30"},
        ),
    ],
)
def test_shorthand_and_json_schema_both_check_a_reply(written, fits, breaks):
    schema = json_schema_for(written)
    assert fault_of(fits, schema) is None
    assert fault_of(breaks, schema)


@pytest.mark.parametrize(
    ("kind", "config", "field"),
    [
        ("llm_generation", {}, "message"),
        ("llm_generation", {"message": "a\0"}, "message"),
        ("llm_generation", {"message": "a", "max_tokens": 10**9}, "max_tokens"),
        ("llm_generation", {"message": "a", "promt": "b"}, "promt"),
        ("llm_extraction", {"message": "a", "output_schema": {"a": 5}}, "output_schema"),
        ("llm_extraction", {"message": "a", "output_schema": {"$ref": URL}}, "output_schema"),
        ("llm_extraction", {"message": "a", "output_schema": {"anyOf": 1}}, "output_schema"),
        ("llm_extraction", {"message": "a", "output_schema": LOOKS_AHEAD}, "output_schema"),
        ("http_request", {"url": URL, "method": "CONNECT"}, "method"),
        ("http_request", {"url": URL, "timeout": 26}, "timeout"),
        ("http_request", {"url": URL, "headers": {"Host": "other.test"}}, "headers"),
        ("http_request", {"url": URL, "headers": {"A": "b\r\nC: d"}}, "headers"),
        ("webhook_call", {"url": URL}, "webhook_url"),
    ],
)
def test_a_bad_config_is_refused_by_its_field(kind, config, field):
    with pytest.raises(Refused) as refused:
        JobRequest(type=kind, config=config).read()
    assert refused.value.field == f"config.{field}"


def chained(length, times):
    links = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * times} for n in range(length)}
    return {"$ref": "#/$defs/d0", "$defs": links | {f"d{length}": {}}}


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        (chained(30, 2), "chain more than 30"),
        (chained(400, 1), "chain more than 30"),
        (chained(8, 4), "more than 1000 parts to one value"),
        ({"$ref": "#"}, "back to itself"),
        ({"type": "object", "$dynamicAnchor": "a", "not": {"$dynamicRef": "#a"}}, "back to itself"),
        ({"properties": {"a": {"if": {"$ref": "#/properties/a"}}}}, "back to itself"),
        ({"$ref": "#/$defs/missing"}, "points to no schema"),
        ({"$ref": "#/const", "const": {"$ref": "#/const"}}, "points to no schema"),
        ({"$ref": "#/required/x", "required": ["a"]}, "points to no schema"),
        ({"allOf": [{"$id": "a", "$ref": "#"}]}, "only at the top"),
        ({"anyOf": [{}] * 50_000}, "more than 1000 parts"),
        ({f"field {n}": "string" for n in range(1000)}, "more than 1000 parts"),
    ],
)
def test_a_schema_that_is_costly_or_endless_is_refused(schema, cause):
    with pytest.raises(Refused, match=cause) as refused:
        JobRequest(type="llm_extraction", config={"message": "a", "output_schema": schema}).read()
    assert refused.value.field == "config.output_schema"


@pytest.mark.parametrize("named", [{}, {"$id": "https://crm.test/tree"}])
def test_a_tree_is_a_schema_unless_its_work_doubles_at_each_level(named):
    def tree(times):
        child = {"allOf": [{"$ref": "#"}] * times}
        return json_schema_for(named | {"type": "object", "properties": {"child": child}})

    deep = {}
    for _ in range(19):
        deep = {"child": deep}
    assert fault_of(deep, tree(1)) is None
    assert fault_of({"child": {"child": 1}}, tree(1)) == "`type` at $.child.child"
    assert fault_of(deep, tree(2)) == "limit of 100000 checks"


@pytest.mark.parametrize(
    ("config", "cause"),
    [({}, "config.url: Field required"), ({"url": URL, "body": {"a": ["{{ b"]}}, "template")],
)
def test_a_funnels_action_is_checked_when_it_loads(config, cause):
    with pytest.raises(ValidationError, match=cause):
        Action(type="http_request", config=config)


def test_an_action_cannot_name_a_field_that_nothing_fills(tmp_path):
    action = f"{{type: http_request, config: {{url: '{URL}', body: ['{{{{ onwer.label }}}}']}}}}"
    folder = copy_of_config(tmp_path)
    (folder / "verticals/hooked.yaml").write_text(
        f"stages: [{{code: done, behavior_type: SUCCESS, actions: [{action}]}}]"
    )
    (folder / "tenants/hooked.yaml").write_text(f"{{id: {uuid4()}, vertical: hooked}}")
    with pytest.raises(configuration.ConfigError, match=r"no context type fills onwer\.label"):
        configuration.read(folder)


@pytest.mark.parametrize(
    ("source", "age", "asked", "pause"),
    [
        ("list", 0, None, 1),
        ("list", 4, None, None),
        ("api", 10, None, 5),
        ("api", 10, 20, 20),
        ("api", 10, 1e300, None),
        ("funnel", 3000, None, 30),
        ("funnel", 3600, None, None),
    ],
)
def test_an_outage_is_waited_out_for_as_long_as_the_caller_would(source, age, asked, pause):
    failed = Attempt(error="503", is_worth_retrying=True, retry_after=asked)
    assert failed.pause(source, timedelta(seconds=age)) == (pause and timedelta(seconds=pause))


def item(**changes):
    task = {"task_id": "a", "trace_id": "t", "task_type": "http_request", "config": {"url": URL}}
    return json.dumps(task | changes).encode()


@pytest.mark.parametrize("name", ["result_key", "counter_key", "status_key"])
@pytest.mark.parametrize("key", ["elo.jobs", "elo:tasks:pending", "elo:results:other", "", 5])
def test_a_callback_key_outside_the_patterns_is_refused(name, key):
    with pytest.raises(Refused) as refused:
        ListItem.parse(item(callback={name: key}))
    assert refused.value.field == f"callback.{name}"


def test_a_producers_ids_are_kept_to_the_letter_and_its_own_options_ignored():
    trace = "ABCDEF00-0000-4000-8000-000000000001"
    parsed = ListItem.parse(item(task_id=7, trace_id=trace, config={"url": URL, "retries": 3}))
    assert (parsed.reply_to.task_id, parsed.reply_to.keys[0]) == (7, f"elo:results:{trace}")
    assert parsed.request().config == {"url": URL}


WORDS = st.sampled_from(["type", "object", "string", "enum", "properties", "items", "a|b", "[]"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.sampled_from(list(CONFIGS)) | JSON, JSON, st.sampled_from(["output_schema", "headers"]))
def test_any_item_is_either_read_or_refused_by_a_field(kind, value, option):
    config = {"message": "a", "url": URL, "webhook_url": URL, option: value}
    try:
        request = ListItem.parse(item(task_type=kind, config=config)).request()
    except Refused as refusal:
        assert refusal.field.startswith(("task_type", f"config.{option}"))
    else:
        assert request.type == kind


def test_the_lists_process_loads_no_rules_tasks_or_web():
    script = "import sys, elo.jobs.lists; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "elo.jobs.lists" in loaded
    assert not {"elo.extraction", "elo.tasks", "elo.web", "elo.domain.catalog.tenant"} & set(loaded)
