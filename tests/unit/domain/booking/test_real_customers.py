"""Kinds of talk that a shop hears every day, each in several wordings and both languages."""

import pytest

from elo.domain.dialog.conversation import ReadMessage, respond
from elo.domain.dialog.state import DialogState
from tests.support.tenants import MONDAY, shipped
from tests.unit.domain.booking.clinic import example, patient
from tests.unit.domain.booking.visits import at, held, offered
from tests.unit.domain.conversation.talk import Talk, cases


def diary(talk):
    return [(each.name, each.service) for each in talk.entries.values()]


@pytest.mark.parametrize(
    ("wish", "day", "start"),
    [
        ("next week", "friday at 10", "15 10:00"),
        ("на следующей неделе", "во вторник в 16", "12 16:00"),
        ("thursday afternoon", "tuesday at 10", "5 10:00"),
        ("next week", "tomorrow at 10", "5 10:00"),
    ],
)
def test_a_weekday_is_in_the_week_that_was_offered(wish, day, start):
    assert held(at("asked", wish, day)) == [start]


@pytest.mark.parametrize(
    ("first", "then"), [("march 21 at 10", "make it wednesday"), ("21 марта в 10", "лучше в среду")]
)
def test_a_weekday_is_near_a_far_appointment_and_is_read_back(first, then):
    talk = at("asked", first, then)
    assert (held(talk), offered(talk)) == (["21 10:00"], ["20 10:00"])


def test_noon_is_no_drawn_out_no():
    assert held(at("offer", "tomorrow noon")) == ["5 12:00"]


@pytest.mark.parametrize(
    "messages",
    [
        ("no", "oh go on then", "tomorrow at 3pm"),
        ("too expensive", "tomorrow at 3pm then"),
        ("too expensive, any discount?", "yes", "tomorrow at 3pm"),
        ("yes", "cancel", "no wait keep it", "tomorrow at 3pm"),
        ("нет", "ладно, записывайте", "завтра в 15"),
        ("дорого, скидки есть?", "завтра в 15"),
    ],
)
def test_after_a_no_the_request_can_go_on(messages):
    assert held(at("offer", *messages)) == ["5 15:00"]


@pytest.mark.parametrize("text", cases("ok | no dont book it | maybe tomorrow, let me check"))
def test_a_no_stands_otherwise(text):
    talk = at("offer", "no", text)
    assert not held(talk)
    assert talk.state.stage != "booking"


@pytest.mark.parametrize(
    ("messages", "said"),
    [
        (("a cleaning for my daughter Emma", "yes"), "Emma is booked"),
        (("my son needs a cleaning", "yes", "his name is Leo"), "Leo is booked"),
        (("I'm Dana, booking a cleaning for my husband", "yes", "Tom"), "Tom is booked"),
        (("my 6 year old needs a cleaning", "yes", "Ada"), "Ada is booked"),
        (("my wife told me I need a cleaning", "yes", "Bob"), "Bob, you are booked"),
        (("дочке нужна чистка", "да", "Катя"), "Запись на имя Катя"),
        (("запишите маму на чистку", "да", "Галина"), "Запись на имя Галина"),
    ],
)
def test_a_relatives_visit_is_in_their_name_and_is_not_the_writers(messages, said):
    assert said in patient(*messages, "+1 415 555 0134", "2030-03-05 15:00").reply


@pytest.mark.parametrize(
    "text", cases("also a checkup for my son Leo | и сына Leo запишите на осмотр")
)
def test_a_relatives_service_waits_for_a_visit_of_its_own(text):
    talk = patient("cleaning", "yes", "Dana", text, "+1 415 555 0134", "friday at 10")
    assert diary(talk) == [("Dana", "cleaning")]
    assert talk.then("yes")["service.type"] == "check-up"


def test_ones_own_service_is_not_added_to_a_relatives_visit():
    talk = patient("I'm Dana, my son needs a filling", "yes", "Tom", "skip", "friday at 10")
    talk.then("and a cleaning for me too", "yes", "skip", "friday at 3pm")
    assert diary(talk) == [("Tom", "filling"), ("Dana", "cleaning")]


