"""What every turn does: its language, its greeting, bursts and silence."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from threading import Barrier

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elo.domain.catalog.calls import CallToAction
from elo.domain.dialog.state import DialogState
from elo.domain.dialog.timers import due, next_timer
from elo.domain.scheduling.memory import MemoryDiary
from tests.support.conversations import (
    BOOKED,
    TRIP,
    Conversation,
    at,
    cases,
)
from tests.support.tenants import MONDAY, repair_with, shipped


def test_a_greeting_lasts_one_turn():
    assert Conversation("hello").state.context == {"greeting": True}
    assert "greeting" not in Conversation("hello", "iphone 13").state.context


@pytest.mark.parametrize(
    ("messages", "language"),
    [
        (["айфон 13"], "ru"),
        (["Привет", "iPhone 13 Pro Max"], "ru"),
        (["Привет", "ok"], "ru"),
        (["hi", "Ольга"], "en"),
        (["hi", "у меня iPhone 13"], "ru"),
        (["Привет", "can we speak in english please"], "en"),
    ],
)
def test_the_language_follows_the_customer_but_not_a_name_or_a_brand(messages, language):
    assert Conversation(*messages).state.language == language


def test_an_optional_field_that_is_switched_off_is_not_asked():
    tenant = repair_with(overrides={"owner_phone": "off"})
    assert (
        Conversation("iphone 13 cracked screen", "Olga", tenant=tenant).state.stage == "agreement"
    )


def test_an_override_reaches_the_context_type():
    tenant = repair_with(
        model="small", overrides={"device": {"model": "big", "prompt": "Look hard."}}
    )
    device, problem = tenant.context_types["device"], tenant.context_types["problem"]
    assert (device.model, device.prompt, problem.model) == ("big", "Look hard.", "small")


def test_a_verticals_call_to_a_stage_is_followed_in_the_first_message():
    repair = shipped("repair")
    call = CallToAction(code="visit", phrases=["drop in"], to="booking")
    calls = (*repair.funnel.calls_to_action, call)
    tenant = replace(repair, funnel=repair.funnel.model_copy(update={"calls_to_action": calls}))
    chat = Conversation("I'd like to drop in", tenant=tenant)
    assert chat.state.stage == "booking"
    assert chat.reply.startswith("Hello! This is Fix-It.\nWhich day")


def test_a_dialog_whose_stage_was_removed_carries_on_without_a_second_greeting():
    chat, device = Conversation(), {"brand": "Apple", "model": "iPhone 13"}
    chat.state = DialogState(stage="gone", context={"device": device})
    chat.then("the screen is cracked")
    assert (chat.state.stage, chat.reply) == ("details", "What is your name?")


def test_a_burst_is_answered_once_with_all_that_it_said():
    assert at("offer").burst("yes", "thanks").state.stage == "booking"


def test_silence_brings_one_reminder_and_then_the_timeout():
    chat, hour = Conversation("iphone 13"), timedelta(hours=1)
    tenant, question = chat.tenant, chat.state.prompt.text
    assert (next_timer(tenant, chat.state), due(tenant, chat.state)) == (hour, "reminder")
    assert chat.after_silence().reply == f"Are you still there?\n{question}"
    assert next_timer(tenant, chat.state) == timedelta(days=7) - hour
    assert due(tenant, chat.state) == "timeout"
    assert chat.after_silence().state.stage == "expired"
    assert next_timer(tenant, chat.state) is None


PIECES = [
    *BOOKED,
    TRIP,
    *cases("""нет | 2 | cancel | start over | hello | samsung | в казань
    how much? | toyota camry, oil change | actually | feb 30"""),
]


@pytest.mark.parametrize("name", ["repair", "travel", "garage"])
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(messages=st.lists(st.sampled_from(PIECES) | st.text(min_size=1, max_size=30), max_size=10))
def test_any_conversation_keeps_a_valid_context_and_gets_answers(name, messages):
    tenant = shipped(name)
    chat = Conversation(tenant=tenant)
    for text in messages:
        was_silent = chat.state.mode == "operator"
        decision = chat.say(text, MONDAY)
        assert (decision.reply is None) == was_silent
        assert tenant.funnel.stage(decision.funnel.current_stage)
        assert decision.state.sources.keys() <= tenant.fields.keys()


@pytest.mark.parametrize("query", ["appointments", "busy"])
def test_a_turn_that_waits_for_the_diary_holds_up_no_other(monkeypatch, query):
    talks, both, answer = [at("booked"), at("booked")], Barrier(2), getattr(MemoryDiary, query)

    def answer_both_at_once(*arguments, **options):
        both.wait(timeout=10)
        return answer(*arguments, **options)

    monkeypatch.setattr(MemoryDiary, query, answer_both_at_once)
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda talk: talk.say("move it to Friday", MONDAY).reply, talks))
    assert all("Fri, March 8" in reply for reply in replies)
