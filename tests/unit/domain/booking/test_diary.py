"""What the funnel says of appointments is what the diary holds."""

from datetime import timedelta

import pytest

from elo.domain.dialog import commands, timers
from elo.domain.incoming import Conflict
from elo.domain.scheduling import notices
from elo.domain.scheduling.appointments import Book, Cancel, Move
from elo.domain.scheduling.schedule import Schedule
from tests.support.tenants import MONDAY, repair_with
from tests.unit.domain.booking.visits import at, held, offered
from tests.unit.domain.conversation.talk import BOOKED, OFFER, Talk


def fill(talk, day, *hours):
    """Other customers take everybody at these hours of a day in March."""
    diary = talk.diary(MONDAY, "others")
    for hour in hours:
        start = MONDAY.replace(day=day, hour=hour)
        while not isinstance(slot := diary.slot_at(diary.schedule.service(), start), str):
            diary.apply([Book(slot=slot)])
    return talk


def with_two():
    return at("patient", "and one for my daughter", "filling", "Emma", "yes", "thursday at 10")


def reminded(talk, index=0):
    appointment = list(talk.entries.values())[index]
    talk.state = notices.reminder(talk.tenant, talk.state, appointment, MONDAY).state
    return talk


def test_a_taken_time_gets_the_nearest_free_ones():
    talk = fill(at("asked"), 5, 15).then("tomorrow at 3pm")
    assert "is taken" in talk.reply
    assert (held(talk), talk["booking.time"]) == ([], None)
    assert offered(talk) == ["5 13:30", "5 14:00", "5 16:00"]


@pytest.mark.parametrize("text", ["tomorrow at 7:30pm", "tomorrow at 9pm"])
def test_a_time_too_late_for_the_service_gets_the_last_that_fit(text):
    assert offered(at("asked", text)) == ["5 18:00", "5 18:30", "5 19:00"]


def test_a_full_day_offers_the_next_and_a_time_alone_is_then_on_that_day():
    talk = fill(at("asked"), 5, *range(9, 20)).then("tomorrow")
    assert "Nothing is free on March 5" in talk.reply
    assert {each[0] for each in offered(talk)} == {"6"}
    assert held(talk.then("11am")) == ["6 11:00"]


def test_an_option_that_was_taken_meanwhile_is_not_booked():
    talk = fill(at("offered"), 5, 15).then("3")
    assert "is taken" in talk.reply
    assert held(talk) == []


def test_with_no_free_time_at_all_a_person_takes_over():
    schedule = Schedule(hours={"sun": "9-10"}, horizon="2 days")
    talk = Talk(*OFFER, "yes", "asap", tenant=repair_with(schedule=schedule))
    assert (talk.state.mode, talk.last.options) == ("operator", ())


def test_a_time_in_the_first_message_is_used_when_it_comes_to_booking():
    talk = Talk("can I come tomorrow at 3?", *OFFER, "yes")
    assert held(talk) == ["5 15:00"]


def test_times_that_are_asked_for_first_are_shown_and_the_pick_is_kept():
    talk = Talk("what times do you have tomorrow?")
    assert offered(talk) == ["5 09:00", "5 12:30", "5 16:00"]
    assert held(talk.then("2", *OFFER, "yes")) == ["5 12:30"]


def test_the_old_time_stays_when_the_new_one_fails():
    talk = fill(at("booked"), 5, 17).then("move it to 5pm")
    assert (held(talk), talk["booking.time"], len(offered(talk))) == (["5 15:00"], "15:00", 3)
    assert held(talk.then("never mind", "2")) == ["5 15:00"]


def test_several_services_take_the_sum_of_their_lengths_but_a_repair_one_hour():
    def length(*messages, tenant):
        talk = Talk(*messages, "Dana", "415 555 0134", "yes", "tomorrow at 10", tenant=tenant)
        return next(iter(talk.entries.values())).length

    assert length("toyota corolla, oil change and brakes", tenant="garage") == timedelta(hours=2.5)
    assert length("iphone 13, cracked screen and dead battery", tenant="repair") == timedelta(
        hours=1
    )


