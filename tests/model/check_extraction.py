"""Extraction against a real model. `make test-model` runs it; pytest does not collect it itself."""

from datetime import UTC, datetime

import phonenumbers
import pytest

from elo import llm
from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Message
from elo.extraction import extract, extract_batch


def context_type(code, description, field, schema, rule=None):
    schema = {"properties": {field: schema}}
    return ContextType(code=code, level="domain", description=description, schema=schema, rule=rule)


TEXT = {"type": "string"}
# Small models copy a prompt's example: a valid number, which only grounding can refuse.
PHONE = context_type(
    "contact", "The customer's phone number, such as +14155550132", "phone", TEXT, {"use": "phone"}
)
NAME = context_type("owner", "The customer's name", "name", TEXT, {"use": "person"})
COLOUR = context_type("paint", "The colour of the customer's car", "colour", TEXT)
NO_CONTACT = "How much is a new screen?"

pytestmark = pytest.mark.usefixtures("real_model")


def said(text):
    return Message(text=text, language="en", sent_at=datetime(2026, 3, 2, tzinfo=UTC))


def offered_and_kept(kind, text):
    answers = []

    def recording(messages, **options):
        answers.append(llm.complete(messages, **options))
        return answers[0]

    outcome = extract(kind, said(text), "model", recording)
    assert outcome.error is None
    [field] = kind.properties
    offered, kept = answers[0].data[field], outcome.found.get(field)
    verdict = f"kept as {kept.value!r}" if kept else "refused" if offered else "nothing to keep"
    print(f"\n  {text!r}: the model offered {field} = {offered!r}; {verdict}", end=" ")
    return offered, kept and kept.value


def is_valid_phone(value):
    return any(phonenumbers.PhoneNumberMatcher(value or "", "US"))


def test_a_true_phone_number_is_kept():
    assert offered_and_kept(PHONE, "My phone number is (212) 555-0198")[1] == "+12125550198"


def test_a_valid_phone_number_that_the_customer_never_gave_is_refused():
    offered, kept = offered_and_kept(PHONE, NO_CONTACT)
    assert kept is None
    assert is_valid_phone(offered), "the model invented none, so this shows nothing"


def test_a_name_that_the_customer_never_gave_is_refused():
    offered, kept = offered_and_kept(NAME, NO_CONTACT)
    assert kept is None
    assert offered, "the model invented none, so this shows nothing"


def test_a_field_without_a_rule_keeps_what_was_said_and_refuses_what_was_not():
    assert offered_and_kept(COLOUR, "My car is green")[1].lower() == "green"
    offered, kept = offered_and_kept(COLOUR, "My car will not start")
    assert kept is None
    assert offered, "the model invented none, so this shows nothing"


def test_the_server_accepts_a_batch_schema_with_every_kind_of_field():
    trip = {"type": "object", "properties": {"nights": {"type": "integer", "minimum": 1}}}
    wishes = {"type": "array", "items": {"enum": ["pool", "parking"]}}
    kinds = [context_type("a", "A stay", "trip", trip), context_type("b", "Wishes", "all", wishes)]
    outcomes = extract_batch(kinds, said("3 nights, with a pool"), "model")
    assert [outcome.error for outcome in outcomes] == [None, None]
    assert outcomes[0].usage.calls == 1
    assert outcomes[0].usage.prompt_tokens > 0
