"""Moving an appointment that stands."""

import pytest

from tests.support.conversations import at, by_outcome, each_of, patient


@by_outcome(
    {
        "5 17:00": """
            can I move it to 5pm? | move my booking to 5 | actually make it 5pm
            can I come at 5 instead? | push it to 17:00 | 5pm instead please
            reschedule to 5pm | change it from 3 to 5 | two hours later please, move it
            перенесите на 17:00 | можно перенести на 5 вечера? | давайте лучше в 17
            передвиньте на 17 часов""",
        "5 15:30": "push it back half an hour | перенесите на полчаса позже",
        "5 14:00": "bring it forward an hour | перенесите на час раньше",
        "8 15:00": """
            move it to Friday | can we do Friday instead?
            I can't make it tomorrow, move it to friday | switch me to Friday same time
            перенесите на пятницу | завтра не смогу, давайте в пятницу""",
        "8 11:00": """
            reschedule for friday at 11 | cancel that and rebook for Friday 11am
            Friday at 11am | можно перезаписаться на пятницу в 11? | поменяйте на пятницу 11:00""",
    }
)
def test_it_is_moved_and_keeps_its_id(text, outcome):
    chat = at("booked", text)
    assert (chat.proposed, chat.held) == (outcome, ["5 15:00"])
    chat.then("yes")
    assert (chat.held, len(chat.entries)) == ([outcome], 1)
    assert chat["booking.time"] == outcome[-5:]


@each_of("""
    can I move it? | I need to reschedule | could we change the time
    is it possible to move my appointment? | I'd like a different day | can I come another day?
    can I come later? | anything earlier? | is friday at 4 free? | see you on Friday
    what times do you have on Friday? | можно перенести? | хочу перенести запись
    надо поменять время | а можно в другой день? | можно попозже? | в пятницу в 16 свободно?""")
def test_a_move_that_names_no_time_or_only_asks_leaves_it_and_asks(text):
    chat = at("booked", text)
    assert (chat.held, chat["booking.time"]) == (["5 15:00"], "15:00")
    assert chat.offered
    assert chat.state.prompt.visit == chat.visits[0].id


def test_a_corrected_day_is_in_the_appointments_month():
    chat = at("asked", "april 3 at 3pm", "yes", "sorry, I meant the 4th")
    assert "April 4 at 3:00 PM" in chat.reply
    assert chat.held == ["3 15:00"]


def test_a_reason_for_keeping_it_moves_nothing():
    chat = at("asked", "thursday at 3pm", "yes")
    chat.then("sorry, I have a funeral friday at 11 so thursday stays")
    assert (chat.held, chat.offered) == (["7 15:00"], [])


def test_the_day_after_is_counted_from_the_appointment():
    chat = at("asked", "thursday at 3pm", "yes", "move it to the day after, same time")
    assert (chat.proposed, chat.held) == ("8 15:00", ["7 15:00"])


def test_a_wish_to_move_asks_for_the_day_and_takes_it():
    chat = at("booked", "can I move it?", "friday")
    assert (chat.offered_days, chat.held) == ({8}, ["5 15:00"])


@pytest.mark.parametrize(
    ("first", "then"), [("march 21 at 10", "make it wednesday"), ("21 марта в 10", "лучше в среду")]
)
def test_a_weekday_is_near_a_far_appointment_and_is_read_back(first, then):
    chat = at("asked", first, "yes", then)
    assert (chat.held, chat.offered) == (["21 10:00"], ["20 10:00"])


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("need to push it to wednesday same time", "13 15:00"),
        ("отложите на среду", "13 15:00"),
        ("move it to monday same time", "11 15:00"),
    ],
)
def test_a_weekday_does_not_bring_a_visit_forward_by_surprise(text, start):
    chat = patient("cleaning for my son", "yes", "Tom 212 555 0111", "friday at 3pm", "yes", text)
    assert (chat.held, chat.offered) == (["8 15:00"], [start])


