"""The customer's own questions: each is answered or recorded."""

import pytest

from elo.domain.dialog import commands as c
from tests.support.conversations import (
    Conversation,
    at,
    cases,
    each_of,
    patient,
)
from tests.support.tenants import example_clinic, written

TWO = """
where are you located? and do you take cards? | where are you and do you take cards
do you take cards, where are you? | address and payment?
what's your address? can I pay by card? | hi! where are you located. also do you take cash
can I pay cash and where do I find you?
iphone 13 cracked screen. where are you? do you take cards? | location? cards?
"""


TWO_RU = """
где вы находитесь? картой можно? | где вы и можно ли картой | какой адрес и как оплатить?
адрес и оплата? | картой принимаете? а где вы?
айфон 13, разбит экран. где вы? наличными можно?
"""


@pytest.mark.parametrize(
    ("text", "parts"),
    [(text, ["Example Street", "by card"]) for text in cases(TWO)]
    + [(text, ["Примерная улица", "картой или"]) for text in cases(TWO_RU)],
)
def test_each_question_of_a_message_is_answered(text, parts):
    for chat in (Conversation(text), at("offer", text)):
        assert all(part in chat.reply for part in parts)


def test_a_question_with_no_answer_is_named_beside_one_that_has_one():
    reply = at("offer", "where are you? and is there parking?").reply
    assert "Example Street" in reply
    assert 'answer to "is there parking"' in reply


def test_a_statement_beside_a_question_is_not_looked_up():
    assert "every day" not in Conversation("iphone 13. the camera won't open. where are you?").reply


@pytest.mark.parametrize(
    "burst",
    [
        ("hi", "do you take cards?", "cracked iphone 13"),
        ("do you take cards", "hi", "cracked iphone 13"),
        ("cracked iphone 13", "do you take cards?", "thanks"),
    ],
)
def test_a_question_in_a_burst_is_answered(burst):
    assert Conversation().burst(*burst).reply.splitlines() == [
        "Hello! This is Fix-It.",
        "You pay after the repair, by card or in cash.",
        "What is your name?",
    ]


def test_the_greeting_comes_before_the_answer_to_a_question():
    lines = Conversation("how much to fix an iphone 13 screen?").reply.splitlines()
    assert lines == ["Hello! This is Fix-It.", "It costs $149.", "What is your name?"]


@pytest.mark.parametrize(
    ("tenant", "messages", "answer"),
    [
        (None, ["hi i need a cleaning, do you take delta dental"], "insurance"),
        ("repair", ["iphone 11 is wet", "Kayla, will i lose my photos??"], "don't know"),
        ("repair", ["разбил экран на айфоне 13 сколько будет стоить и как долго"], "149"),
        ("garage", ["2015 jetta wont start. whats the damage"], "$40"),
        ("garage", ["2015 jetta wont start", "i mean how much"], "$40"),
    ],
)
def test_a_question_that_follows_a_fact_is_answered(tenant, messages, answer):
    assert answer in Conversation(*messages, tenant=tenant or example_clinic()).reply


@each_of("my iphone 13 is cracked, can you fix it? | айфон 13 разбит экран, что делать?")
def test_a_question_that_only_asks_for_help_is_left_to_the_funnel(text):
    assert Conversation(text).last.answers == ()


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
    assert "I don't know" in Conversation("is there a fee if I cancel?").reply
    assert "×" not in Conversation("how much for 4 tires", tenant="garage").reply


@each_of("Are the parts original? | Do you unlock iPhones?")
def test_a_question_that_names_a_thing_is_recorded_and_is_no_wish(text):
    chat = Conversation("hi", text)
    assert len(chat.last.answers) == 1
    assert (chat["problem"], chat["repair"]) == (None, None)


def test_two_things_asked_in_one_breath_get_both_passages():
    answers = patient("opening hours and payment methods?").last.answers
    assert len({each.source for each in answers if each.text}) == 2


def test_a_passage_is_found_under_another_heading():
    (answer,) = patient("what's the address?").last.answers
    assert answer.outcome == "sure"


def test_a_yes_to_a_single_suggested_title_gets_its_passage():
    (passage,) = patient("do you take insurance?").last.answers
    chat = patient("hi").given(c.Ask(words="am I covered?", likely=(passage.source,)))
    assert len(chat.last.options) == 1
    assert passage.text in chat.then("yes").reply


@each_of("If I need to park, what then? | если я на машине и нужна парковка, что тогда?")
def test_what_follows_an_answered_condition_is_no_second_question(text):
    assert [each.outcome for each in patient(text).last.answers] == ["sure"]


@each_of("will I get a reminder? | can you send me a reminder | а напоминание пришлёте?")
def test_the_schedule_answers_for_reminders(text):
    (answer,) = patient(text).last.answers
    assert (answer.by, "24" in answer.text) == ("stock", True)


@each_of("is there anything cheaper? | а подешевле есть")
def test_a_wish_for_something_cheaper_gets_the_prices_and_is_no_yes(text):
    chat = patient("a cleaning", text)
    assert ([each.by for each in chat.last.answers], chat.state.stage) == (
        ["price_list"],
        "agreement",
    )


POLICIES = """# Insurers
We work with Vitality and Cigna.
# Before you come
Do not shave that day. We cannot treat anyone who takes Warfarin.
# Parking
Use the yard.
"""


@pytest.fixture
def physio(tmp_path):
    settings = """
id: 00000000-0000-4000-8000-0000000000bd
vertical: services
price_list: prices.csv
knowledge: [policies.md]
data: {currency: USD}
schedule: {hours: 9-18}
"""
    files = {"prices.csv": "Service,Price,Length\nMassage,$60,1h\n", "policies.md": POLICIES}
    return written(tmp_path, settings, files)


@each_of("do you take cigna | is vitality ok?")
def test_a_name_that_one_passage_has_finds_it(physio, text):
    assert "We work with" in Conversation(text, tenant=physio).reply


def test_a_doubt_about_a_wish_gets_the_passage_on_it(physio):
    chat = Conversation("I'm on warfarin, is it ok to get a massage?", tenant=physio)
    assert "We cannot treat" in chat.reply


@pytest.mark.parametrize(
    ("text", "lead"),
    [("Do you sell gift cards?", ""), ("do you sell $5 gift cards", "Do you sell gift cards?\n")],
)
def test_a_yes_follows_the_question_that_it_was_written_for(tmp_path, text, lead):
    settings = "{id: 00000000-0000-4000-8000-0000000000be, vertical: repair, knowledge: [faq.csv]}"
    table = 'question,answer\nDo you sell gift cards?,"Yes, from $20."\n'
    chat = Conversation("hello", text, tenant=written(tmp_path, settings, {"faq.csv": table}))
    assert chat.reply.startswith(f"{lead}Yes, from $20.")
