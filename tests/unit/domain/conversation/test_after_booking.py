"""What a booked customer asks and tells: when it is, that they are late, a correction."""

from datetime import timedelta

import pytest

from tests.support import studio
from tests.support.conversations import (
    BOOKED,
    Conversation,
    at,
    each_of,
)
from tests.support.tenants import MONDAY


@each_of("""
    when is it? | when is my appointment again? | what time am I booked for
    remind me when I'm coming in | i forgot what time | what day was it? | am I still booked?
    when should I be there | what time is my appt | do I have an appointment?
    wait which day was that | is my appointment tomorrow?
    what time did we say? | когда я записан?
    во сколько моя запись | напомните время | на когда меня записали? | когда мне приходить
    я забыл во сколько | моя запись в силе? | на какое время я записана | когда вы меня ждёте?""")
def test_the_customer_is_told_when_it_is(text):
    chat = at("booked", text)
    assert "3:00 PM" in chat.reply or "15:00" in chat.reply
    assert (chat.held, chat.last.options, chat.state.mode) == (["5 15:00"], (), "bot")
    assert not any(words in chat.reply for words in ("don't know", "нет ответа"))


@each_of("what time was i again | whens mine | на сколько я там")
def test_asking_when_in_few_words(text):
    reply = at("booked", text).reply
    assert "3:00 PM" in reply or "15:00" in reply


@each_of("hi | hello again | good morning | 👋 | привет | hi, running late")
def test_a_greeting_leaves_a_booking_standing(text):
    assert Conversation(*BOOKED, text)["booking"] == {"date": "2030-03-05", "time": "15:00"}


@each_of("""
    hi, running 10 min late | I'll be a bit late | stuck in traffic
    running late, be there at 3:15 | gonna be 15 mins late sorry | sorry, I'm held up at work
    my bus is late | running a little behind | 5 min late | I'm going to be late
    опаздываю на 10 минут | задержусь немного | стою в пробке | опоздаю, буду в 15:20
    буду чуть позже | немного задерживаюсь | извините, припозднюсь | буду минут на 10 позже""")
def test_running_late_is_noted_for_the_staff(text):
    chat = at("booked", text)
    (appointment,) = chat.entries.values()
    (note,) = appointment.notes
    assert note.startswith("Running late: ")
    assert text.rpartition(", ")[2] in note
    assert chat.held == ["5 15:00"]


@pytest.mark.parametrize(
    "messages", [("today at 3pm", "be there at 3:15"), ("сегодня в 15", "буду в 15:20")]
)
def test_arriving_a_little_later_is_a_note_and_no_move(messages):
    chat = at("asked", messages[0], "yes", messages[1])
    assert chat.held == ["4 15:00"]
    assert [each.notes for each in chat.entries.values()] == [(f"Running late: {messages[1]}",)]


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("I'll be 2 hours late", "5 17:00"),
        ("running 45 mins late", "5 15:45"),
        ("опоздаю на час примерно", "5 16:00"),
        ("опоздаю на 2 часа", "5 17:00"),
    ],
)
def test_a_long_delay_is_offered_a_later_time(text, start):
    chat = at("booked", text)
    assert chat.held == ["5 15:00"]
    assert chat.then("yes").held == [start]


@each_of("""
        stuck in traffic for an hour, will be 10 min late | running late, be there in 2 hours
        опоздаю на 15 минут
    """)
def test_any_other_delay_is_only_noted(text):
    assert not at("booked", text).last.options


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


@pytest.mark.parametrize("rest", [["yes"], ["no", "no"], ["hmm"], ["start over"]])
def test_a_corrected_model_neither_drops_nor_doubles_the_appointment(rest):
    chat = at("booked", "actually it's a 14")
    assert all(
        part in chat.reply for part in ("$169", "Shall I change your appointment", "3:00 PM")
    )
    assert (chat.then(*rest).held, len(chat.entries)) == (["5 15:00"], 1)


def test_the_same_time_keeps_a_corrected_appointment():
    chat = at("booked", "actually its the 14", "yes same time", "yes")
    assert (chat.held, chat.offered) == (["5 15:00"], [])


