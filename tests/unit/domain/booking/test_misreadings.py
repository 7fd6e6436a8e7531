"""Messages that name a day, a time or a person, and may be taken for more or less than they say."""

import pytest

from elo.domain.scheduling import notices
from elo.domain.scheduling.schedule import Schedule
from tests.support.tenants import MONDAY
from tests.unit.domain.booking.clinic import clinic
from tests.unit.domain.booking.visits import at, held, offered
from tests.unit.domain.conversation.talk import Talk

FOR_TWO = ["a cleaning for me and my son", "Dana", "415 555 0134", "yes", "tomorrow at 3pm"]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("thurs 10.30", "7 10:30"),
        ("пт 10.30", "8 10:30"),
        ("в пятницу не могу давайте в субботу часиков в 11", "9 11:00"),
        ("friday i cant lets do saturday at 11", "9 11:00"),
        ("friday at 3 for my son Leo", "8 15:00"),
    ],
)
def test_a_day_and_a_time_are_read_whole(text, start):
    assert held(at("asked", text)) == [start]


@pytest.mark.parametrize("point", ["offer", "asked"])
@pytest.mark.parametrize(
    "text", ["let me check with my wife about friday at 4", "в пятницу в 16 надо подумать"]
)
def test_a_time_that_is_put_off_is_not_booked(point, text):
    assert held(at(point, text)) == []


def test_nor_is_anything_moved_to_it():
    assert held(at("booked", "let me check if i can move it to friday at 4")) == ["5 15:00"]


@pytest.mark.parametrize(
    "messages",
    [("у брата день рождения в пятницу", "в 11"), ("my sister flies in on friday", "at 11")],
)
def test_somebody_elses_day_is_not_the_visits(messages):
    assert held(at("asked", *messages)) == []


def test_todays_weekday_with_a_time_that_has_passed_is_asked_about():
    talk = at("asked", "monday at 9am")
    assert "March 11" in talk.reply
    assert held(talk.then("yes")) == ["11 09:00"]


def test_either_of_two_days_gets_times_on_both():
    assert {each.split()[0] for each in offered(at("asked", "tuesday or thursday at 10"))} == {
        "5",
        "7",
    }


@pytest.mark.parametrize(
    "messages", [("today at 3pm", "be there at 3:15"), ("сегодня в 15", "буду в 15:20")]
)
def test_arriving_a_little_later_is_a_note_and_no_move(messages):
    talk = at("asked", *messages)
    assert held(talk) == ["4 15:00"]
    assert [each.notes for each in talk.entries.values()] == [(f"Running late: {messages[1]}",)]


def test_a_yes_to_several_times_for_a_move_gets_the_first_alone():
    talk = at("booked", "can i move it to friday morning", "yes")
    assert (held(talk), offered(talk)) == (["5 15:00"], ["8 09:00"])
    assert held(talk.then("yes")) == ["8 09:00"]


def test_the_week_after_is_counted_from_the_appointment():
    talk = at("booked", "could we do the week after")
    assert (held(talk), offered(talk)) == (["5 15:00"], ["12 14:30", "12 15:00", "12 15:30"])


def test_who_does_not_do_it_is_said_before_the_yes():
    talk = Talk("whitening with Dr Ivanov", tenant=clinic())
    assert "Dr Ivanov doesn't do that" in talk.reply


def test_several_services_go_to_somebody_who_does_them_all():
    staff = {"a": {"does": "cut"}, "b": {"does": "shave, dye"}, "c": {"does": "cut, shave"}}
    schedule = Schedule(hours="9-18", services=["cut", "shave", "dye"], staff=staff)
    for things, able in ((["cut", "shave"], ["c"]), (["cut", "dye"], [])):
        service = schedule.visit_for(things)
        assert [each.code for each in schedule.able_to(service, "staff")] == able


@pytest.mark.parametrize(
    ("text", "added"), [("can i add a filling", "filling"), ("добавьте отбеливание", "whitening")]
)
def test_an_added_service_does_not_replace_the_first(text, added):
    talk = at("patient", text)
    assert (talk["treatment.kind"], talk["treatment.also"]) == ("cleaning", [added])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("a cleaning for my daughter Emma", "Emma"),
        ("запишите дочку Машу на чистку", "Маша"),
        ("a cleaning, my daughter Emma told me of you", None),
        ("a cleaning for me and my son Jake", None),
    ],
)
def test_the_name_is_of_the_one_whom_the_visit_is_for(text, name):
    assert Talk(text, tenant=clinic())["owner.label"] == name


@pytest.mark.parametrize("text", ["friday at 3 for my son Leo", "для дочки Маши в пятницу в 15"])
def test_a_relative_who_is_named_with_the_time_is_booked_under_their_own_name(text):
    (booked,) = at("clinic", text).entries.values()
    assert booked.name in ("Leo", "Маша")


def test_a_second_person_is_offered_a_visit_of_their_own():
    talk = Talk(*FOR_TWO, tenant=clinic())
    assert "Shall I book the other too?" in talk.reply
    talk.then("yes", "Leo", "yes", "tomorrow at 4pm")
    assert [each.name for each in talk.entries.values()] == ["Dana", "Leo"]


def test_a_yes_to_a_reminder_is_no_yes_to_that_offer():
    talk = Talk(*FOR_TWO, tenant=clinic())
    talk.state = notices.reminder(talk.tenant, talk.state, *talk.entries.values(), MONDAY).state
    assert [each.is_confirmed for each in talk.then("yes").entries.values()] == [True]


@pytest.mark.parametrize(
    "hours",
    [
        {"пн-пт": "9-18", "Сб": "10-14", "вс": "выходной"},
        "будни с 9 до 18, суббота 10-14",
        "с понедельника по пятницу 9-18, сб. 10-14",
    ],
)
def test_a_schedule_may_be_written_in_russian(hours):
    russian = Schedule(hours=hours, length="1 ч 30 мин", days_off=["ср"])
    assert russian == Schedule(hours="mon-fri 9-18, sat 10-14", length="90m", days_off=["wed"])
