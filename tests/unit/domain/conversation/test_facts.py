"""Which mentions change a fact, and what is read back first."""

import pytest

from elo.domain.dialog import commands as c
from tests.support.conversations import (
    OFFER,
    Conversation,
    at,
    by_outcome,
    each_of,
    patient,
)
from tests.support.tenants import repair_with

IN_PASSING = """
is it cheaper for a pixel 7?
my wife has a Samsung | my son's Galaxy S21 had the same thing | I used to have a Pixel 7
it won't charge, even with the cable from my wife's iPhone 14
I'm writing from a friend's iPhone 12 | my old iPhone 11 never broke like this
I borrowed a Pixel 8 for now | her iPhone 15 is fine
it happened when a Galaxy S22 fell on top of it
the shop next door tried an iPhone 12 part on it | у жены самсунг
у сына айфон 14 и всё нормально | раньше был пиксель 7 | пишу с айфона 12
пробовал зарядку от айфона 14 подруги | на старом айфоне 11 такого не было
у брата редми ноут 12 | на него со стола упал тяжёлый самсунг с22
"""


CORRECTIONS = """
iphone 14 | it's an iPhone 14 | sorry, iphone 14 | no, it's an iphone 14 | no iphone 14
actually I have the iPhone 14 | my bad, iPhone 14 | iphone 14*
I checked and the box says iPhone 14 | it's an iphone 14, I can never tell them apart
not iphone 13, iphone 14 | the model is iPhone 14 by the way | айфон 14 | нет, айфон 14
ой, у меня айфон 14 | не айфон 13, а айфон 14 | точнее айфон 14 | оказывается это айфон 14
перепутал, айфон 14 | нет у меня айфон 14
"""


@each_of(IN_PASSING)
def test_a_mention_in_passing_leaves_a_fact(text):
    chat = at("offer", text)
    assert (chat["device.brand"], chat["device.model"]) == ("Apple", "iPhone 13")
    assert chat.state.stage == "agreement"


@each_of(CORRECTIONS)
def test_a_correction_changes_a_fact_and_outranks_its_no(text):
    chat = at("offer", text)
    assert (chat["device.model"], chat.state.stage) == ("iPhone 14", "agreement")
    assert "169" in chat.reply


@pytest.mark.parametrize(
    ("first", "text"),
    [
        ("from Boston to Lisbon", "two, my sister from Chicago is coming with me"),
        ("from Boston to Lisbon", "2. last year we went to Rome"),
        ("из Бостона в Лиссабон", "двое, со мной сестра из Казани"),
    ],
)
def test_the_answer_beside_a_passing_mention_is_still_taken(first, text):
    chat = Conversation(first, "June 10 to June 17", text, tenant="travel")
    assert (chat["trip.origin.city"], chat["trip.destination.city"]) == ("Boston", "Lisbon")
    assert (chat["trip.travelers"], chat.state.asked) == (2, "trip.budget")


def test_a_question_about_another_value_is_answered_for_that_value_and_changes_nothing_yet():
    chat = at("offer", "and how much would a screen cost on an iphone 14 pro?")
    assert chat.reply == "It costs $229.\nDid you mean iPhone 14 Pro?"
    assert chat["device.model"] == "iPhone 13"


def unsure_of(chat, group, **values):
    facts = (c.Set(path=f"{group}.{k}", value=v, is_sure=False) for k, v in values.items())
    return chat.given(*facts)


def unsure_of_the_name():
    return unsure_of(Conversation(OFFER[0]), "owner", label="Lev")


def test_an_unsure_reading_changes_nothing_and_is_asked_about():
    chat = unsure_of_the_name()
    assert (chat.reply, chat.last.options) == ("Did you mean Lev?", ("Yes", "No"))
    assert chat["owner.label"] is None


@by_outcome(
    {
        "Lev": "yes | Yes | yep | 👍🏽 | that's right | correct | да",
        None: "no | nope | wrong | нет",
        "Leo": "my name is Leo | no, I'm Leo",
    }
)
def test_a_yes_takes_it_a_no_asks_again_and_a_new_value_replaces_it(text, outcome):
    chat = unsure_of_the_name().then(text)
    assert chat["owner.label"] == outcome
    assert chat.state.asked == ("owner.phone" if outcome else "owner.label")


