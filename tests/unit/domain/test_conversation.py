from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elo.domain.catalog.calls import CallToAction
from elo.domain.dialog import commands
from elo.domain.dialog.checkpoints import RunState
from elo.domain.dialog.conversation import ReadMessage, respond
from elo.domain.dialog.state import DialogState, message_for
from elo.domain.dialog.timers import due, next_timer, ring
from elo.domain.workflows.agent import Option, Question, Topic
from elo.extraction import extract
from elo.services.rehearsal import Rehearsal
from tests.support.tenants import MONDAY, repair_with, shipped

TO_THE_OFFER = ["iphone 13 cracked screen", "Olga", "415 555 0134"]
TRIP = "2 adults from Boston to Paris, June 10 to June 17 2030, $4000"


def after(*messages, tenant=None):
    rehearsal = Rehearsal(tenant or shipped("repair"))
    return [rehearsal.say(message, MONDAY) for message in messages][-1]


def heard(tenant, state, text, **more):
    message = message_for(tenant, state, text, MONDAY)
    outcomes = [extract(each, message, "rules") for each in tenant.context_types.values()]
    return ReadMessage(text=text, sent_at=MONDAY, outcomes=outcomes, **more)


def test_a_bare_name_fills_only_the_name_and_the_phone_is_asked_next():
    decision = after("iphone 13 cracked screen", "Olga")
    assert decision.state.context["owner"] == {"label": "Olga"}
    assert decision.funnel.response.field == "owner.phone"


def test_a_greeting_lasts_one_turn():
    assert after("hello").state.context == {"greeting": True}
    assert "greeting" not in after("hello", "iphone 13").state.context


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
    assert after(*messages).state.language == language


@pytest.mark.parametrize(
    ("text", "mode"),
    [
        ("can I speak to a manager?", "operator"),
        ("human please", "operator"),
        ("just get me an agent", "operator"),
        ("позовите, пожалуйста, оператора", "operator"),
        ("можно с человеком поговорить", "operator"),
        ("переключите на менеджера", "operator"),
        ("this doesnt work so get me a human", "operator"),
        ("no i want a human", "operator"),
        ("ничего не понятно позовите оператора", "operator"),
        ("не нужно переключать на менеджера", "bot"),
        ("I'm a manager at a bank", "bot"),
        ("I don't want to talk to a human", "bot"),
        ("не видит сеть оператора", "bot"),
        ("хочу поехать, нас три человека", "bot"),
    ],
)
def test_only_asking_for_a_person_hands_the_dialog_over(text, mode):
    assert after("hello", text).state.mode == mode


def test_the_greeting_comes_before_the_answer_to_a_question():
    lines = after("how much to fix an iphone 13 screen?").reply.splitlines()
    assert lines == ["Hello! This is Fix-It.", "It costs $149.", "What is your name?"]


def test_an_ambiguous_answer_gets_one_question_back():
    decision = after("to Paris", "springfield", tenant=shipped("travel"))
    assert decision.reply == decision.funnel.response.prompt
    assert decision.reply.startswith("Did you mean Springfield, ")


def test_a_dialog_whose_stage_was_removed_carries_on_without_a_second_greeting():
    tenant = shipped("repair")
    state = DialogState(stage="gone", context={"device": {"brand": "Apple", "model": "iPhone 13"}})
    decision = respond(tenant, state, heard(tenant, state, "the screen is cracked"))
    assert (decision.state.stage, decision.reply) == ("details", "What is your name?")


def test_an_optional_field_that_is_switched_off_is_not_asked():
    tenant = repair_with(overrides={"owner_phone": "off"})
    assert after("iphone 13 cracked screen", "Olga", tenant=tenant).state.stage == "agreement"


def test_an_override_reaches_the_context_type():
    tenant = repair_with(
        model="small", overrides={"device": {"model": "big", "prompt": "Look hard."}}
    )
    device, problem = tenant.context_types["device"], tenant.context_types["problem"]
    assert (device.model, device.prompt, problem.model) == ("big", "Look hard.", "small")


