import unicodedata

import pytest

from elo.domain.dialog.state import DialogState
from elo.domain.understanding import message_for
from tests.support.tenants import MONDAY, shipped


def read(text):
    return message_for(shipped("repair"), DialogState(), text, MONDAY).text


@pytest.mark.parametrize(
    ("sent", "text"),
    [
        (unicodedata.normalize("NFD", "Андрей Ёлкин, José"), "Андрей Ёлкин, José"),
        ("Мари\u0301на", "Марина"),
        ("👍🏽 ✔\ufe0f 2\ufe0f\u20e3", "👍 ✔ 2"),
        ("\ufeffip\u00adhone\u200b \u202a415 555 0134\u202c", "iphone 415 555 0134"),
    ],
)
def test_text_has_one_spelling(sent, text):
    assert read(sent) == text


@pytest.mark.parametrize(
    "tail",
    [
        "On Mon, Mar 4, 2030 at 10:00 AM Fix-It wrote:\n> Which day and time suit you?",
        "On Mon, Mar 4, 2030 at 10:00 AM Fix-It <shop@example.com>\nwrote:\n> Which day?",
        "-----Original Message-----\nFrom: Fix-It\nSent: Monday\nSubject: Repair\n\nWhich day?",
        "From: Fix-It <shop@example.com>\nSent: Monday 10:00\nTo: Dana\nSubject: Re\n\nWhich day?",
        "> We are open 9:00 to 20:00.",
        "Sent from my iPhone",
        "Sent from my Samsung Galaxy smartphone.",
        "Get Outlook for Android",
        "Sent from my iPhone\r\n\r\n> On Mar 4, 2030, at 10:00, Fix-It wrote:\r\n>\r\n> Which day?",
        "-- \nDana Marsh\nChicago office, 9 to 5",
        "Отправлено с iPhone",
        "Отправлено из мобильной Почты Mail.ru",
        "4 марта 2030 г., в 10:00, Fix-It написал(а):\n> В какой день?",
        "пн, 4 мар. 2030 г. в 10:00, Fix-It <shop@example.com>:\n> В какой день?",
    ],
)
def test_what_the_customer_did_not_write_is_cut(tail):
    assert read(f"Friday at 3pm\n\n{tail}") == "Friday at 3pm"


def test_an_answer_below_the_quotation_is_kept():
    assert read("On Monday Fix-It wrote:\n> Which day?\n> We open at 9.\n\nFriday") == "Friday"


@pytest.mark.parametrize(
    "text",
    [
        "From: Boston\nTo: Paris\nDate: June 10",
        "hi\nFrom: Boston\nTo: Paris",
        "two things:\n- screen\n- battery",
        "Thanks,\nDana\n415 555 0134",
        "cracked screen\nBest regards\nDana",
        "hello\nOn Friday at 3pm",
        "> 5000 dollars",
        "Sent from my iPhone",
        "iphone 13\n--\nscreen",
    ],
)
def test_ordinary_chat_is_never_cut(text):
    assert read(text) == text