def test_a_value_that_the_checks_would_refuse_is_not_offered():
    chat = Conversation(*OFFER, "yes", "tomorrow", tenant=repair_with(schedule=None))
    assert "Did you mean" not in unsure_of(chat, "booking", date="2020-01-01").reply
    assert chat.then("yes")["booking.date"] == "2030-03-05"


def test_the_yes_to_a_reading_is_no_yes_to_the_offer():
    chat = unsure_of(Conversation(*OFFER), "device", model="iPhone 14").then("yes")
    assert (chat["device.model"], chat.state.stage) == ("iPhone 14", "agreement")
    assert "$169" in chat.reply
    assert (
        unsure_of(Conversation(*OFFER), "device", model="iPhone 14").then("no").state.stage
        == "agreement"
    )


def test_an_unsure_first_message_is_greeted_once():
    chat = unsure_of(Conversation(), "device", brand="Apple", model="iPhone 14")
    assert chat.reply == "Hello! This is Fix-It.\nDid you mean iPhone 14?"
    assert chat.then("yes").reply == "What is wrong with your iPhone 14?"


def test_the_question_is_in_the_customers_language():
    chat = unsure_of(Conversation("айфон 13, разбит экран"), "owner", label="Лев")
    assert chat.reply == "Вы имеете в виду «Лев»?"


def test_correcting_the_name_does_not_skip_the_phone():
    chat = Conversation("iphone 13, cracked screen", "Dana", "sorry, my name is Diana")
    assert (chat["owner.label"], chat.state.asked) == ("Diana", "owner.phone")


def test_a_corrected_city_is_said_back_in_the_customers_language():
    chat = Conversation("из Москвы в Сочи", "ой, лучше в Казань", tenant="travel")
    assert "направление — Казань" in chat.reply
    assert chat["trip.destination"] == {"city": "Kazan", "country": "RU"}


@pytest.mark.parametrize(
    ("wish", "answer", "path", "value"),
    [
        ("my name is wrong", "Diana", "owner.label", "Diana"),
        ("can I change my number?", "415 555 0199", "owner.phone", "+14155550199"),
        ("имя неправильное", "Олег", "owner.label", "Олег"),
    ],
)
def test_a_field_that_is_called_wrong_is_asked_again(wish, answer, path, value):
    chat = at("offer", wish).then(answer)
    assert (chat[path], chat.state.stage) == (value, "agreement")


def test_a_bare_name_fills_only_the_name_and_the_phone_is_asked_next():
    chat = Conversation(OFFER[0], "Olga")
    assert (chat["owner"], chat.last.funnel.response.field) == ({"label": "Olga"}, "owner.phone")


@each_of("Hannah Price | Ollie Grant")
def test_a_name_is_taken_whole_and_for_nothing_else(text):
    chat = patient("cleaning", "yes", text)
    assert (chat["owner.label"], chat["service"]) == (text, {"type": "cleaning"})
    assert chat.last.answers == ()


@each_of("two adults and twins aged 8 | me, my wife, our 8 year old and our baby")
def test_a_party_is_counted_by_its_members(text):
    chat = Conversation("from Boston to Lisbon", "June 10 to June 17", text, tenant="travel")
    assert (chat["trip.travelers"], chat["trip.children"]) == (4, 2)


def test_the_number_that_the_channel_knows_is_not_asked_for_and_gives_way():
    chat = Conversation()
    chat.phone = "+14155550134"
    assert chat.then("hi", "iphone 13, cracked screen", "Dana").state.stage == "agreement"
    assert chat.then("you can reach me at work on 415 555 0199")["owner.phone"] == "+14155550199"


def test_an_ambiguous_answer_gets_one_question_back():
    chat = Conversation("to Paris", "springfield", tenant="travel")
    assert chat.reply == chat.last.funnel.response.prompt
    assert chat.reply.startswith("Did you mean Springfield, ")


def test_what_is_said_in_place_of_an_optional_fact_goes_on_the_appointment():
    chat = patient("a cleaning", "yes", "Dana", "dana@example.com", "tomorrow at 3pm", "yes")
    assert "dana@example.com" in chat.visits[0].notes