def test_media_alone_is_answered_and_costs_no_try():
    state = after("iphone 13").state
    decision = respond(
        shipped("repair"), state, ReadMessage(text="", sent_at=MONDAY, has_media=True)
    )
    assert decision.reply.endswith(
        "I can only read text, though.\nWhat is wrong with your iPhone 13?"
    )
    assert decision.state.failed_tries == 0


def test_a_burst_is_answered_once_with_all_that_it_said():
    tenant, state = shipped("repair"), after(*TO_THE_OFFER).state
    first = respond(tenant, state, heard(tenant, state, "yes", more_is_coming=True))
    last = respond(tenant, first.state, heard(tenant, first.state, "thanks"))
    assert first.reply is None
    assert last.state.stage == "booking"


def test_what_was_said_to_an_operator_counts_when_the_bot_is_back():
    tenant = shipped("repair")
    state = after(*TO_THE_OFFER, "operator", "it is actually an iphone 14").state
    state.mode = "bot"
    assert "$169" in respond(tenant, state, heard(tenant, state, "so?")).reply


def test_asking_for_a_person_keeps_the_changes_that_the_funnel_has_not_met():
    tenant = shipped("repair")
    state = after(*TO_THE_OFFER, "operator", "it is actually an iphone 14").state
    state.mode = "bot"
    state = respond(tenant, state, heard(tenant, state, "operator")).state
    state.mode = "bot"
    assert "$169" in respond(tenant, state, heard(tenant, state, "so?")).reply


def test_a_burst_after_the_end_does_not_take_the_dialog_from_its_operator():
    tenant = shipped("travel")
    state = DialogState(stage="cancelled", mode="operator")
    decision = respond(tenant, state, heard(tenant, state, "hello", more_is_coming=True))
    assert (decision.state.mode, decision.state.stage) == ("operator", "cancelled")


def test_silence_brings_one_reminder_and_then_the_timeout():
    tenant, state = shipped("repair"), after("iphone 13").state
    assert next_timer(tenant, state) == timedelta(minutes=60)
    event, reminded = due(tenant, state), ring(tenant, state, MONDAY)
    assert (event, reminded.reply) == ("reminder", f"Are you still there?\n{state.question}")
    assert next_timer(tenant, reminded.state) == timedelta(days=7) - timedelta(minutes=60)
    event, expired = due(tenant, reminded.state), ring(tenant, reminded.state, MONDAY)
    assert (event, expired.state.stage) == ("timeout", "expired")
    assert next_timer(tenant, expired.state) is None


QUESTION = Question(
    text="Too dear.",
    options=(
        Option(code="proceed", label="Proceed anyway"),
        Option(
            code="change_budget", label="Change the budget", effect="change", asks="trip.budget"
        ),
        Option(
            code="reduce_scope",
            label="Reduce scope",
            effect="change",
            phrases=("reduce", "сократ*"),
            changes={"trip.end_date": "2030-06-13"},
        ),
        Option(code="stop", label="Stop", effect="cancel"),
    ),
    topics=(Topic(phrases=("weather",), answer="Warm."),),
)


def at_checkpoint(*answers):
    tenant, state = shipped("travel"), after(TRIP, tenant=shipped("travel")).state
    state.last_changed = []
    for text in answers:
        run = RunState(status="waiting", question=QUESTION)
        decision = respond(tenant, state, heard(tenant, state, text), run)
        state = decision.state
    return decision


def chosen(decision):
    actions = {action.type: action.config for action in decision.funnel.actions}
    return actions.get("answer_checkpoint", {}).get("option")


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("1", "proceed"),
        ("option 3 please", "reduce_scope"),
        ("первый", "proceed"),
        ("yes", "proceed"),
        ("да, продолжаем", "proceed"),
        ("looks good!", "proceed"),
        ("давайте сократим", "reduce_scope"),
        ("4", "stop"),
        ("hmm", None),
        ("what?", None),
        ("don't proceed", None),
        ("should I proceed?", None),
        ("ok but I need to think", None),
        ("9", None),
    ],
)
def test_a_checkpoint_is_answered_by_number_or_in_words(text, option):
    decision = at_checkpoint(text)
    assert chosen(decision) == option
    assert decision.state.context["trip"]["travelers"] == 2


