"""When a person takes the dialog, what they do to it, and what follows the hand-back."""

from dataclasses import replace

import pytest

from elo.domain.catalog.calls import CallToAction
from elo.domain.dialog import commands as c
from elo.domain.dialog.events import Corrected, HandedBack
from elo.domain.dialog.state import DialogState
from elo.domain.incoming import Conflict
from tests.support.conversations import (
    BOOKED,
    Conversation,
    at,
    by_outcome,
    cases,
    each_of,
    patient,
)
from tests.support.studio import studio
from tests.support.tenants import MONDAY, shipped

FOR_A_PERSON = """
I left my iphone 13 with you on Monday, is it ready? | сдавал телефон в ремонт, готов?
you replaced my screen last week and it's already coming off | I want my money back
you guys fixed my battery and it still dies by noon | since the repair the camera doesn't work
I got it back yesterday and the same problem is back | you broke my phone | I'd like a refund
your technician did a terrible job | had it repaired here in May, it stopped working again
can I get my money back?
вы мне экран поменяли неделю назад а он опять отвалился, верните бабки
после вашего ремонта не работает динамик | чинил у вас айфон, снова не заряжается
верните деньги | вы поставили аккумулятор, а он всё равно не держит | ваш мастер сделал криво
your guy was rude to me | this is a scam you took my money | вы мошенники
хочу пожаловаться | hi i need to cancel my appointment tomorrow at 3, this is Greg Hall
can I reschedule? | I need to move my booking to Friday | when is my appointment?
running 10 minutes late, sorry | I can't make it today | what time am I booked for?
please cancel my reservation | отмените мою запись на завтра | хочу перенести запись на пятницу
я опаздываю минут на 15 | на какое время я записан? | сегодня не смогу прийти
я записывалась на 15:00, отмените
"""


FOR_THE_BOT = """
I'm late for work and my iphone 13 screen is dead | I need an appointment to change a part
my screen is cracked again | do you give refunds? | can you fix it again if it breaks?
I had it replaced elsewhere and it still flickers, can you help | I want an appointment tomorrow
you fixed my old phone, great job, now my iphone 13 won't charge | my phone is running slow
is it too late to come today? | нужно перенести данные со старого айфона | опять разбил экран
в другом сервисе поменяли экран, а он опять отвалился, вы почините? | хочу записаться на завтра
можно запись на завтра? | вы меняете экраны? у меня не работает
what if you break it, do I get my money back?
"""


@pytest.mark.parametrize(
    ("text", "mode"),
    [(text, "operator") for text in cases(FOR_A_PERSON)]
    + [(text, "bot") for text in cases(FOR_THE_BOT)],
)
def test_past_work_and_bookings_that_elo_does_not_hold_go_to_a_person(text, mode):
    assert Conversation(text).state.mode == mode
    assert Conversation("hello", text).state.mode == mode


@pytest.mark.parametrize(
    ("text", "mode"),
    [
        ("can I speak to a manager?", "operator"),
        ("human please", "operator"),
        ("just get me an agent", "operator"),
        ("позовите, пожалуйста, оператора", "operator"),
        ("можно с человеком поговорить", "operator"),
        ("переключите на менеджера", "operator"),
        ("this doesnt work so get me a human", "operator"),
        ("no i want a human", "operator"),
        ("ничего не понятно позовите оператора", "operator"),
        ("не нужно переключать на менеджера", "bot"),
        ("I'm a manager at a bank", "bot"),
        ("I don't want to talk to a human", "bot"),
        ("не видит сеть оператора", "bot"),
        ("хочу поехать, нас три человека", "bot"),
    ],
)
def test_only_asking_for_a_person_hands_the_dialog_over(text, mode):
    assert Conversation("hello", text).state.mode == mode


@pytest.mark.parametrize("way", [{"to": "mechanic"}, {"effect": "escalate"}])
@pytest.mark.parametrize("messages", [["there is smoke"], ["hello", "smoke! real person please"]])
def test_a_verticals_own_call_for_a_person_is_always_heard(way, messages):
    garage = shipped("garage")
    calls = (*garage.funnel.calls_to_action, CallToAction(code="fire", phrases=["smoke"], **way))
    tenant = replace(garage, funnel=garage.funnel.model_copy(update={"calls_to_action": calls}))
    assert Conversation(*messages, tenant=tenant).state.mode == "operator"


def test_somebody_elses_booking_goes_to_a_person():
    chat = at("booked", "please cancel my wife's appointment")
    assert (chat.state.mode, chat.held) == ("operator", ["5 15:00"])


@each_of("my dog just ate a bag of raisins and hes throwing up | scalp is blistering after the dye")
def test_an_emergency_calls_a_person_at_once_and_is_marked_urgent(text):
    chat = patient(text)
    (action,) = chat.last.funnel.actions
    assert (chat.state.mode, action.type) == ("operator", "notify_operator")
    assert action.config["is_urgent"]


def test_a_number_with_a_visit_in_another_dialog_goes_to_a_person():
    chat = Conversation()
    chat.entries = at("booked").entries
    assert (chat.then(*BOOKED[:-1]).state.mode, chat.held) == ("operator", [])


def handed_back(chat):
    chat.play(HandedBack(now=chat.now))
    return chat


def test_a_time_that_was_declined_during_a_takeover_is_not_booked():
    chat = at("asked", "operator", "maybe tuesday at 2", "no, I'll leave it")
    assert handed_back(chat).then("thanks anyway").held == []


def test_what_was_said_to_an_operator_counts_when_the_bot_is_back():
    chat = at("offer", "operator", "it is actually an iphone 14")
    assert "$169" in handed_back(chat).reply


def test_asking_for_a_person_keeps_the_changes_that_the_funnel_has_not_met():
    chat = at("offer", "operator", "it is actually an iphone 14")
    chat.state.mode = "bot"
    chat.then("operator").state.mode = "bot"
    assert "$169" in chat.then("so?").reply


def test_a_burst_after_the_end_does_not_take_the_dialog_from_its_operator():
    chat = Conversation(tenant="travel")
    chat.state = DialogState(stage="cancelled", mode="operator")
    chat.say("hello", MONDAY, more_is_coming=True)
    assert (chat.state.mode, chat.state.stage) == ("operator", "cancelled")


def test_an_operators_correction_moves_a_visit_or_is_refused():
    def corrected(time):
        fact = c.Set(path="booking.time", value=time, by="operator")
        chat.play(Corrected(now=MONDAY, facts=(fact,)))

    chat = at("booked").with_taken(5, 17)
    corrected("11:00")
    with pytest.raises(Conflict, match="taken"):
        corrected("17:00")
    assert chat.held == ["5 11:00"]


@each_of("батарея не держит | аккумулятор совсем не держит | the battery is useless now")
def test_a_fault_that_is_merely_told_is_no_complaint(text):
    assert Conversation("iphone 13", text).state.mode == "bot"


@each_of("""
    please wipe all my details | I think I left my gloves with you | the door's locked
    удалите мои персональные данные | забыла у вас сумку""")
def test_what_only_the_staff_can_do_goes_to_them_and_cancels_nothing(text):
    chat = at("dentist booked", text)
    assert (chat.state.mode, chat.held) == ("operator", ["5 15:00"])


@by_outcome(
    {"bot": "what if there is an emergency at night?", "operator": "it is an emergency, help"}
)
def test_a_question_about_emergencies_raises_no_alarm(text, outcome):
    assert Conversation(text, tenant=studio()).state.mode == outcome


def test_an_opening_that_is_not_understood_is_told_how_to_reach_a_person():
    assert 'write "operator"' in patient("purple monkeys eat trombones").reply
