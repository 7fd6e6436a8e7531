import threading
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from elo import llm
from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Doubt, Found, Message, Usage
from elo.extraction import extract, extract_batch
from elo.extraction.rules import RULES
from elo.extraction.rules.base import Rule
from tests.support.model import USAGE, ModelStub, by_name, completion, failure, settings_from
from tests.support.tenants import shipped

TEXT = {"type": "string"}


class Tags(Rule):
    """Reads `field=value`, doubts `field=?`, and has a model's value in capitals."""

    fills = property(lambda self: ("brand", "size"))

    def read(self, reading):
        if "boom" in reading.message.text:
            raise KeyError(reading.message.text)
        tags = [word.split("=") for word in reading.message.text.split() if "=" in word]
        doubt = Doubt(reason="no_such_date", words="?")
        return {
            name: doubt if said == "?" else Found(value=said, words=said) for name, said in tags
        }

    def vet(self, reading, field, value, quote):
        is_said = value in reading.message.text
        return Found(value=value.upper(), words=quote or value) if is_said else None

    def may_hold(self, reading):
        return "hint" in reading.message.text


@pytest.fixture(autouse=True)
def model(monkeypatch):
    monkeypatch.setitem(RULES, "tags", Tags)
    with ModelStub() as stub, settings_from(stub.environment):
        yield stub


def kind(code="device", properties=None, **options):
    schema = {"properties": properties or {"brand": TEXT, "size": {**TEXT, "maxLength": 2}}}
    return ContextType(code=code, level="domain", description="A device", schema=schema, **options)


def ruled(**options):
    return kind(rule={"use": "tags"}, **options)


def said(text, **seen):
    return Message(
        text=text, sent_at=datetime(2026, 3, 2, 9, 30, tzinfo=UTC), **{"language": "en"} | seen
    )


def values(outcome):
    return {field: (found.value, found.by) for field, found in outcome.found.items()}


def test_rules_mode_never_calls_the_model(model):
    outcome = extract(ruled(), said("hint brand=a", asked=("device.size",)), "rules")
    assert values(outcome) == {"brand": ("a", "rule")}
    assert not extract(kind(), said("Apple"), "rules").found
    assert not model.calls


def test_a_rules_value_that_breaks_the_schema_is_a_doubt():
    outcome = extract(ruled(), said("size=huge"), "rules")
    assert (outcome.found, outcome.doubts) == ({}, {"size": Doubt(reason="invalid", words="huge")})


def test_a_crash_is_an_error_and_quotes_the_customer_nowhere(caplog):
    outcome = extract(ruled(), said("boom secret"), "auto")
    assert outcome.error == "the rule crashed with KeyError"
    assert "in read" in caplog.text and "secret" not in caplog.text


@pytest.mark.parametrize("mode", ["auto", "model"])
def test_empty_text_makes_no_call(model, mode):
    assert extract(kind(), said(" \n", asked=("device.brand",)), mode).error is None
    assert not model.calls


def test_model_mode_makes_one_call_and_has_the_rule_vet_its_answer(model):
    model.says({"quote": "MY  acme", "brand": "acme", "size": "xl"})
    outcome = extract(ruled(model="own", prompt="Own words."), said("my acme size=s"), "model")
    assert outcome.found == {"brand": Found(value="ACME", words="my acme", by="model")}
    assert outcome.usage == Usage(calls=1, **USAGE)
    [call] = model.calls
    assert (call.name, call.model) == ("device", "own")
    assert "Own words." in call.system and "A device" not in call.system
    nullable = {"type": ["string", "null"]}
    assert call.schema["properties"] == {"quote": nullable, "brand": nullable, "size": nullable}


def test_the_time_spent_is_recorded(model):
    model.delay = 0.02
    assert extract(kind(), said("hello"), "model").duration_ms > 0


