import pytest

from elo.domain.dialog.conversation import ReadMessage, respond
from elo.domain.dialog.output import Extracted
from elo.domain.dialog.state import DialogState
from elo.domain.facts.entities import Outcome, Unsure
from tests.support.tenants import MONDAY
from tests.unit.domain.conversation.talk import OFFER, Talk, at_offer, cases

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


@pytest.mark.parametrize("text", cases(IN_PASSING))
def test_a_mention_in_passing_leaves_a_fact(text):
    talk = at_offer(text)
    assert (talk["device.brand"], talk["device.model"]) == ("Apple", "iPhone 13")
    assert talk.state.stage == "agreement"


@pytest.mark.parametrize("text", cases(CORRECTIONS))
def test_a_correction_changes_a_fact_and_outranks_its_no(text):
    talk = at_offer(text)
    assert (talk["device.model"], talk.state.stage) == ("iPhone 14", "agreement")
    assert "169" in talk.reply


@pytest.mark.parametrize(
    ("first", "text"),
    [
        ("from Boston to Lisbon", "two, my sister from Chicago is coming with me"),
        ("from Boston to Lisbon", "2. last year we went to Rome"),
        ("из Бостона в Лиссабон", "двое, со мной сестра из Казани"),
    ],
)
def test_the_answer_beside_a_passing_mention_is_still_taken(first, text):
    talk = Talk(first, "June 10 to June 17", text, tenant="travel")
    assert (talk["trip.origin.city"], talk["trip.destination.city"]) == ("Boston", "Lisbon")
    assert (talk["trip.travelers"], talk.state.asked) == (2, "trip.budget")


def test_a_question_about_another_value_is_answered_for_that_value_and_changes_nothing_yet():
    talk = at_offer("and how much would a screen cost on an iphone 14 pro?")
    assert talk.reply == "It costs $229.\nDid you mean iPhone 14 Pro?"
    assert talk["device.model"] == "iPhone 13"


def unsure_of(talk, code, **values):
    readings = {field: Unsure(value=value, words="mumble") for field, value in values.items()}
    outcomes = [Outcome(code=code, unsure=readings)]
    heard = ReadMessage(text="mumble", sent_at=MONDAY, outcomes=outcomes)
    talk.last = respond(talk.tenant, talk.state, heard)
    talk.state = DialogState(**talk.last.state.model_dump(mode="json"))  # as it is stored
    talk.extracted = Extracted.of(talk.tenant, outcomes)
    return talk


def unsure_of_the_time(time="15:20"):
    return unsure_of(Talk(*OFFER, "yes", "tomorrow"), "appointment", time=time)


def test_an_unsure_reading_changes_nothing_and_is_asked_about():
    talk = unsure_of_the_time()
    assert (talk.reply, talk.last.options) == ("Did you mean 3:20 PM?", ("Yes", "No"))
    assert talk["booking.time"] is None
    assert [entity.value for entity in talk.extracted.unsure] == [{"time": "15:20"}]
    assert talk.extracted.entities == []


@pytest.mark.parametrize(
    ("answer", "time"),
    [
        *((yes, "15:20") for yes in cases("yes | Yes | yep | 👍🏽 | that's right | correct | да")),
        *((no, None) for no in cases("no | nope | wrong | нет | what?")),
        *((new, "16:00") for new in cases("4pm | no, 4pm | no at 16:00 | yes, well, make it 4pm")),
    ],
)
def test_a_yes_takes_it_a_no_asks_again_and_a_new_value_replaces_it(answer, time):
    talk = unsure_of_the_time().then(answer)
    assert talk["booking.time"] == time
    assert (talk.state.stage, talk.state.asked) == (
        ("booked", None) if time else ("booking", "booking.time")
    )


def test_a_value_that_the_checks_would_refuse_is_not_offered():
    talk = unsure_of_the_time("23:00")
    assert talk.state.pending is None
    assert talk.then("yes")["booking.time"] is None