def test_a_question_at_a_checkpoint_is_answered_and_leaves_it_open():
    decision = at_checkpoint("what is the weather like?")
    assert decision.reply.startswith("Warm.\nReply with a number")
    assert not decision.funnel.actions


@pytest.mark.parametrize("answers", [("2", "6000"), ("ok, make the budget $6000",)])
def test_a_new_value_at_a_checkpoint_revises_the_run_and_approves_nothing(answers):
    decision = at_checkpoint(*answers)
    assert decision.state.context["trip"]["budget"] == {"amount": 6000, "currency": "USD"}
    assert [action.type for action in decision.funnel.actions] == ["start_workflow"]


def test_an_option_approves_nothing_when_facts_changed_while_the_bot_was_silent():
    tenant, state = shipped("travel"), after(TRIP, tenant=shipped("travel")).state
    state.last_changed, state.unanswered_changes = [], ["trip.budget"]
    run = RunState(status="waiting", question=QUESTION)
    decision = respond(tenant, state, heard(tenant, state, "1"), run)
    assert [action.type for action in decision.funnel.actions] == ["start_workflow"]


def test_nor_does_another_apps_answer_approve_facts_that_an_operator_has_changed():
    tenant, state = shipped("travel"), after(TRIP, "operator", tenant=shipped("travel")).state
    state = commands.correct(tenant, state, {"trip.travelers": 3}, MONDAY).state
    decision = commands.answer(tenant, state, QUESTION, "proceed", {}, MONDAY)
    assert [action.type for action in decision.funnel.actions] == ["start_workflow"]


def test_a_run_that_began_with_no_chat_can_still_ask_for_a_field():
    tenant, trip = shipped("travel"), after(TRIP, tenant=shipped("travel")).state.context["trip"]
    state = commands.start_run(tenant, DialogState(), {"trip": trip}, None, MONDAY).state
    assert state.trail == ["details", "planning"]


def test_a_yes_that_came_before_the_question_answers_nothing():
    tenant, state = shipped("travel"), after(TRIP, tenant=shipped("travel")).state
    decision = respond(tenant, state, heard(tenant, state, "proceed"), RunState(status="running"))
    assert not decision.funnel.actions


PIECES = [
    *TO_THE_OFFER,
    TRIP,
    "yes",
    "нет",
    "2",
    "cancel",
    "start over",
    "tomorrow at 3pm",
    "hello",
]
PIECES += ["samsung", "в казань", "how much?", "toyota camry, oil change", "actually", "feb 30"]


@pytest.mark.parametrize("name", ["repair", "travel", "garage"])
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(messages=st.lists(st.sampled_from(PIECES) | st.text(min_size=1, max_size=30), max_size=10))
def test_any_conversation_keeps_a_valid_context_and_gets_answers(name, messages):
    tenant = shipped(name)
    rehearsal = Rehearsal(tenant)
    for text in messages:
        was_silent = rehearsal.state.mode == "operator"
        decision = rehearsal.say(text, MONDAY)
        assert (decision.reply is None) == was_silent
        assert tenant.funnel.stage(decision.state.stage)
        assert decision.state.sources.keys() <= tenant.fields.keys()


@pytest.mark.parametrize("way", [{"to": "mechanic"}, {"effect": "escalate"}])
@pytest.mark.parametrize("messages", [["there is smoke"], ["hello", "smoke! real person please"]])
def test_a_verticals_own_call_for_a_person_is_always_heard(way, messages):
    garage = shipped("garage")
    calls = (*garage.funnel.calls_to_action, CallToAction(code="fire", phrases=["smoke"], **way))
    tenant = replace(garage, funnel=garage.funnel.model_copy(update={"calls_to_action": calls}))
    assert after(*messages, tenant=tenant).state.mode == "operator"
