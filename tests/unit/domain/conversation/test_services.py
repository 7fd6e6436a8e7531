"""Naming, adding, dropping and swapping what is to be done."""

from datetime import timedelta

import pytest

from tests.support.conversations import (
    Conversation,
    at,
    cases,
    each_of,
    patient,
)
from tests.support.tenants import example_clinic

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
    chat = Conversation("iphone 13", text, "Dana", "+1 415 555 0134")
    assert chat["problem.type"] in ("screen", "battery")
    assert price in chat.reply
    assert ("also" in chat["problem"]) == (price == "228")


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
    chat = at("offer", "can you also replace the battery")
    assert "screen ($149) + battery ($79): the repair costs $228" in chat.reply
    assert offer in chat.then(text).reply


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


def test_a_thing_is_taken_back_whatever_opens_the_message():
    chat = Conversation("iphone 13 cracked screen and battery", "Dana", "415 555 0134")
    chat.then("hmm just do the screen for now")
    assert (chat["problem.type"], chat["problem.also"]) == ("screen", None)


@pytest.mark.parametrize(
    ("text", "services"),
    [
        ("can i switch to just the cleaning", ["cleaning"]),
        ("i dont want the checkup anymore", ["cleaning"]),
        ("осмотр уже не нужен", ["cleaning"]),
        ("i dont want the checkup anymore only cleaning", ["cleaning"]),
        ("its not just the cleaning", ["cleaning", "check-up"]),
        ("and i hope you dont forget the checkup", ["cleaning", "check-up"]),
    ],
)
def test_one_of_two_services_is_dropped_in_a_longer_sentence(text, services):
    chat = patient("cleaning and a checkup", text)
    assert [chat["service.type"], *(chat["service.also"] or ())] == services


@pytest.mark.parametrize(
    ("text", "added"), [("can i add a filling", "filling"), ("добавьте отбеливание", "whitening")]
)
def test_an_added_service_does_not_replace_the_first(text, added):
    chat = at("dentist booked", text)
    assert (chat["treatment.kind"], chat["treatment.also"]) == ("cleaning", [added])


def test_a_garage_prices_each_piece_of_work():
    reply = Conversation(
        "toyota camry, oil change and brakes", "Dana", "415 555 0134", tenant="garage"
    ).reply
    assert "Oil change: from $60." in reply
    assert "Brake service: from $150." in reply


def test_a_tire_rotation_is_booked_with_an_oil_change():
    chat = Conversation("hi do u do tire rotation and oil change together", tenant="garage")
    assert {chat["service.type"], *chat["service.also"]} == {"tires", "oil_change"}


def test_an_appointment_holds_all_its_services():
    chat = patient("checkup and cleaning", "yes", "Dana", "skip", "friday at 10", "yes")
    assert [each.service for each in chat.visits] == ["check-up + cleaning"]
    visit = example_clinic().settings.schedule.ordered("check-up + cleaning")
    assert (visit.name("ru"), visit.length.seconds // 60) == ("Осмотр + Чистка зубов", 75)
    assert [each.code for each in example_clinic().settings.schedule.able_to(visit, "staff")] == [
        "dr a",
        "dr b",
    ]


def test_several_services_take_the_sum_of_their_lengths_but_a_repair_one_hour():
    def length(*messages, tenant):
        chat = Conversation(
            *messages, "Dana", "415 555 0134", "yes", "tomorrow at 10", "yes", tenant=tenant
        )
        return next(iter(chat.entries.values())).length

    assert length("toyota corolla, oil change and brakes", tenant="garage") == timedelta(hours=2.5)
    assert length("iphone 13, cracked screen and dead battery", tenant="repair") == timedelta(
        hours=1
    )


@each_of("I need ear cleaning | skin whitening | нужна чистка лица")
def test_a_near_miss_is_asked_about(text):
    chat = patient(text)
    assert chat["service.type"] is None
    assert chat.then("yes")["service.type"]


@each_of("""i need a quick cleaning | teeth cleaning | my annual cleaning | wanna book cleaning
    dental cleaning tomorrow | нужна чистка завтра | чистка зубов | чистку хочу""")
def test_everyday_words_make_no_near_miss(text):
    assert patient(text)["service.type"] == "cleaning"


@each_of("its the porcelain one | керамическую пожалуйста")
def test_one_word_of_a_name_answers_among_small_words(text):
    assert patient("crown", text)["service.type"] == "porcelain crown"


@each_of("надо вырвать зуб мудрости | Болит зуб мудрости, сколько стоит удалить")
def test_of_two_names_that_share_a_word_the_fuller_is_meant(text):
    assert patient(text)["service.type"] == "wisdom tooth extraction"


@pytest.mark.parametrize(
    ("messages", "service"),
    [
        (["want to book a checkup for my son hes 6"], "child check-up"),
        (["checkup for my 4 year old"], "child check-up"),
        (["checkup for my daughter", "shes 7"], "child check-up"),
        (["запишите дочку на осмотр ей 7 лет"], "child check-up"),
        (["checkup", "yes the child one"], "child check-up"),
        (["cleaning", "no the deep one"], "deep cleaning"),
        (["чистка", "нет, глубокую"], "deep cleaning"),
        (["checkup for my son, he is 25"], "check-up"),
        (["checkup for my son"], "check-up"),
        (["checkup", "i have to fetch my kids first"], "check-up"),
        (["cleaning", "not the deep one"], "cleaning"),
        (["cleaning for my son hes 6"], "cleaning"),
    ],
)
def test_a_special_kind_of_a_service_is_chosen_by_its_word_or_by_age(messages, service):
    chat = patient(*messages)
    assert chat["service.type"] == service
    assert chat["owner.label"] is None and not chat.entries
