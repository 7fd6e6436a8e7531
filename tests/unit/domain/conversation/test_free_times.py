"""What is offered when the wanted time cannot be had."""

import pytest

from elo.domain.scheduling.schedule import Schedule
from tests.support.conversations import BOOKED, OFFER, Conversation, at
from tests.support.tenants import repair_with


def test_a_taken_time_gets_the_nearest_free_ones():
    chat = at("asked").with_taken(5, 15).then("tomorrow at 3pm")
    assert "is taken" in chat.reply
    assert (chat.held, chat["booking.time"]) == ([], None)
    assert chat.offered == ["5 13:30", "5 14:00", "5 16:00"]


@pytest.mark.parametrize("text", ["tomorrow at 7:30pm", "tomorrow at 9pm"])
def test_a_time_too_late_for_the_service_gets_the_last_that_fit(text):
    assert at("asked", text).offered == ["5 18:00", "5 18:30", "5 19:00"]


def test_a_full_day_offers_the_next_and_a_time_alone_is_then_on_that_day():
    chat = at("asked").with_taken(5, *range(9, 20)).then("tomorrow")
    assert "Nothing is free on March 5" in chat.reply
    assert chat.offered_days == {6}
    assert chat.then("11am", "yes").held == ["6 11:00"]


def test_a_closed_day_gets_the_times_after_it():
    chat = Conversation(
        "toyota corolla oil change", "Olga 415 555 0134", "yes, is sunday free?", tenant="garage"
    )
    assert chat.offered[0] == "11 08:00"


def test_a_weekday_after_a_closed_day_is_still_the_coming_one():
    chat = Conversation("toyota corolla oil change", *OFFER[1:], "yes", tenant="garage")
    assert chat.then("sunday at 10am", "saturday").proposed == "9 10:00"


def test_with_no_free_time_at_all_a_person_takes_over():
    schedule = Schedule(hours={"sun": "9-10"}, horizon="2 days")
    chat = Conversation(*OFFER, "yes", "asap", tenant=repair_with(schedule=schedule))
    assert (chat.state.mode, chat.last.options) == ("operator", ())


def test_a_tenant_with_no_schedule_books_whatever_is_named():
    chat = Conversation(*BOOKED[:-1], "actually make it 7:30pm", tenant=repair_with(schedule=None))
    assert (chat.state.stage, chat["booking.time"], chat.entries) == ("booked", "19:30", {})
