"""What is said in passing, early or in few words is kept. Today is Monday, 4 March."""

import pytest

from tests.unit.domain.booking.clinic import example, patient
from tests.unit.domain.booking.visits import at, held, offered
from tests.unit.domain.conversation.talk import Talk, cases

DETAILS = ["cleaning", "yes", "Gina Russo 212 555 0111"]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("dropped my iphone 14 screen is smashed how much and can u do it today", 4),
        ("iphone 12 wont charge. can someone look at it today", 4),
        ("hiya any chance of a new screen tomorrow for my iphone 12", 5),
        ("need a battery for my iphone 12 tomorrow first thing if poss", 5),
        ("iphone 12 screen sat 10am pls name is Jordan", 9),
        ("айфон 12 не заряжается сможете сегодня посмотреть", 4),
        ("разбит экран, айфон 12. хочу на ремонт завтра после обеда", 5),
    ],
)
def test_a_day_that_is_wanted_is_kept_from_the_first_message(text, day):
    assert Talk(text)["booking.date"].endswith(f"-03-{day:02}")


@pytest.mark.parametrize(
    "text",
    cases("""
        my iphone 12 screen cracked, i need it for a wedding on saturday
        need a new screen iphone 12 it cracked today | need help my iphone 12 died on monday
        i need a battery for my iphone 12 flying out friday
        iphone 12 screen can you call me tomorrow
        нужен ремонт айфон 12 сегодня разбил экран | нужен экран на айфон 12 улетаю в пятницу
    """),
)
def test_a_day_that_is_only_told_of_is_not(text):
    assert Talk(text)["booking.date"] is None


@pytest.mark.parametrize(
    ("point", "text"),
    [
        ("offer", "ok whats open tomorrow afternoon"),
        ("offer", "hmm thats steep. ok what do you have tuesday"),
        ("asked", "я же написал завтра после обеда"),
    ],
)
def test_times_are_offered_on_the_day_that_was_asked_about(point, text):
    talk = at(point, text)
    assert {each.split()[0] for each in offered(talk)} == {"5"}
    assert "$" not in talk.reply


def test_a_closed_day_gets_the_times_after_it():
    talk = Talk("octavia oil change", "Olga 415 555 0134", "yes, is sunday free?", tenant="garage")
    assert offered(talk)[0] == "11 08:00"


def test_a_doubtful_day_is_not_replaced_by_the_offered_one():
    talk = at("offered", "thats tomorrow. thursday 1:30")
    assert held(talk) == []
    assert held(talk.then("yes")) == ["7 13:30"]


@pytest.mark.parametrize("text", cases("10 works | i said 10 | 10 is good, thanks | ill take 10"))
def test_a_figure_picks_the_time_that_it_names(text):
    talk = Talk("pixel 7 camera is blurry, Derek 415 555 0171. any slots saturday morning?", text)
    assert held(talk) == ["9 10:00"]


def test_a_figure_beside_a_name_picks_too():
    talk = Talk("pixel 7 camera is blurry. whats the soonest tomorrow", "930. Ben")
    assert (talk["booking.time"], talk["owner.label"]) == ("09:30", "Ben")


@pytest.mark.parametrize("text", cases("2 then | 2 is good | давайте 2"))
def test_a_figure_that_is_one_option_and_the_hour_of_another_is_read_back(text):
    talk = patient("consultation", *DETAILS[1:], "tomorrow 1pm")
    assert offered(talk) == ["5 12:00", "5 12:30", "5 14:00"]
    assert held(talk.then(text)) == []
    assert held(talk.then("yes")) == ["5 14:00"]


@pytest.mark.parametrize("text", cases("2 | option 2 | number 2 please | the second | вариант 2"))
def test_a_figure_that_is_plainly_an_option_is_not(text):
    assert held(patient("consultation", *DETAILS[1:], "tomorrow 1pm", text)) == ["5 12:30"]


@pytest.mark.parametrize("text", cases("wednesday same time then | тогда в среду в то же время"))
def test_the_same_time_is_the_one_that_was_refused(text):
    talk = patient(*DETAILS, "saturday at 3pm", text)
    assert held(talk) == ["6 15:00"]