def test_the_yes_to_a_reading_is_no_yes_to_the_offer():
    talk = unsure_of(Talk(*OFFER), "device", model="iPhone 14").then("yes")
    assert (talk["device.model"], talk.state.stage) == ("iPhone 14", "agreement")
    assert "$169" in talk.reply
    assert (
        unsure_of(Talk(*OFFER), "device", model="iPhone 14").then("no").state.stage == "agreement"
    )


def test_an_unsure_first_message_is_greeted_once():
    talk = unsure_of(Talk(), "device", brand="Apple", model="iPhone 14")
    assert talk.reply == "Hello! This is Fix-It.\nDid you mean iPhone 14?"
    assert talk.then("yes").reply == "What is wrong with your iPhone 14?"


def test_the_question_is_in_the_customers_language():
    talk = unsure_of(Talk("айфон 13, разбит экран"), "owner_name", label="Лев")
    assert talk.reply == "Вы имеете в виду Лев?"


def test_correcting_the_name_does_not_skip_the_phone():
    talk = Talk("iphone 13, cracked screen", "Dana", "sorry, my name is Diana")
    assert (talk["owner.label"], talk.state.asked) == ("Diana", "owner.phone")


def test_a_corrected_city_is_said_back_in_the_customers_language():
    talk = Talk("из Москвы в Сочи", "ой, лучше в Казань", tenant="travel")
    assert "направление — Казань" in talk.reply
    assert talk["trip.destination"] == {"city": "Kazan", "country": "RU"}


BOTH = """
screen and battery | cracked screen and the battery drains fast
the screen, and the battery too | screen + battery
screen is smashed and battery drains fast too. how much for both?
new screen plus a new battery | broken display, also the battery is swollen
I need the screen and the battery replaced | screen & battery | экран и аккумулятор
разбит экран и быстро садится батарея | заменить экран, а ещё аккумулятор
треснул дисплей, батарея тоже вздулась | нужно поменять экран и батарею | экран плюс акб
"""
ONE = """
the screen is cracked and the battery is fine
cracked screen, and it was on the charger when it fell
screen is broken and I can't see the battery level | I dropped it and the screen cracked
разбит экран, а батарея нормальная | уронил и разбил экран
разбил экран и не вижу процент заряда
"""


@pytest.mark.parametrize(
    ("text", "price"), [(t, "228") for t in cases(BOTH)] + [(t, "149") for t in cases(ONE)]
)
def test_several_things_to_do_are_priced_together(text, price):
    talk = Talk("iphone 13", text, "Dana", "+1 415 555 0134")
    assert talk["problem.type"] in ("screen", "battery")
    assert price in talk.reply
    assert ("also" in talk["problem"]) == (price == "228")


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("just the screen", "screen: the repair costs $149"),
        ("not the battery", "screen: the repair costs $149"),
        ("too much. only the battery", "battery: the repair costs $79"),
        ("skip the screen", "battery: the repair costs $79"),
    ],
)
def test_a_thing_can_be_added_to_the_offer_and_taken_off_it(text, offer):
    talk = at_offer("can you also replace the battery")
    assert "screen ($149) + battery ($79): the repair costs $228" in talk.reply
    assert offer in talk.then(text).reply


@pytest.mark.parametrize(
    ("wish", "answer", "path", "value"),
    [
        ("my name is wrong", "Diana", "owner.label", "Diana"),
        ("can I change my number?", "415 555 0199", "owner.phone", "+14155550199"),
        ("имя неправильное", "Олег", "owner.label", "Олег"),
    ],
)
def test_a_field_that_is_called_wrong_is_asked_again(wish, answer, path, value):
    talk = at_offer(wish).then(answer)
    assert (talk[path], talk.state.stage) == (value, "agreement")


def test_a_garage_prices_each_piece_of_work():
    reply = Talk(
        "toyota camry, oil change and brakes", "Dana", "415 555 0134", tenant="garage"
    ).reply
    assert "Oil change: from $60." in reply
    assert "Brake service: from $150." in reply
