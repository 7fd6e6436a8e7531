"""Answers to a running workflow's questions."""

import pytest

from elo.domain.dialog import commands as c
from elo.domain.dialog.events import CheckpointAnswered, Corrected, RunRequested
from elo.domain.dialog.prompts import RunState
from elo.domain.workflows.agent import Option, Question, Topic
from tests.support.conversations import TRIP, Conversation
from tests.support.tenants import MONDAY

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


TOO_DEAR = Question(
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


def waiting_at(question, *messages):
    """With no question, the run is still working."""
    chat = Conversation(TRIP, tenant="travel")
    chat.state.last_changed = []
    chat.run = RunState(status="waiting" if question else "running", question=question)
    return chat.then(*messages)


def actions(chat):
    return {action.type: action.config for action in chat.last.funnel.actions}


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
    chat = waiting_at(TOO_DEAR, text)
    assert actions(chat).get("answer_checkpoint", {}).get("option") == option
    assert chat.state.context["trip"]["travelers"] == 2


def test_a_question_at_a_checkpoint_is_answered_and_leaves_it_open():
    chat = waiting_at(TOO_DEAR, "what is the weather like?")
    assert chat.reply.startswith("Warm.\nReply with a number")
    assert not actions(chat)


@pytest.mark.parametrize("answers", [("2", "6000"), ("ok, make the budget $6000",)])
def test_a_new_value_at_a_checkpoint_revises_the_run_and_approves_nothing(answers):
    chat = waiting_at(TOO_DEAR, *answers)
    assert chat.state.context["trip"]["budget"] == {"amount": 6000, "currency": "USD"}
    assert list(actions(chat)) == ["start_workflow"]


@pytest.mark.parametrize(
    ("text", "path", "value"),
    [
        ("$6,760 is too much, our max is 5000", "trip.budget.amount", 5000),
        ("they are 13 and 15", "trip.child_ages", [13, 15]),
        ("my mother is coming too", "trip.travelers", 5),
    ],
)
def test_a_change_in_passing_is_taken(text, path, value):
    chat = Conversation(
        TRIP.replace("2 adults", "2 adults and 2 kids aged 5 and 7"), tenant="travel"
    )
    chat.run = RunState(status="waiting", question=OVERVIEW)
    assert chat.then(text)[path] == value
    assert list(actions(chat)) == ["start_workflow"]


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
    chat = waiting_at(OVERVIEW, *messages)
    assert chat["trip.budget"] == {"amount": 2000, "currency": "USD"}
    assert [action.type for action in chat.last.funnel.actions] == ["start_workflow"]


@pytest.mark.parametrize("before", [("Change something",), ("Change something", "the budget")])
def test_a_number_cancels_nothing_once_the_menu_is_behind(before):
    assert waiting_at(OVERVIEW, *before, "3").state.stage == "planning"


@pytest.mark.parametrize("question", [OVERVIEW, None])
@pytest.mark.parametrize("text", ["cancel", "start over", "отмена", "please cancel the trip"])
def test_destroying_a_run_needs_a_yes(text, question):
    for answer, is_kept in (("no", True), ("hello", True), ("yes", False)):
        chat = waiting_at(question, text)
        assert chat.state.stage == "planning"
        assert (chat.then(answer).state.stage == "planning") == is_kept
        assert not (is_kept and chat.last.funnel.actions)


@pytest.mark.parametrize("text", ["3", "Stop"])
def test_unless_it_is_chosen_from_the_options(text):
    assert waiting_at(OVERVIEW, text).state.stage == "cancelled"


def test_a_checkpoint_that_is_not_understood_ends_with_a_person():
    chat = waiting_at(OVERVIEW, "blah")
    assert chat.last.options == ("Proceed", "Change something", "Stop")
    assert chat.then("blah", "blah").state.mode == "operator"


def test_an_option_approves_nothing_when_facts_changed_while_the_bot_was_silent():
    chat = waiting_at(TOO_DEAR)
    chat.state.unseen_changes = ["trip.budget"]
    assert list(actions(chat.then("1"))) == ["start_workflow"]


def test_nor_does_another_apps_answer_approve_facts_that_an_operator_has_changed():
    chat = waiting_at(TOO_DEAR, "operator")
    chat.play(Corrected(now=MONDAY, facts=(c.Set(path="trip.travelers", value=3, by="operator"),)))
    chat.play(CheckpointAnswered(now=MONDAY, question=TOO_DEAR, option="proceed"))
    assert list(actions(chat)) == ["start_workflow"]


def test_a_run_that_began_with_no_chat_can_still_ask_for_a_field():
    chat, trip = Conversation(tenant="travel"), waiting_at(None)["trip"]
    facts = tuple(c.Set(path=f"trip.{key}", value=trip[key], by="api") for key in trip)
    assert chat.play(RunRequested(now=MONDAY, facts=facts)).state.trail == ["details", "planning"]


def test_a_yes_that_came_before_the_question_answers_nothing():
    assert not actions(waiting_at(None, "proceed"))
