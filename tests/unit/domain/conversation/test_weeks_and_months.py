"""Weeks and months as wishes: whole, in part, or as a bound. Today is Monday, 4 March 2030."""

from datetime import date, timedelta

from tests.support.conversations import at, by_outcome, each_of
from tests.support.tenants import MONDAY


def days_offered(chat):
    return [each.date() for each in chat.state.prompt.offered]


@by_outcome(
    {
        ("03-11", "03-13"): """
            early next week | the start of next week | в начале следующей недели""",
        ("03-12", "03-14"): "the middle of next week | mid next week | в середине будущей недели",
        ("03-14", "03-17"): """
            towards the end of next week | late next week | ближе к концу следующей недели""",
        ("03-07", "03-10"): "at the end of the week | в конце недели",
        ("03-16", "03-17"): "next weekend | на следующих выходных",
        ("03-18", "03-24"): "the week after next | the week of the 20th | week commencing the 18th",
        ("03-21", "03-31"): "end of the month | late March | в конце месяца | в конце марта",
        ("04-01", "04-10"): """
            next month | sometime in April | early April | the first week of April | в апреле
            в следующем месяце | в первых числах апреля | not until next month
            I'm abroad until April""",
        ("04-16", "04-30"): "the second half of April | во второй половине апреля",
        ("03-11", "03-11"): "after the weekend | после выходных | со следующей недели",
        ("03-20", "03-20"): "from the 20th onwards",
        ("03-04", "03-08"): "before the weekend | by the end of the week | до выходных | на днях",
    }
)
def test_free_times_lie_within_it(text, outcome):
    first, last = (date.fromisoformat(f"2030-{each}") for each in outcome)
    days = days_offered(at("asked", text))
    assert len(days) == 3
    assert first <= days[0] <= days[-1] <= last


@each_of("a Saturday in April | in April, on a Saturday | в субботу в апреле")
def test_a_weekday_of_a_month_is_any_of_them(text):
    assert days_offered(at("asked", text)) == [date(2030, 4, day) for day in (6, 13, 20)]


def test_a_part_of_the_week_is_of_the_week_that_was_spoken_of():
    days = days_offered(at("asked", "next week", "the end of the week please"))
    assert days == [date(2030, 3, day) for day in (14, 15, 16)]


def test_a_part_that_is_over_is_of_the_next_week():
    chat = at("asked")
    chat.now = MONDAY + timedelta(4)
    assert days_offered(chat.then("at the start of the week"))[0] == date(2030, 3, 11)


@each_of("my name is April | May I ask something | I've had it a week | меня зовут Марта")
def test_a_word_that_only_looks_like_one_asks_for_no_time(text):
    assert not at("asked", text).state.request.wish.when.names_days


@by_outcome(
    {
        (10, 19): """
            tomorrow, not too early | tomorrow but not first thing | tomorrow, nothing before 10
            завтра, только не слишком рано""",
        (9, 17): "tomorrow, nothing too late | tomorrow, nothing after 5 | завтра, не поздно",
        (17, 19): "tomorow evning | завтра вечиром | tomorrow. Nothing after 5?",
    }
)
def test_hours_that_are_said_by_denial_or_with_a_typo(text, outcome):
    hours = [each.hour for each in at("asked", text).state.prompt.offered]
    assert outcome[0] <= hours[0] < hours[-1] <= outcome[1]


def test_a_weekday_is_never_one_that_was_offered_and_has_passed():
    chat = at("asked")
    chat.now = MONDAY + timedelta(4)
    assert days_offered(chat.then("tuesday")) == [date(2030, 3, 12)] * 3