def test_one_who_does_not_do_the_service_is_not_booked_and_nor_is_another_unasked():
    talk = Talk(
        "whitening",
        "Dana",
        "skip",
        "yes",
        "friday at 10 with Dr Ivanov",
        tenant=at("clinic").tenant,
    )
    assert "Dr Ivanov doesn't do that" in talk.reply
    assert (held(talk), len(offered(talk))) == ([], 3)


@pytest.mark.parametrize("rest", [["yes"], ["no", "no"], ["hmm"], ["start over"]])
def test_a_corrected_model_neither_drops_nor_doubles_the_appointment(rest):
    talk = at("booked", "actually it's a 14")
    assert all(part in talk.reply for part in ("$169", "3:00 PM", "stands"))
    assert (held(talk.then(*rest)), len(talk.entries)) == (["5 15:00"], 1)


def test_a_longer_service_changes_the_same_appointment_once_it_fits():
    talk = fill(at("patient"), 5, 16).then("sorry, I meant whitening", "yes")
    (own,) = talk.diary(MONDAY).appointments()
    assert (own.service, len(offered(talk))) == ("cleaning", 3)
    (changed,) = talk.then("1").diary(MONDAY).appointments()
    assert (changed.id, changed.service) == (own.id, "whitening")


def test_silence_after_a_correction_leaves_the_appointment_as_it_was():
    talk = at("patient", "sorry, I meant whitening")
    decision = timers.ring(talk.tenant, talk.state, MONDAY, talk.diary(MONDAY))
    assert (decision.reply, decision.changes, decision.state.stage) == (None, (), "booked")
    assert decision.state.context["treatment"] == {"kind": "cleaning"}


@pytest.mark.parametrize(("answer", "count"), [("1", 1), ("another one", 2)])
def test_a_bare_new_service_is_asked_about(answer, count):
    talk = at("patient", "filling", answer, "yes", "friday at 10")
    assert len(held(talk)) == count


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
    assert held(with_two().then(*messages, "yes")) == ["5 15:00"]


@pytest.mark.parametrize(
    "messages", [["move my appointment to friday", "1"], ["move my Tuesday appointment to Friday"]]
)
def test_of_several_an_earlier_one_is_moved(messages):
    assert held(with_two().then(*messages)) == ["7 10:00", "8 15:00"]


def test_the_customers_own_name_returns_after_somebody_elses():
    assert with_two().then("start over")["owner.label"] == "Dana"


def test_it_can_be_moved_in_the_middle_of_a_new_request():
    talk = at("booked", "start over", "move my appointment to 5pm")
    assert (held(talk), talk["booking"], talk.state.asked) == (["5 17:00"], None, "device.brand")


def test_a_month_later_the_customer_books_again():
    talk, later = at("booked"), MONDAY + timedelta(days=30)
    for text in ("hi, I cracked the screen of my iphone 13 again", "yes", "tomorrow at 11"):
        talk.say(text, later)
    assert [f"{each.start:%m-%d}" for each in talk.entries.values()] == ["03-05", "04-04"]


def test_what_the_staff_did_to_it_is_what_the_customer_is_told():
    talk = at("booked")
    diary, (id,) = talk.diary(MONDAY), talk.entries
    diary.apply(
        [Move(id=id, slot=diary.slot_at(diary.schedule.service(), MONDAY.replace(day=6, hour=9)))]
    )
    assert "March 6 at 9:00 AM" in talk.then("when is it?").reply
    diary.apply([Cancel(id=id)])
    assert talk.then("when is it?").state.mode == "operator"


def test_somebody_elses_booking_goes_to_a_person():
    talk = at("booked", "please cancel my wife's appointment")
    assert (talk.state.mode, held(talk)) == ("operator", ["5 15:00"])


