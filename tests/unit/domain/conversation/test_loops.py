"""No question is asked three times running: options come, and then a person."""

import pytest

from elo.domain.dialog import commands as c
from tests.support.conversations import (
    OFFER,
    Conversation,
    at,
    cases,
)


def test_a_question_that_is_not_understood_gets_options_and_then_a_person():
    chat = Conversation(*OFFER, "blah")
    assert chat.reply == "Sorry, I didn't catch that.\nShall I book you in?"
    assert chat.last.options == ("Yes", "No")
    assert chat.then("blah").last.options == ("Yes", "No", "Talk to a person")
    assert chat.reply.endswith("1. Yes\n2. No\n3. Talk to a person")
    assert chat.then("blah").state.mode == "operator"
    assert "book you in" not in chat.reply


def test_a_field_with_no_tries_ends_with_a_person_and_one_with_tries_keeps_them():
    garage = Conversation(
        "toyota camry, oil change", "Dana", "415 555 0134", "yes", tenant="garage"
    )
    assert garage.then("blah", "blah").state.mode == "bot"
    assert garage.then("blah").state.mode == "operator"
    travel = Conversation("hello", "???", tenant="travel").then("hmm", "hmm")
    assert travel.state.mode == "bot"


def test_a_customer_who_keeps_asking_is_answered_and_not_nagged():
    chat = Conversation(*OFFER)
    replies = [chat.then(text).reply for text in ["where are you?", "warranty?", "cards?"] * 2]
    assert chat.state.mode == "bot"
    assert ["book you in" in reply for reply in replies] == [True, False, True] * 2
    assert chat.then("yes").state.stage == "booking"


def test_honest_questions_end_in_no_handoff():
    chat = at("offer", *cases("do you have wifi? | can i wait there? | do you sell cases?") * 2)
    assert chat.state.mode == "bot"
    assert chat.then("yes").state.stage == "booking"


@pytest.mark.parametrize(
    "opening", ["can I move it?", "I can't make it", "move it to friday morning"]
)
def test_nonsense_ends_with_a_person_and_the_appointment_standing(opening):
    chat = at("booked", opening, "qwerty", "asdf", "zxcv")
    assert (chat.state.mode, chat.held) == ("operator", ["5 15:00"])


def test_media_alone_is_answered_and_costs_no_try():
    chat = Conversation("iphone 13").given(c.Unsupported(what="media"))
    assert chat.reply.endswith("I can only read text, though.\nWhat is wrong with your iPhone 13?")
    assert chat.state.failed_tries == 0
