"""A model's values for fields that have no rule."""

from datetime import UTC, datetime

import pytest

from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Message
from elo.extraction import extract
from elo.llm import Completion

TEXT = {"type": "string"}
NUMBER = {"type": "number"}
FLAG = {"type": "boolean"}
FUEL = {"enum": ["petrol", "diesel", "natural_gas"]}
FUELS = {"type": "array", "items": FUEL}
DATE, TIME, MOMENT = ({**TEXT, "format": name} for name in ("date", "time", "date-time"))
CAR = {"type": "object", "properties": {"make": TEXT, "year": {"type": "integer"}}}


def kept(schema, text, value, quote=None, **seen):
    kind = ContextType(
        code="it",
        level="domain",
        description="It",
        schema={"properties": {"value": schema}},
        fields={"value": {"names": {"petrol": {"en": "gasoline", "ru": "бензин"}}}},
    )
    message = Message(
        text=text, sent_at=datetime(2026, 3, 2, tzinfo=UTC), **{"language": "en"} | seen
    )
    answer = Completion(text="", data={"value": value, "quote": quote})
    outcome = extract(kind, message, "model", lambda *_, **__: answer)
    assert outcome.error is None
    readings = outcome.unsure if seen.get("context") else outcome.found  # it would overwrite
    return readings["value"].value if readings else None


@pytest.mark.parametrize(
    ("schema", "text", "value"),
    [
        (TEXT, "it is DARK  green", "Dark green"),
        (TEXT, "на красной машине", "красный"),
        (TEXT, "plate ab 123", "AB-123"),
        (TEXT, "write to a.b@x.example.", "a.b@x.example"),
        (TEXT, "not red, blue", "blue"),
        (NUMBER, "about 120 000 km", 120000),
        (NUMBER, "2.5k or so", 2500),
        (NUMBER, "полторы тысячи", 1500),
        (NUMBER, "twenty five nights", 25),
        (NUMBER, "the 3rd floor", 3),
        (NUMBER, "0 owners before me", 0),
        (NUMBER, "it was -5 outside", -5),
        (NUMBER, "a gap of 0.125 mm", 0.125),
        (FUEL, "runs on natural gas", "natural_gas"),
        (FUEL, "езжу на бензине", "petrol"),
        (DATE, "come tomorrow", "2026-03-03"),
        (DATE, "5 июня", "2026-06-05"),
        (TIME, "at 3", "15:00:00Z"),
        (MOMENT, "friday at 9:30am", "2026-03-06T09:30:00Z"),
    ],
)
def test_what_the_message_says_is_kept_without_a_quote(schema, text, value):
    assert kept(schema, text, value) == value


@pytest.mark.parametrize(
    ("schema", "text", "value"),
    [
        (TEXT, "my car is broken", "red"),
        (TEXT, "I am tired", "red"),
        (TEXT, "it is not red", "red"),
        (TEXT, "write to a.b@x.example", "a@b.x.example"),
        (TEXT, "room 1.25", "25"),
        (TEXT, "it is 12", 13),
        (NUMBER, "120 000 km", 120),
        (NUMBER, "call 212-555-0198", 555),
        (NUMBER, "not 4", 4),
        (NUMBER, "3-5 rooms", -5),
        (NUMBER, "it was -5 outside", 5),
        (NUMBER, "hello", 0),
        (NUMBER, "it is 1", True),
        (FLAG, "hello there", False),
        (FUEL, "it is a diesel", "petrol"),
        (FUEL, "it is not a diesel", "diesel"),
        (FUEL, "it burns coal", "coal"),
        (DATE, "as soon as you can", "2026-03-02"),
        (DATE, "June 5", "2026-06-15"),
        (DATE, "June 5", "June 5"),
        (TIME, "at 9am", "21:00:00Z"),
        (MOMENT, "friday", "2026-03-06T09:30:00Z"),
    ],
)
def test_what_the_message_does_not_say_is_refused_even_with_a_true_quote(schema, text, value):
    assert kept(schema, text, value, quote=text) is None


@pytest.mark.parametrize(
    ("schema", "text", "value", "quote"),
    [
        (FUEL, "I fill it with unleaded", "petrol", "unleaded"),
        (FLAG, "it is still under warranty", True, "under warranty"),
        (FLAG, "I have no warranty", False, "no warranty"),
    ],
)
def test_a_reading_of_the_words_needs_a_true_quote(schema, text, value, quote):
    assert kept(schema, text, value, quote) == value
    assert kept(schema, text, value, "words never written") is None
    assert kept(schema, text, value) is None


def test_a_quote_that_the_message_denies_is_no_evidence():
    assert kept(FLAG, "it is not urgent", True, "urgent") is None


@pytest.mark.parametrize(("text", "meant"), [("yep", [True]), ("нет", [False]), ("not sure", [])])
@pytest.mark.parametrize("has_quote", [True, False])
def test_a_yes_or_no_must_agree_with_the_answer(text, meant, has_quote):
    quote = text if has_quote else None
    taken = [kept(FLAG, text, value, quote, asked=("it",)) for value in (True, False)]
    assert [value for value in taken if value is not None] == meant


@pytest.mark.parametrize(
    ("schema", "text", "value"), [(TEXT, "Olga", "Olga"), (NUMBER, "2", 2), (FLAG, "yes", True)]
)
def test_a_bare_answer_belongs_to_the_field_that_was_asked(schema, text, value):
    assert kept(schema, text, value, text, asked=("it",)) == value
    assert kept(schema, text, value, text, asked=("other",)) is None


def test_a_correction_is_taken_while_another_field_is_asked():
    seen = {"asked": ("other",), "last_changed": ("it",), "context": {"it": 13}}
    assert kept(NUMBER, "14*", 14, **seen) == 14
    assert kept(NUMBER, "13, no wait 14", 13, **seen) is None


@pytest.mark.parametrize(
    ("schema", "text", "value", "expected"),
    [
        (NUMBER, "it is 12", "12", 12),
        (TEXT, "it is 12", 12, "12"),
        (FUEL, "a diesel", " Diesel", "diesel"),
        (FUELS, "a diesel", "diesel", ["diesel"]),
        (FUELS, "a diesel", ["petrol", "diesel", "diesel"], ["diesel"]),
        (FUELS, "anything goes", ["petrol", "diesel"], None),
        (CAR, "an Audi", {"make": "Audi", "year": 2019, "extra": "an"}, {"make": "Audi"}),
        ({**CAR, "required": ["year"]}, "an Audi", {"make": "Audi", "year": 2019}, None),
        (CAR, "hello", {"make": None, "year": "null"}, None),
    ],
)
def test_a_value_is_put_in_its_type_and_loses_its_invented_parts(schema, text, value, expected):
    assert kept(schema, text, value, quote=text) == expected