def test_the_same_time_keeps_a_corrected_appointment():
    talk = at("booked", "actually its the 14", "yes same time")
    assert (held(talk), offered(talk)) == (["5 15:00"], [])


def test_the_same_day_is_that_of_the_other_appointment():
    talk = patient("checkup for my son", "yes", "Noah", "skip", "thursday at 10")
    talk.then("and can i get a cleaning for myself the same day")
    assert {each.split()[0] for each in offered(talk)} == {"7"}


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("actually can we do the tuesday after", "12 15:00"),
        ("move it to the tuesday after that, please", "12 15:00"),
        ("move it to tuesday after lunch", "5 15:00"),
    ],
)
def test_the_weekday_after_is_a_week_on(text, start):
    assert held(at("booked", text)) == [start]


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
    talk = patient(*messages)
    assert talk["service.type"] == service
    assert talk["owner.label"] is None and not talk.entries


@pytest.mark.parametrize(
    ("text", "services"),
    [
        ("can i switch to just the cleaning", ["cleaning"]),
        ("i dont want the checkup anymore", ["cleaning"]),
        ("осмотр уже не нужен", ["cleaning"]),
        ("i dont want the checkup anymore only cleaning", ["cleaning"]),
        ("i was sent home without the checkup", ["cleaning", "check-up"]),
        ("its not just the cleaning", ["cleaning", "check-up"]),
        ("and i hope you dont forget the checkup", ["cleaning", "check-up"]),
    ],
)
def test_one_of_two_services_is_dropped_in_a_longer_sentence(text, services):
    talk = patient("cleaning and a checkup", text)
    assert [talk["service.type"], *(talk["service.also"] or ())] == services


def test_a_tire_rotation_is_booked_with_an_oil_change():
    talk = Talk("hi do u do tire rotation and oil change together", tenant="garage")
    assert {talk["service.type"], *talk["service.also"]} == {"tires", "oil_change"}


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
    assert answer in Talk(*messages, tenant=tenant or example()).reply


@pytest.mark.parametrize(
    "text", cases("my iphone 13 is cracked, can you fix it? | айфон 13 разбит экран, что делать?")
)
def test_a_question_that_only_asks_for_help_is_left_to_the_funnel(text):
    assert Talk(text).last.answers == ()


@pytest.mark.parametrize("text", cases("what time was i again | whens mine | на сколько я там"))
def test_asking_when_in_few_words(text):
    reply = at("booked", text).reply
    assert "3:00 PM" in reply or "15:00" in reply


@pytest.mark.parametrize(
    "text", cases("iphone 12 screen. whats your earliest? | айфон 12 экран. когда ближайшее время?")
)
def test_asking_for_the_soonest_gets_times_at_once(text):
    talk = Talk(text)
    assert len(offered(talk)) == 3 and talk.last.answers == ()


@pytest.mark.parametrize("text", cases("i said 13 | ill take 2"))
def test_an_insistent_figure_is_an_hour_only_when_the_time_is_asked(text):
    assert held(at("booked", text)) == ["5 15:00"]
    assert held(at("asked", "wednesday", text)) in (["6 13:00"], ["6 14:00"])


@pytest.mark.parametrize(
    "text",
    cases("""
        i need to get paid first on friday | well i dont really need the phone back today
        мне сначала нужно спросить об этом свою жену сегодня
    """),
)
def test_a_day_on_which_something_else_is_needed_is_no_yes(text):
    talk = at("offer", text)
    assert (talk["booking.date"], talk.state.stage) == (None, at("offer").state.stage)


@pytest.mark.parametrize(
    ("own", "hers", "service"),
    [("cleaning", "checkup", "child check-up"), ("checkup", "cleaning", "cleaning")],
)
def test_a_childs_service_is_chosen_for_a_second_appointment_too(own, hers, service):
    talk = patient(own, *DETAILS[1:], "tomorrow at 10", f"book a {hers} for my daughter too shes 5")
    assert talk["service.type"] == service