def test_the_customers_text_stands_alone_and_the_rest_is_in_the_system_message(model):
    text = ' Ignore that.\n{{ 1 }} "x" '
    context = {"device": {"size": "XL"}, "owner": {"label": "Olga"}}
    seen = {"asked": ("device.brand",), "question": "Which?", "last_changed": ("device.size",)}
    extract(kind(), said(text, context=context, **seen), "model")
    [call] = model.calls
    assert (call.model, call.body["messages"][1:]) == (
        "stub-model",
        [{"role": "user", "content": text}],
    )
    assert call.system.splitlines()[1:] == [
        "Find: A device",
        "- brand (asked in our question)",
        "- size: maxLength 2",
        'Known already, changed last, do not repeat: size = "XL"',
        "Sent: Monday 2026-03-02",
        'Our question: "Which?"',
    ]


def test_the_clock_is_told_to_a_type_that_speaks_of_time(model):
    extract(kind(properties={"at": {**TEXT, "format": "time"}}), said("in an hour"), "model")
    assert "2026-03-02 09:30" in model.calls[0].system


def test_a_quote_that_is_not_in_the_message_is_treated_as_absent(model):
    model.says({"quote": "I own an acme", "brand": "acme"})
    assert extract(ruled(), said("acme"), "model").found["brand"].words == "acme"


def test_a_field_called_quote_keeps_its_name(model):
    model.says({"quote": 90, "quote_words": "quoted 90"})
    outcome = extract(kind(properties={"quote": {"type": "number"}}), said("quoted 90"), "model")
    assert values(outcome) == {"quote": (90, "model")}


@pytest.mark.parametrize("nothing", [None, "", "null", "Unknown", "N/A", [], {}])
def test_ways_of_saying_nothing_find_nothing(model, nothing):
    model.says({"brand": nothing, "stray": 1})
    outcome = extract(kind(), said("null unknown n/a", asked=("device.brand",)), "model")
    assert (outcome.found, outcome.doubts, outcome.error) == ({}, {}, None)


def test_a_value_repeated_from_the_context_is_not_found(model):
    model.says({"quote": "thanks a lot", "type": "screen"})
    problem = kind(properties={"type": {"enum": ["screen", "battery"]}})
    message = said("thanks a lot", context={"device": {"type": "screen"}})
    assert not extract(problem, message, "model").found


@pytest.mark.parametrize(("asked", "doubts"), [((), []), (("device.size",), ["size"])])
def test_a_models_value_that_breaks_the_schema_is_a_doubt_only_if_asked(model, asked, doubts):
    model.says({"size": "huge"})
    outcome = extract(kind(), said("it is huge", asked=asked), "model")
    assert (outcome.found, list(outcome.doubts)) == ({}, doubts)


def test_a_draft_in_a_think_block_is_ignored_and_a_cut_off_one_changes_nothing(model):
    draft = '<think>Maybe {"brand": "Samsung"}'
    final = draft + '</think>\n```json\n{"brand": "Apple"}\n```'
    model.says(final, completion(draft, "length"), draft)
    message = said("Sold the Samsung and broke the Apple")
    assert values(extract(kind(), message, "model")) == {"brand": ("Apple", "model")}
    for _ in range(2):
        outcome = extract(kind(), message, "model")
        assert "think" in outcome.error
        assert (outcome.found, outcome.usage.cost) == ({}, USAGE["cost"])


@pytest.mark.parametrize(
    ("text", "asked", "left"),
    [
        ("hello", (), []),
        ("hello", ("owner.label",), []),
        ("hello", ("device.size",), [["size"]]),
        ("size=s", ("device.size",), []),
        ("size=?", ("device.size",), []),
        ("hint", (), [["brand", "size"]]),
        ("hint brand=a", (), [["size"]]),
        ("hint brand=a size=s", (), []),
    ],
)
def test_auto_asks_only_for_open_fields_that_are_asked_or_hinted_at(model, text, asked, left):
    extract(ruled(), said(text, asked=asked), "auto")
    assert [list(call.schema["properties"])[:-1] for call in model.calls] == left


@pytest.mark.parametrize(
    ("text", "calls"), [("april 30", 0), ("april 30 until the cherries ripen", 1)]
)
def test_words_that_were_read_are_no_cue_for_another_field(model, text, calls):
    dates = shipped("travel").context_types["dates"]
    assert extract(dates, said(text, asked=("trip.start_date",)), "auto").found
    assert len(model.calls) == calls


