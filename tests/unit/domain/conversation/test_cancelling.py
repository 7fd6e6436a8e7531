"""Cancelling a request or an appointment, and talk that only mentions it."""

import pytest

from tests.support.conversations import BOOKED, Conversation, at, each_of

ABOUT_THE_ACT = """
what if I cancel? | what happens if i need to cancel | is there a fee to cancel
can I cancel later? | how do I cancel | do I have to cancel by phone?
what's your cancellation policy? | don't cancel | please do not cancel | what if I start over?
can I cancel for free if it rains? | а если я отменю? | что будет если отменить
отменить потом можно? | отмена платная? | как отменить запись | не отменяйте
за сколько можно отменить? | а вдруг придётся отменить?
"""


ORDERS = """
cancel | can you cancel it? | could you please cancel that? | would you cancel my booking?
please cancel | ok cancel it | if it's that dear, cancel it | can I cancel my booking?
forget it | отмените | можете отменить? | отмените, пожалуйста
уже не нужно
"""


@each_of(ABOUT_THE_ACT)
def test_a_question_about_an_act_is_not_the_act(text):
    chat = at("offer", text)
    assert (chat.state.stage, chat.state.prompt.kind) == ("agreement", "call")


@each_of(ORDERS)
def test_an_order_is_carried_out_however_politely_it_is_put(text):
    assert at("offer", text).state.stage == "cancelled"


def test_a_roundabout_order_is_carried_out_by_the_next_yes():
    assert at("offer", "не могли бы вы отменить запись?", "да").state.stage == "cancelled"


def test_half_a_mind_to_cancel_is_asked_about():
    chat = at("offer", "I might have to cancel")
    assert (chat.state.stage, chat.last.options) == ("agreement", ("Yes", "No"))
    assert chat.then("no").state.stage == "agreement"  # that no was not to the offer


@each_of("""
    cancel | can you cancel it? | please cancel my appointment | I want to cancel | call it off
    I don't need it anymore | cancel tomorrow's booking | I can't make it, please cancel
    i might have to cancel | cancle my appointment | please take me off the schedule
    delete my booking | отмените запись | отмена | хочу отменить | можно отменить запись?
    не приду, отменяйте | снимите запись | уже не нужно | удалите мою запись""")
def test_cancelling_is_read_back_and_needs_a_yes(text):
    chat = at("booked", text)
    assert chat.held == ["5 15:00"]
    assert "3:00 PM" in chat.reply or "15:00" in chat.reply
    assert chat.then("yes").held == []


@pytest.mark.parametrize(
    ("answer", "stage"),
    [("yes", "cancelled"), ("1", "cancelled"), ("no", "booked"), ("2", "booked"), ("hi", "booked")],
)
def test_what_was_booked_is_cancelled_only_on_a_yes(answer, stage):
    chat = Conversation(*BOOKED, "cancel")
    assert chat.state.stage == "booked"
    assert chat.then(answer).state.stage == stage


@each_of("""
    I can't make it | sorry, can't come tomorrow | I won't be able to make it
    something came up | I can't do tomorrow | tomorrow doesn't work anymore
    I'm not going to make it | unable to attend | don't think I can make it | I won't be there
    не смогу прийти | завтра не получится | не приду | у меня планы поменялись | я не смогу
    не успеваю | завтра не смогу | к сожалению не получится приехать""")
def test_one_who_cannot_come_chooses_between_moving_and_cancelling(text):
    chat = at("booked", text)
    assert [each.commands[0].do for each in chat.state.prompt.options] == ["move", "cancel"]
    assert chat.held == ["5 15:00"]
    assert chat.then("2").held == []


@pytest.mark.parametrize(
    "messages",
    [
        ["cancel", "2"],
        ["cancel my appointment", "the thursday one"],
        ["cancel Emma's appointment"],
        ["cancel the filling"],
        ["cancel my daughter's appointment"],
        ["please cancel the 10am"],
    ],
)
def test_of_several_the_one_that_is_meant_is_cancelled(messages):
    assert at("two booked").then(*messages, "yes").held == ["5 15:00"]


def test_what_was_cancelled_is_booked_again_by_naming_a_time():
    assert at(
        "dentist booked", "cancel", "yes", "sorry, can I come on friday at 10?", "yes"
    ).held == ["8 10:00"]


@each_of("yes cancel it | cancel it")
def test_saying_it_again_confirms_a_cancellation(text):
    assert at("booked", "cancel my appointment", text).held == []


@each_of("no, I don't want another day, cancel it | not Wednesday either, just cancel it")
def test_refusing_other_times_beside_a_cancellation_is_no_move(text):
    assert not at("booked", "can I move it?", text, "yes").held


@each_of("actually I can't make it at all now, sorry | I can't come now")
def test_one_who_cannot_come_now_is_asked_whether_to_move_or_cancel(text):
    assert "or cancel it?" in at("booked", text).reply
