from dataclasses import replace

import pytest

from elo.domain.catalog.calls import CallToAction
from elo.domain.dialog.checkpoints import RunState
from elo.domain.workflows.agent import Option, Question
from tests.support.tenants import shipped
from tests.unit.domain.conversation.talk import OFFER, TRIP, Talk, at_offer, cases

TWO = """
where are you located? and do you take cards? | where are you and do you take cards
do you take cards, where are you? | address and payment?
what's your address? can I pay by card? | hi! where are you located. also do you take cash
can I pay cash and where do I find you?
iphone 13 cracked screen. where are you? do you take cards? | location? cards?
"""
TWO_RU = """
где вы находитесь? картой можно? | где вы и можно ли картой | какой адрес и как оплатить?
адрес и оплата? | картой принимаете? а где вы?
айфон 13, разбит экран. где вы? наличными можно?
"""


@pytest.mark.parametrize(
    ("text", "parts"),
    [(text, ["Example Street", "by card"]) for text in cases(TWO)]
    + [(text, ["Примерная улица", "картой или"]) for text in cases(TWO_RU)],
)
def test_each_question_of_a_message_is_answered(text, parts):
    for talk in (Talk(text), at_offer(text)):
        assert all(part in talk.reply for part in parts)


def test_a_question_with_no_answer_is_named_beside_one_that_has_one():
    reply = at_offer("where are you? and is there parking?").reply
    assert "Example Street" in reply
    assert 'answer to "and is there parking"' in reply


def test_a_statement_beside_a_question_is_not_looked_up():
    assert "every day" not in Talk("iphone 13. the camera won't open. where are you?").reply


@pytest.mark.parametrize(
    "burst",
    [
        ("hi", "do you take cards?", "cracked iphone 13"),
        ("do you take cards", "hi", "cracked iphone 13"),
        ("cracked iphone 13", "do you take cards?", "thanks"),
    ],
)
def test_a_question_in_a_burst_is_answered(burst):
    assert Talk().burst(*burst).reply.splitlines() == [
        "Hello! This is Fix-It.",
        "You pay after the repair, by card or in cash.",
        "What is your name?",
    ]


def test_a_burst_can_take_back_its_own_yes():
    assert Talk(*OFFER).burst("yes", "no thanks").state.stage == "cancelled"


def test_a_question_that_is_not_understood_gets_options_and_then_a_person():
    talk = Talk(*OFFER, "blah")
    assert (talk.reply, talk.last.options) == ("Shall I book you in?", ("Yes", "No"))
    assert talk.then("blah").last.options == ("Yes", "No", "Talk to a person")
    assert talk.reply.endswith("1. Yes\n2. No\n3. Talk to a person")
    assert talk.then("blah").state.mode == "operator"
    assert "book you in" not in talk.reply


@pytest.mark.parametrize(
    ("pick", "stage", "mode"),
    [
        ("1", "booking", "bot"),
        ("2.", "cancelled", "bot"),
        ("yes", "booking", "bot"),
        ("3", "agreement", "operator"),
        ("Talk to a person", "agreement", "operator"),
    ],
)
def test_an_option_is_picked_by_its_number_or_its_label(pick, stage, mode):
    state = Talk(*OFFER, "blah", "blah", pick).state
    assert (state.stage, state.mode) == (stage, mode)


def test_a_fields_listed_values_are_its_options():
    talk = Talk("iphone 13", "blah", "blah")
    assert talk.last.options[:2] == ("screen", "battery")
    assert talk.then("2")["problem.type"] == "battery"


def test_the_readings_of_an_ambiguous_answer_are_its_options():
    talk = Talk("to Paris", "springfield", tenant="travel")
    second = talk.last.options[1]
    assert talk.then("2")["trip.origin.city"] == second


def test_a_field_with_no_tries_ends_with_a_person_and_one_with_tries_keeps_them():
    garage = Talk("toyota camry, oil change", "Dana", "415 555 0134", "yes", tenant="garage")
    assert garage.then("blah", "blah").state.mode == "bot"
    assert garage.then("blah").state.mode == "operator"
    travel = Talk("hello", "???", tenant="travel").then("hmm", "hmm")
    assert travel.state.mode == "bot"


def test_a_customer_who_keeps_asking_is_answered_and_not_nagged():
    talk = Talk(*OFFER)
    replies = [talk.then(text).reply for text in ["where are you?", "warranty?", "cards?"] * 2]
    assert talk.state.mode == "bot"
    assert ["book you in" in reply for reply in replies] == [True, False] * 3
    assert talk.then("yes").state.stage == "booking"


def test_a_verticals_call_to_a_stage_is_followed_in_the_first_message():
    repair = shipped("repair")
    call = CallToAction(code="visit", phrases=["drop in"], to="booking")
    calls = (*repair.funnel.calls_to_action, call)
    tenant = replace(repair, funnel=repair.funnel.model_copy(update={"calls_to_action": calls}))
    talk = Talk("I'd like to drop in", tenant=tenant)
    assert talk.state.stage == "booking"
    assert talk.reply.startswith("Hello! This is Fix-It.\nWhich day")


OVERVIEW = Question(
    text="Here is the plan.",
    options=(
        Option(code="proceed", label="Proceed"),
        Option(
            code="change", label="Change something", effect="change", phrases=("change", "измен*")
        ),
        Option(code="stop", label="Stop", effect="cancel", phrases=("cancel", "не поед*")),
    ),
)


def at_overview(*messages, status="waiting"):
    talk = Talk(TRIP, tenant="travel")
    talk.state.last_changed = []
    talk.run = RunState(status=status, question=OVERVIEW if status == "waiting" else None)
    return talk.then(*messages)


@pytest.mark.parametrize(
    "messages",
    [
        ("Change something", "the budget", "2000"),
        ("2", "budget", "2000"),
        ("I want to change the budget", "2000"),
        ("хочу что-то изменить", "бюджет", "2000 долларов"),
    ],
)
def test_a_field_that_is_named_at_a_checkpoint_is_asked_for_and_taken(messages):
    talk = at_overview(*messages)
    assert talk["trip.budget"] == {"amount": 2000, "currency": "USD"}
    assert [action.type for action in talk.last.funnel.actions] == ["start_workflow"]


@pytest.mark.parametrize("before", [("Change something",), ("Change something", "the budget")])
def test_a_number_cancels_nothing_once_the_menu_is_behind(before):
    assert at_overview(*before, "3").state.stage == "planning"


@pytest.mark.parametrize("status", ["waiting", "running"])
@pytest.mark.parametrize("text", ["cancel", "start over", "отмена", "please cancel the trip"])
def test_destroying_a_run_needs_a_yes(text, status):
    for answer, is_kept in (("no", True), ("hello", True), ("yes", False)):
        talk = at_overview(text, status=status)
        assert talk.state.stage == "planning"
        assert (talk.then(answer).state.stage == "planning") == is_kept
        assert not (is_kept and talk.last.funnel.actions)


@pytest.mark.parametrize("text", ["3", "Stop"])
def test_unless_it_is_chosen_from_the_options(text):
    assert at_overview(text).state.stage == "cancelled"


def test_a_checkpoint_that_is_not_understood_ends_with_a_person():
    talk = at_overview("blah")
    assert talk.last.options == ("Proceed", "Change something", "Stop")
    assert talk.then("blah", "blah").state.mode == "operator"
