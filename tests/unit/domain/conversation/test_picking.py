"""Choosing among offered times and other options."""

import pytest

from tests.support.conversations import OFFER, Conversation, at, by_outcome, each_of, patient


@by_outcome(
    {
        "5 12:00": "1 | option 1 | 1)",
        "5 13:30": "2 | #2 | номер 2",
        "5 15:00": "3 | Tue, March 5 at 3:00 PM | вт, 5 марта в 15:00",
    }
)
def test_an_options_number_or_label_books_it(text, outcome):
    assert at("offered", text).held == [outcome]


@by_outcome(
    {
        "5 12:00": """
            the first one | first | noon | the earliest | 12 works
            I'll take the first | первый | первое время | в 12 | давайте первый вариант
            самое раннее""",
        "5 13:30": """
            the second one | second please | number two | 1:30 | the 1:30 one
            2nd one is fine | the middle one | ok, the second | второй | второй вариант
            в 13:30 | давайте второе | на полвторого""",
        "5 15:00": """
            the last one | the 3pm | third | 3pm please
            the later one | последний | третий | на 15:00 | в три""",
        "5 16:00": "4 | 4pm | can you do 4? | no, 4pm | в 16 | а в 4 можно? | лучше в 16:00",
    }
)
def test_a_pick_in_other_words_or_another_time_is_booked_by_the_next_yes(text, outcome):
    assert at("offered", text, "yes").held == [outcome]


def test_a_weekday_among_offered_days_is_that_one():
    chat = at("asked", "next week")
    assert chat.offered_days == {11, 12, 13}
    assert chat.then("Tuesday one please").offered_days == {12}
    assert chat.held == []


def test_an_option_that_was_taken_meanwhile_is_not_booked():
    chat = at("offered").with_taken(5, 15).then("3")
    assert "is taken" in chat.reply
    assert chat.held == []


def test_times_that_are_asked_for_first_are_shown_and_the_pick_is_kept():
    chat = Conversation("what times do you have tomorrow?")
    assert chat.offered == ["5 09:00", "5 12:30", "5 16:00"]
    assert chat.then("2", *OFFER, "yes").held == ["5 12:30"]


@each_of("10 works | i said 10 | 10 is good, thanks | ill take 10")
def test_a_figure_picks_the_time_that_it_names(text):
    chat = Conversation(
        "pixel 7 camera is blurry, Derek 415 555 0171. any slots saturday morning?", text
    )
    assert chat.then("yes").held == ["9 10:00"]


def test_a_figure_beside_a_name_picks_too():
    chat = Conversation("pixel 7 camera is blurry. whats the soonest tomorrow", "930. Ben")
    assert (chat["booking.time"], chat["owner.label"]) == ("09:30", "Ben")


@each_of("2 then | 2 is good | давайте 2")
def test_a_figure_that_is_one_option_and_the_hour_of_another_is_read_back(text):
    chat = patient("consultation", "yes", "Gina Russo 212 555 0111", "tomorrow 1pm")
    assert chat.offered == ["5 12:00", "5 12:30", "5 14:00"]
    assert chat.then(text).held == []
    assert chat.then("yes").held == ["5 14:00"]


@each_of("2 | option 2 | number 2 please | вариант 2")
def test_a_figure_that_is_plainly_an_option_is_not(text):
    assert patient("consultation", "yes", "Gina Russo 212 555 0111", "tomorrow 1pm", text).held == [
        "5 12:30"
    ]


def test_an_insistent_figure_is_an_hour_only_when_the_time_is_asked():
    assert at("booked", "i said 13").held == ["5 15:00"]
    assert at("asked", "wednesday", "i said 13", "yes").held == ["6 13:00"]


def test_a_yes_to_several_times_for_a_move_gets_the_first_alone():
    chat = at("booked", "can i move it to friday morning", "yes")
    assert (chat.held, chat.offered) == (["5 15:00"], ["8 09:00"])
    assert chat.then("yes").held == ["8 09:00"]


@pytest.mark.parametrize(
    ("pick", "stage", "mode"),
    [
        ("1", "booking", "bot"),
        ("2.", "cancelled", "bot"),
        ("yes", "booking", "bot"),
        ("3", "agreement", "operator"),
        ("Talk to a person", "agreement", "operator"),
    ],
)
def test_an_option_is_picked_by_its_number_or_its_label(pick, stage, mode):
    state = Conversation(*OFFER, "blah", "blah", pick).state
    assert (state.stage, state.mode) == (stage, mode)


def test_a_fields_listed_values_are_its_options():
    chat = Conversation("iphone 13", "blah", "blah")
    assert chat.last.options[:2] == ("screen", "battery")
    assert chat.then("2")["problem.type"] == "battery"


def test_the_readings_of_an_ambiguous_answer_are_its_options():
    chat = Conversation("to Paris", "springfield", tenant="travel")
    second = chat.last.options[1]
    assert chat.then("2")["trip.origin.city"] == second