def test_an_appointment_holds_all_its_services_and_is_moved_with_them():
    talk = patient("checkup and cleaning", "yes", "Dana", "skip", "friday at 10")
    assert diary(talk) == [("Dana", "check-up + cleaning")]
    visit = example().settings.schedule.ordered("check-up + cleaning")
    assert (visit.name("ru"), visit.length.seconds // 60) == ("Осмотр + Чистка зубов", 75)
    assert [each.code for each in example().settings.schedule.able_to(visit, "staff")] == [
        "dr a",
        "dr b",
    ]


@pytest.mark.parametrize("text", cases("I need ear cleaning | skin whitening | нужна чистка лица"))
def test_a_near_miss_is_asked_about(text):
    talk = patient(text)
    assert talk["service.type"] is None
    assert talk.then("yes")["service.type"]


@pytest.mark.parametrize(
    "text",
    cases("""i need a quick cleaning | teeth cleaning | my annual cleaning | wanna book cleaning
    dental cleaning tomorrow | нужна чистка завтра | чистка зубов | чистку хочу"""),
)
def test_everyday_words_make_no_near_miss(text):
    assert patient(text)["service.type"] == "cleaning"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("во сколько вы открываетесь", "пн–пт: 09:00–18:00\nсб: 10:00–14:00"),
        ("а в воскресенье работаете?", "10 марта (вс) мы не работаем"),
        ("are you open on july 4th", "We are closed on Thu, July 4"),
        ("what happens if I need to cancel", "free until 24 hours before"),
        ("а если надо будет перенести?", "просто напишите сюда"),
        ("are you a bot?", "automated"),
        ("how much for 2 fillings", "2 × Filling: $300–$560"),
        ("сколько стоят три винира", "3 × Винир: 2\xa0850"),
    ],
)
def test_what_the_schedule_and_the_list_can_answer(text, said):
    assert said in patient(text).reply


def test_what_elo_cannot_know_is_not_answered():
    assert "I don't know" in Talk("is there a fee if I cancel?").reply
    assert "×" not in Talk("how much for 4 tires", tenant="garage").reply


def test_honest_questions_end_in_no_handoff():
    talk = at("offer", *cases("do you have wifi? | can i wait there? | do you sell cases?") * 2)
    assert talk.state.mode == "bot"
    assert talk.then("yes").state.stage == "booking"


@pytest.mark.parametrize(
    ("text", "is_noted"),
    [
        ("my wife will drop it off instead", True),
        ("телефон принесет муж вместо меня", True),
        ("awesome thank you so much for the help", False),
        ("Thank you kindly.", False),
        ("отлично, спасибо вам большое", False),
    ],
)
def test_what_is_not_understood_after_a_booking_reaches_the_staff(text, is_noted):
    (visit,) = at("booked", text).entries.values()
    assert visit.notes == (text,) * is_noted


@pytest.mark.parametrize(
    ("text", "also"),
    [
        ("can you also check the battery while its there", ["battery"]),
        ("заодно посмотрите батарею", ["battery"]),
        ("i will bring the case and charger too", None),
    ],
)
def test_a_thing_is_added_only_when_it_is_asked_for(text, also):
    assert at("booked", text)["problem.also"] == also


@pytest.mark.parametrize(
    ("text", "day"), [("iphone 13 screen saturday", "2030-03-09"), ("it wont charge today", None)]
)
def test_a_day_in_the_first_message_is_kept_unless_it_is_the_faults(text, day):
    assert Talk(text)["booking.date"] == day


def test_the_number_that_the_channel_knows_is_not_asked_for_and_gives_way():
    talk, heard = Talk(), ReadMessage(text="hi", sent_at=MONDAY, phone="+14155550134")
    talk.state = respond(shipped("repair"), DialogState(), heard).state
    assert talk.then("iphone 13, cracked screen", "Dana").state.stage == "agreement"
    assert talk.then("you can reach me at work on 415 555 0199")["owner.phone"] == "+14155550199"


@pytest.mark.parametrize("text", cases("can i just drop it off now | а можно прямо сейчас?"))
def test_now_asks_for_the_soonest_times(text):
    assert offered(at("asked", text))[0] == "4 10:00"


@pytest.mark.parametrize("text", cases("its the porcelain one | керамическую пожалуйста"))
def test_one_word_of_a_name_answers_among_small_words(text):
    assert patient("crown", text)["service.type"] == "porcelain crown"


def test_naming_the_day_after_a_booking_is_about_the_appointment():
    assert "March 5 at 3:00 PM" in at("booked", "wait which day was that").reply
    assert at("booked", "sorry the day is wrong").state.booking.topic == "move"


def test_of_several_children_one_is_booked_and_the_next_is_offered():
    talk = patient("checkups for my kids", "yes", "Max", "skip", "friday at 10")
    assert "Max is booked" in talk.reply
    assert "the other too?" in talk.reply


@pytest.mark.parametrize(
    "text", cases("shoot, a meeting came up, 6pm? | ой у меня совещание, в 18?")
)
def test_a_time_that_ends_a_long_question_is_proposed(text):
    talk = at("booked", text)
    assert held(talk.then("yes")) == ["5 18:00"]