def test_a_longer_service_changes_the_same_appointment_once_it_fits():
    chat = at("dentist booked").with_taken(5, 16).then("sorry, I meant whitening", "yes")
    (own,) = chat.diary(MONDAY).appointments()
    assert (own.service, len(chat.offered)) == ("cleaning", 3)
    (changed,) = chat.then("1").diary(MONDAY).appointments()
    assert (changed.id, changed.service) == (own.id, "whitening")


def test_silence_after_a_correction_leaves_the_appointment_as_it_was():
    chat = at("dentist booked", "sorry, I meant whitening")
    decision = chat.after_silence().last
    assert (decision.reply, decision.changes, decision.state.stage) == (None, (), "booked")
    assert decision.state.context["treatment"] == {"kind": "cleaning"}


def test_a_month_later_the_customer_books_again():
    chat, later = at("booked"), MONDAY + timedelta(days=30)
    for text in ("hi, I cracked the screen of my iphone 13 again", "yes", "tomorrow at 11", "yes"):
        chat.say(text, later)
    assert [f"{each.start:%m-%d}" for each in chat.entries.values()] == ["03-05", "04-04"]


def test_what_the_staff_did_to_it_is_what_the_customer_is_told():
    chat = at("booked")
    visit = chat.moved_by_the_desk(*chat.visits, 6, 9)
    assert "March 6 at 9:00 AM" in chat.then("when is it?").reply
    chat.cancelled_by_the_desk(visit)
    assert chat.then("when is it?").state.mode == "operator"


@each_of("my sister says Pavel is great, could I have him? | подруга Павла хвалит, можно к нему?")
def test_praise_for_a_colleague_and_a_wish_for_them_changes_who_has_the_visit(text):
    (visit,) = Conversation(*studio.BOOKED, text, "yes", tenant=studio.studio()).visits
    assert visit.resources == ("pavel",)


@each_of("just the hair | I only want one! | could I have that instead?")
def test_a_faint_wish_begins_no_second_request(text):
    chat = Conversation(*studio.BOOKED, text, tenant=studio.studio())
    assert chat.state.request.appointment == chat.visits[0].id


def test_a_second_visit_at_the_time_of_ones_own_is_proposed_as_a_second():
    chat = Conversation(*studio.BOOKED, "I want to book another visit", tenant=studio.studio())
    assert "a second appointment" not in chat.then("a shave on Thursday at 16:00").reply
    assert "a second appointment, beside the one on Thu" in chat.then("at 15:30").reply


def test_a_cancellation_that_names_the_staff_is_no_move():
    chat = Conversation(*studio.BOOKED, "а к Инес отмените тогда", "да", tenant=studio.studio())
    assert chat.held == []


@each_of("any way of half an hour later? | а на полчаса попозже никак?")
def test_a_shift_that_is_asked_for_by_denial_is_proposed(text):
    assert at("booked", text).proposed == "5 15:30"


def test_second_thoughts_are_told_that_the_visit_stands():
    assert "still stands" in at("booked", "let me check with my husband").reply


def test_a_note_holds_the_whole_message():
    text = "oh and the porter knows all about it, his extension is 4471"
    assert at("dentist booked", text).visits[0].notes == (text,)


@each_of("please cancel, my dog is poorly | отмените пожалуйста запись, собака приболела")
def test_a_small_illness_is_why_a_visit_is_cancelled_and_no_alarm(text):
    assert at("dentist booked", text, "yes").held == []


def test_an_agreed_change_of_service_reaches_the_appointments_facts():
    chat = Conversation(*studio.BOOKED, "make it a shave instead", "yes", tenant=studio.studio())
    assert chat.visits[0].facts["service"]["type"] == "shave"


def test_a_corrected_number_beside_a_keep_is_not_called_no_change():
    chat = at("dentist booked", "keep it. I gave you the wrong number, it's 415 555 0199")
    assert "+14155550199" in chat.reply and "nothing has changed" not in chat.reply


def test_a_no_to_the_farewell_with_a_time_takes_the_request_up_again():
    chat = at("dentist asked", "I'll think about it", "No, I do want it! Friday at 4pm")
    assert chat.proposed == "8 16:00"
