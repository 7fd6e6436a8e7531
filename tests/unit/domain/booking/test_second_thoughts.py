"""Nothing is moved or booked against the customer's words. Today is Monday, 4 March."""

import pytest

from tests.unit.domain.booking.clinic import patient
from tests.unit.domain.booking.visits import at, held, offered
from tests.unit.domain.conversation.talk import Talk, cases

FOR_A_SON = ["cleaning for my son", "yes", "Tom 212 555 0111", "friday at 3pm"]


@pytest.mark.parametrize(
    "text", cases("no dont move it, i might be there at 4pm | нет, не переносите, я буду в 16")
)
def test_a_message_that_refuses_a_move_moves_nothing(text):
    assert held(at("booked", text)) == ["5 15:00"]


@pytest.mark.parametrize(
    "text",
    cases("""
        can i get one too right after him | no dont move his, i want a second cleaning for me at 4
        не переносите, нужна вторая чистка в 16
    """),
)
def test_one_more_of_a_service_is_another_visit(text):
    talk = patient(*FOR_A_SON, text)
    assert (held(talk), talk.state.stage) == (["8 15:00"], "agreement")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("need to push it to wednesday same time", "13 15:00"),
        ("отложите на среду", "13 15:00"),
        ("move it to monday same time", "11 15:00"),
    ],
)
def test_a_weekday_does_not_bring_a_visit_forward_by_surprise(text, start):
    talk = patient(*FOR_A_SON, text)
    assert (held(talk), offered(talk)) == (["8 15:00"], [start])


def test_a_day_that_is_proposed_beside_a_refusal_is_heard():
    assert held(at("booked", "не успеваю перенесите на среду на это же время")) == ["6 15:00"]
    talk = at("booked", "she cant do tuesday anymore, thursday afternoon?")
    assert {each.split()[0] for each in offered(talk)} == {"7"}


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
    talk = at("booked", text)
    assert held(talk) == ["5 15:00"]
    assert held(talk.then("yes")) == [start]


@pytest.mark.parametrize(
    "text",
    cases("""
        stuck in traffic for an hour, will be 10 min late | running late, be there in 2 hours
        опоздаю на 15 минут
    """),
)
def test_any_other_delay_is_only_noted(text):
    assert not at("booked", text).last.options


def test_a_thing_is_taken_back_whatever_opens_the_message():
    talk = Talk("iphone 13 cracked screen and battery", "Dana", "415 555 0134")
    talk.then("hmm just do the screen for now")
    assert (talk["problem.type"], talk["problem.also"]) == ("screen", None)


@pytest.mark.parametrize("whose", ["my daughters", "for my daughters", "for my wife's"])
def test_a_relatives_thing_is_the_customers_own_visit(whose):
    booking = Talk(f"{whose} iphone 13 cracked screen").state.booking
    assert (booking.companion, booking.own_name) == (None, None)


def test_a_child_who_comes_along_gets_a_childs_service():
    talk = patient("checkups for me and my daughter shes 7", "yes", "Laura 212 555 0111")
    assert "Child check-up: $45" in talk.then("tuesday at 3pm", "yes").reply


@pytest.mark.parametrize(
    "text", cases("надо вырвать зуб мудрости | Болит зуб мудрости, сколько стоит удалить")
)
def test_of_two_names_that_share_a_word_the_fuller_is_meant(text):
    assert patient(text)["service.type"] == "wisdom tooth extraction"


@pytest.mark.parametrize(
    "text",
    cases("""
        iphone 13 screen on saturday pls | iphone 13 screen sat morning if possible
        экран айфон 13 в субботу если можно | запишите на ремонт в субботу на 10 айфон 13
    """),
)
def test_a_day_that_is_asked_for_politely_is_kept(text):
    assert Talk(text)["booking.date"].endswith("-03-09")


def test_a_figure_after_a_day_is_its_hour():
    assert held(at("offer", "ok tomorrow 10")) == ["5 10:00"]


def test_making_sure_of_a_service_is_told_what_is_booked():
    talk = Talk("oil change and tire rotation, subaru outback", tenant="garage")
    talk.then("Amy 212 555 0104", "friday at 8am", "and the rotation too, right?")
    assert "tire service + oil change" in talk.reply
