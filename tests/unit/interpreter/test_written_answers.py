"""Awkward messages, each with a model-written answer that a stub serves."""

import pytest

from tests.support.model import meaning, passage_with
from tests.support.studio import BOOKED, OFFERED, PROPOSED, QUOTED, Chat

pytestmark = pytest.mark.usefixtures("always_asked")


def prefer(quote, **when):
    return {"do": "prefer", "when": when, "quote": quote}


def service(do, code, quote):
    return {"do": do, "field": "service.type", "value": code, "quote": quote}


SAMPLE = {
    "a time in other words": (
        OFFERED,
        "hump day, once the school bell has gone at three",
        [prefer("hump day", weekdays=["wed"]), prefer("at three", after="15:00")],
        ["Wed 15:00 cut ines"],
    ),
    "a refusal of one of the staff": (
        PROPOSED,
        "fine so long as ines keeps her scissors to herself",
        [{"do": "yes", "quote": "fine"}, {"do": "not_staff", "value": "ines", "quote": "ines"}],
        ["Thu 15:00 cut pavel"],
    ),
    "a second thought about a pick": (
        [*OFFERED, "the last one"],
        "scratch that, the one above it",
        [{"do": "pick", "number": 2}],
        ["Tue 12:00 cut ines"],
    ),
    "a move by a day": (
        BOOKED,
        "the plumber has claimed that slot, nudge me along by a day",
        [{"do": "move", "quote": "nudge me along"}, prefer("by a day", days_on=1)],
        ["Fri 15:00 cut ines"],
    ),
    "a remark with a time in it": (
        BOOKED,
        "ideal, I want to look sharp for friday at 11",
        [{"do": "chat"}],
        ["Thu 15:00 cut ines"],
    ),
    "a cancellation": (BOOKED, "считайте что меня в списке нет", [{"do": "cancel"}], []),
    "a swap": (
        BOOKED,
        "leave the top alone, it is the stubble that has to go",
        [service("drop", "cut", "leave the top alone"), service("add", "shave", "the stubble")],
        ["Thu 15:00 shave ines"],
    ),
    "a second person": (
        BOOKED,
        "the small one is shaggy as well, squeeze Milo in once I am done",
        [
            {"do": "another_visit", "value": "other", "quote": "the small one"},
            service("set", "junior", "is shaggy as well"),
            {"do": "set", "field": "owner.label", "value": "Milo", "quote": "Milo"},
            prefer("once I am done", right_after=True),
        ],
        ["Thu 15:00 cut ines", "Thu 16:00 junior ines"],
    ),
}


@pytest.mark.parametrize(("scene", "text", "commands", "diary"), SAMPLE.values(), ids=SAMPLE)
def test_the_diary_ends_as_the_customer_meant(model, scene, text, commands, diary):
    chat, model.answer = Chat(*scene), meaning(*commands)
    before = chat.booked
    assert chat.then(text).booked == before
    for _ in range(2):  # a further visit has two questions
        chat.then(*chat.last.options[:1])
    assert chat.booked == diary
    assert [call.name for call in model.calls] == ["commands"]


def test_a_question_gets_the_passage_that_the_model_picks(model):
    model.answer = meaning(lambda call: {"do": "ask", "number": passage_with("rack", call)})
    answer = Chat(*QUOTED).then("somewhere to chain up my two wheels?").last.answers[0]
    assert (answer.text, answer.by) == ("There is a rack in the yard.", "model")


def test_a_price_comes_from_the_price_list(model):
    model.answer = meaning({"do": "ask", "value": "price"})
    chat = Chat(*QUOTED).then("what would a shave set me back")
    assert "$25" in chat.last.reply
    assert chat["service.type"] == "cut"


def test_words_that_the_model_reads_as_a_wish_are_no_name(model):
    model.answer = meaning({"do": "not_staff", "value": "pavel"})
    chat = Chat(*QUOTED, "Yes").then("Pavel Never Again")
    assert chat["owner.label"] is None
    assert chat.state.request.wish.not_staff == ("pavel",)


def test_a_value_that_the_model_passes_over_stands_as_the_rules_read_it(model):
    model.answer = meaning({"do": "set", "field": "owner.label", "value": "Dana"})
    chat = Chat(*QUOTED, "Yes").then("dana, +1 415 555 0134")
    assert (chat["owner.label"], chat["owner.phone"]) == ("Dana", "+14155550134")