def test_a_day_that_is_proposed_beside_a_refusal_is_heard():
    assert at("booked", "не успеваю перенесите на среду на это же время").proposed == "6 15:00"
    chat = at("booked", "she cant do tuesday anymore, thursday afternoon?")
    assert chat.offered_days == {7}


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("actually can we do the tuesday after", "12 15:00"),
        ("move it to the tuesday after that, please", "12 15:00"),
        ("move it to tuesday after lunch", "5 15:00"),
    ],
)
def test_the_weekday_after_is_a_week_on(text, start):
    assert at("booked", text, "yes").held == [start]


def test_the_week_after_is_counted_from_the_appointment():
    chat = at("booked", "could we do the week after")
    assert (chat.held, chat.offered) == (["5 15:00"], ["12 15:00"])


@each_of("shoot, a meeting came up, 6pm? | ой у меня совещание, в 18?")
def test_a_time_that_ends_a_long_question_is_proposed(text):
    chat = at("booked", text)
    assert chat.then("yes").held == ["5 18:00"]


def test_the_old_time_stays_when_the_new_one_fails():
    chat = at("booked").with_taken(5, 17).then("move it to 5pm")
    assert (chat.held, chat["booking.time"], len(chat.offered)) == (["5 15:00"], "15:00", 3)
    assert chat.then("never mind", "2").held == ["5 15:00"]


def test_it_can_be_moved_in_the_middle_of_a_new_request():
    chat = at("booked", "start over", "move my appointment to 5pm", "yes")
    assert (chat.held, chat["booking"], chat.state.asked) == (["5 17:00"], None, "device.brand")


def test_a_burst_moves_it_once_to_the_last_time_named():
    chat = at("booked").burst("can I move it", "to friday", "at 4pm")
    assert chat.then("yes").held == ["8 16:00"]


@pytest.mark.parametrize(
    "messages", [["move my appointment to friday", "1"], ["move my Tuesday appointment to Friday"]]
)
def test_of_several_an_earlier_one_is_moved(messages):
    assert at("two booked").then(*messages, "yes").held == ["7 10:00", "8 15:00"]


def test_calling_the_day_wrong_asks_where_to_move_it():
    chat = at("booked", "sorry the day is wrong")
    assert (chat.state.prompt.visit, len(chat.offered)) == (chat.visits[0].id, 3)


@each_of("""
    can I push that back an hour or so? Got the school run
    could you move my appointment back an hour. Need the vet""")
def test_a_reason_beside_a_move_begins_no_other_visit(text):
    chat = at("dentist booked", text)
    assert (chat.proposed, chat.then("yes").held) == ("5 16:00", ["5 16:00"])


def test_a_move_that_names_the_service_is_no_new_request_for_it():
    chat = at("dentist booked", "I want to book another visit", "I want to move my cleaning to 4pm")
    assert chat.then("yes").held == ["5 16:00"]


@each_of("have you anything on thursday at the same time? | в четверг на это же время есть?")
def test_asking_for_the_same_time_keeps_it(text):
    assert at("booked", text).proposed == "7 15:00"


@each_of("oops, i meant the 5th of april not march | ой, перепутал, 5 апреля а не марта")
def test_a_corrected_month_is_proposed_as_a_move(text):
    assert at("booked", text).state.prompt.offered[0].month == 4


@each_of("""move it to next week, Monday to Wednesday is fine
    can I move it? next week Monday to Wednesday""")
def test_days_from_and_to_that_say_where_a_move_goes_are_a_range(text):
    assert at("booked", text).offered_days == {11, 12, 13}


def test_hours_from_and_to_that_say_where_a_move_goes_are_a_range():
    offered = at("booked", "can I move it? anywhere from 10 to 12 is good").offered
    assert len(offered) > 1
    assert all("5 10:00" <= each < "5 12:00" for each in offered)


def test_how_soon_something_may_be_done_afterwards_moves_nothing():
    assert not at("dentist booked", "how soon can I go swimming after?").offered
