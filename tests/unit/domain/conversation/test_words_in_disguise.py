"""Words that look like a value or an alarm, and are neither; and alarms that look like values."""

import pytest

from tests.support.conversations import Conversation, each_of
from tests.support.tenants import written

PRICES = """Service,Service (ru),Price,Length
Brow shape,Коррекция бровей,$15,30 min
Upper lip wax,Депиляция верхней губы,$10,15 min
Back massage,Массаж спины,$50,1h
"""
TENANT = """
id: 00000000-0000-4000-8000-0000000000bc
vertical: services
languages: [en, ru]
price_list: prices.csv
data: {currency: USD, name: Example Spa}
schedule: {hours: {mon-sat: 9-19}}
"""
BOOKED = ["back massage on Thursday at 3pm. I'm Dana Reed, +1 415 555 0134", "yes"]


@pytest.fixture(scope="module")
def spa(tmp_path_factory):
    return written(tmp_path_factory.mktemp("spa"), TENANT, {"prices.csv": PRICES})


@each_of("""my lip is swollen after the wax | my back is in agony since the massage
    My knee has been really sore since Friday's treatment""")
def test_pain_after_a_visit_reaches_a_person(spa, text):
    assert Conversation(text, tenant=spa).state.mode == "operator"


@each_of("brows and my lip done | can I get my brows and my lip done | губы и брови сделать")
def test_parts_of_the_body_are_the_services_for_them(spa, text):
    chat = Conversation(text, "yes", tenant=spa)
    assert {chat["service.type"], *chat["service.also"]} == {"brow shape", "upper lip wax"}


def test_a_name_is_no_threat(spa):
    chat = Conversation("back massage Saturday at 10, Sue Day 415 555 0134", tenant=spa)
    assert (chat["owner.label"], chat.proposed) == ("Sue Day", "9 10:00")


@each_of("""when is my next appointment? | what time is my first appointment
    а когда моя ближайшая запись?""")
def test_ones_own_next_appointment_is_not_the_next_free_one(spa, text):
    chat = Conversation(*BOOKED, text, tenant=spa)
    assert not chat.state.prompt
    assert "7" in chat.reply


@each_of("how early should I arrive? | I might arrive a bit early")
def test_early_is_not_always_a_wish_to_move(spa, text):
    assert not Conversation(*BOOKED, text, tenant=spa).offered


def test_a_colleague_may_be_the_staffs(spa):
    assert Conversation(*BOOKED, "hand me over to a colleague", tenant=spa).state.mode == "operator"


@pytest.mark.parametrize(
    ("text", "day"), [("can I see it first", None), ("a back massage on the first", "2030-04-01")]
)
def test_a_bare_first_is_no_day(spa, text, day):
    assert Conversation(text, tenant=spa)["booking.date"] == day


def test_pain_that_no_visit_caused_is_no_complaint(spa):
    chat = Conversation("my back got worse over the weekend, need a back massage", tenant=spa)
    assert (chat.state.mode, chat["service.type"]) == ("bot", "back massage")