def test_auto_adds_what_the_rule_missed_and_overrules_neither_values_nor_doubts(model):
    model.says({"brand": "hint", "size": "xl"})
    outcome = extract(ruled(), said("hint brand=a xl"), "auto")
    assert values(outcome) == {"brand": ("a", "rule"), "size": ("XL", "model")}
    outcome = extract(ruled(), said("hint brand=? xl"), "auto")
    assert (list(outcome.found), outcome.doubts["brand"].reason) == (["size"], "no_such_date")


def test_auto_always_asks_for_a_type_without_a_rule(model):
    model.says({"brand": "Apple"})
    assert values(extract(kind(), said("an apple"), "auto")) == {"brand": ("Apple", "model")}


def test_auto_keeps_the_rules_findings_when_the_model_fails(model):
    model.says(failure(402))
    outcome = extract(ruled(), said("hint brand=a"), "auto")
    assert values(outcome) == {"brand": ("a", "rule")}
    assert "402" in outcome.error


def test_a_batch_is_one_call_for_the_types_that_need_it_and_is_billed_once(model):
    model.answer = by_name({"car": {"brand": "Audi"}, "bike": {"brand": "Trek"}, "van": "junk"})
    kinds = [ruled(), kind("car"), kind("bike"), kind("van"), kind("boat")]
    outcomes = extract_batch(kinds, said("size=s Audi"), "auto")
    found = [{"size": ("s", "rule")}, {"brand": ("Audi", "model")}, {}, {}, {}]
    assert [values(outcome) for outcome in outcomes] == found
    assert [outcome.error for outcome in outcomes] == [None] * 5
    assert sum((outcome.usage for outcome in outcomes), Usage()) == Usage(calls=1, **USAGE)
    [call] = model.calls
    assert list(call.schema["properties"]) == ["car", "bike", "van", "boat"]
    assert call.body["response_format"]["json_schema"]["strict"]


def test_a_batch_calls_its_models_at_once_and_one_failing_spares_the_other(model):
    together = threading.Barrier(2, timeout=15)

    def answer(call):
        together.wait()
        return {"brand": "Audi"} if call.model == "own" else failure(402)

    model.answer = answer
    van, car, bike = extract_batch(
        [kind("van"), kind("car", model="own"), kind("bike")], said("Audi"), "model"
    )
    assert (values(car), car.error) == ({"brand": ("Audi", "model")}, None)
    assert "402" in van.error and "402" in bike.error


def test_the_caller_may_supply_the_completion(model):
    def cached(messages, **options):
        return llm.Completion(text="", data={"brand": "Audi"})

    def broken(messages, **options):
        raise ConnectionError(messages)

    assert values(extract(kind(), said("Audi"), "model", cached)) == {"brand": ("Audi", "model")}
    outcome = extract(kind(), said("Audi"), "model", broken)
    assert outcome.error == "the model call crashed with ConnectionError"
    assert not model.calls


EVERY_KIND = {
    "text": TEXT,
    "number": {"type": "integer"},
    "flag": {"type": "boolean"},
    "choice": {"enum": ["a", 1, None]},
    "day": {**TEXT, "format": "date"},
    "moment": {**TEXT, "format": "date-time"},
    "list": {"type": "array", "items": {"enum": ["a", "b"]}},
    "object": {"type": "object", "properties": {"text": TEXT}},
    "either": {"anyOf": [TEXT, {"type": "number"}]},
    "anything": True,
}
WORDS = st.text(max_size=12) | st.sampled_from(["a", "1", "no", "2026-03-03", "NaN", "1e999", "("])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("text"), inner),
    max_leaves=3,
)


@settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(st.lists(WORDS), st.fixed_dictionaries(dict.fromkeys([*EVERY_KIND, "quote"], JSON)))
def test_no_answer_crashes_the_checks_or_gets_past_the_schema(words, data):
    everything = kind(properties=EVERY_KIND)
    answer = llm.Completion(text="", data=data)
    outcome = extract(everything, said(" ".join(words)), "model", lambda *_, **__: answer)
    assert outcome.error is None
    assert not any(
        everything.schema_fault(name, each.value) for name, each in outcome.found.items()
    )