@pytest.mark.parametrize("text", ["1", "yes", "I'll be there", "confirmed", "👍", "да, приду"])
def test_a_reminder_is_confirmed(text):
    talk = reminded(with_two(), 1).then(text)
    assert [each.is_confirmed for each in talk.entries.values()] == [False, True]


def test_a_reminder_is_answered_about_its_own_appointment():
    assert held(reminded(with_two()).then("3")) == ["7 10:00"]
    assert held(reminded(with_two()).then("no", "cancel")) == ["7 10:00"]
    assert held(reminded(with_two()).then("2", "friday at 11")) == ["7 10:00", "8 11:00"]
    assert len(held(reminded(with_two()).then("what if I cancel?"))) == 2


@pytest.mark.parametrize(
    "opening", ["can I move it?", "I can't make it", "move it to friday morning"]
)
def test_nonsense_ends_with_a_person_and_the_appointment_standing(opening):
    talk = at("booked", opening, "qwerty", "asdf", "zxcv")
    assert (talk.state.mode, held(talk)) == ("operator", ["5 15:00"])


def test_a_burst_moves_it_once_to_the_last_time_named():
    talk = at("booked").burst("can I move it", "to friday", "at 4pm")
    assert held(talk) == ["8 16:00"]


def test_an_operators_correction_moves_it_or_is_refused():
    talk = fill(at("booked"), 5, 17)

    def corrected(time):
        changes = {"booking.time": time}
        return commands.correct(talk.tenant, talk.state, changes, MONDAY, talk.diary(MONDAY))

    assert [type(change) for change in corrected("11:00").changes] == [Move]
    with pytest.raises(Conflict, match="taken"):
        corrected("17:00")


def test_a_tenant_with_no_schedule_books_whatever_is_named():
    talk = Talk(*BOOKED, "actually make it 7:30pm", tenant=repair_with(schedule=None))
    assert (talk.state.stage, talk["booking.time"], talk.entries) == ("booked", "19:30", {})


@pytest.mark.parametrize(
    ("messages", "first"),
    [
        (["tuesday or thursday after 4"], "5 16:00"),
        (["tomorrow morning", "not tomorrow"], "4 10:00"),
        (["friday", "i work until 5"], "8 17:00"),
        (["i can only do fridays"], "8 09:00"),
        (["tomorrow morning", "later"], "5 11:30"),
        (["in 3 years"], "4 10:00"),
    ],
)
def test_an_impatient_patient_is_offered_what_they_can_do(messages, first):
    talk = at("clinic", *messages)
    assert (offered(talk)[0], held(talk)) == (first, [])


def test_a_wish_in_the_first_message_is_kept():
    talk = Talk(
        "need a cleaning with dr patel asap", "Bob", "skip", "yes", tenant=at("clinic").tenant
    )
    assert (offered(talk)[0], "Dr Patel" in talk.reply) == ("4 10:00", True)


def test_one_for_another_person_can_follow_the_first():
    talk = at("patient", "same for my son", "Tim", "yes", "right after mine", "1")
    assert held(talk) == ["5 15:00", "5 15:30"]


def test_what_was_cancelled_is_booked_again_by_naming_a_time():
    assert held(at("patient", "cancel", "yes", "sorry, can I come on friday at 10?")) == ["8 10:00"]


def test_a_whole_new_request_is_a_second_appointment():
    talk = at("booked", "my pixel 7 wont charge", "yes", "friday at 10")
    assert [each.service for each in talk.entries.values()] == ["screen", "charging"]


def test_another_member_of_staff_is_offered_for_the_same_time():
    talk = at("patient", "I want a different dentist")
    assert "with Dr Patel?" in talk.reply
    (appointment,) = talk.then("yes").entries.values()
    assert (appointment.resources, held(talk)) == (("patel",), ["5 15:00"])
