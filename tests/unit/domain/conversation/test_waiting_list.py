"""Joining the waiting list, asking about it, and leaving it."""

from datetime import datetime

import pytest

from elo.domain.scheduling.customers import DeclineOffer
from tests.support.conversations import Conversation, each_of
from tests.support.studio import BOOKED, OFFERED, studio

LEAVING = """Take me off your waiting list, thanks | could you remove me from the wait list?
    cancel the waiting list | I don't want to wait any longer | вычеркните меня из листа ожидания"""


@pytest.fixture
def waiting():
    chat = Conversation(*OFFERED, tenant=studio()).with_taken(5, 11)
    assert days(chat.then("tomorrow at 11", "put me on the waiting list")) == [5]
    return chat


@pytest.fixture
def booked_and_waiting():
    chat = Conversation(*BOOKED, "put me on the waiting list for Tuesday", tenant=studio())
    assert days(chat) == [5]
    return chat


def days(chat):
    return sorted(each.day.day for each in chat.waits.values())


@each_of(LEAVING)
def test_asking_to_leave_it_does_so(waiting, text):
    assert days(waiting.then(text)) == []
    assert not waiting.state.prompt


@each_of(f"{LEAVING} | please remove me from the waiting list, but keep my appointment")
def test_leaving_it_never_puts_the_appointment_at_stake(booked_and_waiting, text):
    chat = booked_and_waiting.then(text, "yes")
    assert (days(chat), chat.held) == ([], ["7 15:00"])


def test_it_can_be_left_and_the_appointment_cancelled_in_one_message(booked_and_waiting):
    chat = booked_and_waiting.then("take me off the waiting list and cancel my appointment", "yes")
    assert (days(chat), chat.held) == ([], [])


def test_one_day_of_two_can_be_given_up(booked_and_waiting):
    chat = booked_and_waiting.then("put me on the waiting list for Wednesday too")
    assert days(chat) == [5, 6]
    assert days(chat.then("take me off the waiting list for Tuesday")) == [6]


@pytest.mark.parametrize(("answer", "left"), [("yes", []), ("no", [5])])
@each_of("cancel | I'll think about it")
def test_a_place_is_kept_until_giving_it_up_is_confirmed(waiting, text, answer, left):
    assert waiting.then(text).reply == "Shall I take you off the waiting list?"
    assert days(waiting) == [5]
    assert days(waiting.then(answer)) == left


def test_the_customer_is_told_whether_they_are_on_it(waiting):
    assert (
        "You are on the waiting list for March 5" in waiting.then("am I on the waiting list?").reply
    )
    waiting.then("take me off the waiting list", "take me off the waiting list")
    assert waiting.reply == "You are not on the waiting list."


def test_nobody_waits_for_a_day_that_has_free_times():
    chat = Conversation(*OFFERED, "Friday", "put me on the waiting list", tenant=studio())
    assert (days(chat), chat.offered_days) == ([], {8})
    assert chat.reply.startswith("There is no need to wait")


@pytest.fixture
def offered(booked_and_waiting):
    chat, [visit] = booked_and_waiting, booked_and_waiting.visits
    diary = chat.diary(chat.now)
    slot = diary.slot_at(diary.schedule.ordered(visit.service), datetime(2030, 3, 5, 14))  # noqa: DTZ001
    return chat.notified("freed", visit, slot=slot)


@each_of("can't do 2pm sorry | I can't make Tuesday | keep me on the list, please | no")
def test_a_freed_time_that_is_refused_is_passed_on(offered, text):
    assert offered.then(text).last.changes == (DeclineOffer(),)
    assert days(offered) == [5]


@each_of("would that be instead of Thursday? | am I still on the waiting list?")
def test_a_freed_time_outlasts_a_question(offered, text):
    assert offered.then(text, "yes").held == ["5 14:00"]
