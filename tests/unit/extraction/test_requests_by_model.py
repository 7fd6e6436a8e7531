"""Requests that the rules miss, read by a model behind a real HTTP call."""

import pytest

from tests.support.model import ModelStub, by_name, settings_from
from tests.unit.domain.conversation.talk import OFFER, Talk, cases


@pytest.fixture(scope="module")
def service():
    with ModelStub() as stub, settings_from(stub.environment):
        yield stub


@pytest.fixture
def talk(service):
    service.requests.clear()
    talk = Talk(*OFFER)
    talk.mode = "auto"
    return talk


def picks(request, quote):
    return by_name({"request": {"value": request, "quote": quote}})


def test_a_request_that_the_rules_miss_is_understood(service, talk):
    assert Talk(*OFFER, "you twisted my arm").state.stage == "agreement"
    service.answer = picks("agree", "twisted my arm")
    assert talk.then("you twisted my arm").state.stage == "booking"
    assert [call.name for call in service.calls] == ["request"]


@pytest.mark.parametrize(
    ("text", "request_", "quote"),
    [
        ("lovely weather out there", "agree", "yes please"),
        ("lovely weather out there", "person", None),
        ("lovely weather out there", "refund_everything", "lovely weather"),
        ("whatever happens, don't cancel", "cancel", "cancel"),
    ],
)
def test_a_request_that_the_message_does_not_bear_out_is_dropped(
    service, talk, text, request_, quote
):
    service.answer = picks(request_, quote)
    state = talk.then(text).state
    assert "request" in [call.name for call in service.calls]
    assert (state.stage, state.mode, state.pending) == ("agreement", "bot", None)


def test_nothing_is_destroyed_on_a_models_word_alone(service, talk):
    service.answer = picks("cancel", "scrap the whole thing")
    assert talk.then("scrap the whole thing").state.stage == "agreement"
    assert talk.then("yes").state.stage == "cancelled"


@pytest.mark.parametrize("text", cases("yes | 👍 | hi | thanks | iphone 14 | where are you? | 2"))
def test_what_something_understood_costs_no_call_for_requests(service, talk, text):
    talk.then(text)
    assert "request" not in [call.name for call in service.calls]


def test_a_value_that_only_a_model_reads_overwrites_nothing_without_a_yes(service, talk):
    service.answer = by_name({"problem": {"type": "camera", "quote": "snaps look milky"}})
    talk.then("the real problem is that snaps look milky")
    assert (talk["problem.type"], talk.reply) == ("screen", "Did you mean camera?")
    assert talk.then("yes")["problem.type"] == "camera"
