"""A trip whose run waits at a checkpoint."""

import pytest

from elo.domain.dialog.prompts import RunState
from elo.domain.workflows.agent import Option, Question, Topic
from elo.travel import tables
from tests.support.conversations import Conversation

FAMILY = {
    "en": "2 adults and 2 kids from London to Rome, June 10 to June 17 2030, £6000",
    "ru": "Двое взрослых и двое детей из Москвы в Рим с 10 по 17 июня 2030, 400 000 рублей",
}
LABELS = {
    "en": ("Proceed anyway", "Change the budget", "Reduce scope: economy lodging", "Stop"),
    "ru": ("Всё равно продолжить", "Изменить бюджет", "Сократить расходы: эконом", "Отменить"),
}
OPTIONS = {
    "proceed": {},
    "change_budget": {"effect": "change", "asks": "trip.budget"},
    "reduce_scope": {"effect": "change", "changes": {"trip.end_date": "2030-06-13"}},
    "stop": {"effect": "cancel"},
}


def at_checkpoint(*messages):
    language = "ru" if any("а" <= letter <= "я" for letter in "".join(messages)) else "en"
    phrases = tables.load("wording/phrases")["options"]
    options = [
        Option(code=code, label=label, phrases=phrases[code][language], **fields)
        for (code, fields), label in zip(OPTIONS.items(), LABELS[language], strict=True)
    ]
    weather = Topic(phrases=("weather", "погод*"), answer="Warm.")
    chat = Conversation(FAMILY[language], tenant="travel")
    assert done(chat) == ["start_workflow"]
    question = Question(text="Over budget.", options=options, topics=[weather])
    chat.run = RunState(status="waiting", question=question)
    return chat.then(*messages)


def done(chat):
    return [each.config.get("option", each.type) for each in chat.last.funnel.actions]


def pounds(amount):
    return {"amount": amount, "currency": "GBP"}


def rubles(amount):
    return {"amount": amount, "currency": "RUB"}


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("£6,760 is too much, our max is 5000", "budget", pounds(5000)),
        ("our max is 5000, £6,760 is way too expensive", "budget", pounds(5000)),
        ("6760 is too much, we can do 5000", "budget", pounds(5000)),
        ("we can't afford £6,760. 5000 tops", "budget", pounds(5000)),
        ("anything over £5000 is too much", "budget", pounds(5000)),
        ("we can't spend more than 5000", "budget", pounds(5000)),
        ("5000 is our limit", "budget", pounds(5000)),
        ("450 000 ₽ это слишком дорого, максимум 300 000", "budget", rubles(300_000)),
        ("450 тысяч не потянем, давайте 300000", "budget", rubles(300_000)),
        ("наш потолок 300000", "budget", rubles(300_000)),
        ("they are 13 and 15", "child_ages", [13, 15]),
        ("им 13 и 15", "child_ages", [13, 15]),
        ("my mother is coming too", "travelers", 5),
        ("ok, but my mother is coming too", "travelers", 5),
        ("my wife can't come", "travelers", 3),
        ("мама тоже едет", "travelers", 5),
        ("с нами поедет бабушка", "travelers", 5),
    ],
)
def test_a_change_is_taken_and_the_run_goes_again(text, field, value):
    chat = at_checkpoint(text)
    assert chat[f"trip.{field}"] == value
    assert done(chat) == ["start_workflow"]
    assert chat.reply.startswith(("Noted: ", "Принято: "))


@pytest.mark.parametrize(
    "text",
    ["£6,760 is way too expensive", "we can't afford £6,760", "£6,760?! That's too much",
     "450 000 ₽ для нас дорого", "don't proceed", "hmm", "no",
     "should I proceed?", "ok but I need to think"],
)  # fmt: skip
def test_an_objection_or_a_doubt_changes_and_approves_nothing(text):
    chat = at_checkpoint(text)
    assert chat["trip.budget"] in (pounds(6000), rubles(400_000))
    assert not done(chat)


@pytest.mark.parametrize(
    ("messages", "actions"),
    [
        *[([text], ["proceed"]) for text in ("yes", "1", "Proceed anyway", "да, продолжаем")],
        *[
            ([text], ["start_workflow", "reduce_scope"])
            for text in ("the third one", "make it cheaper", "давайте сократим")
        ],
        (["2", "5000"], ["start_workflow"]),
        (["cancel", "yes"], ["stop"]),
        (["cancel", "no"], []),
        (["Отменить"], ["stop"]),
    ],
)
def test_an_option_is_chosen_by_its_number_its_label_or_a_phrase(messages, actions):
    assert done(at_checkpoint(*messages)) == actions


@pytest.mark.parametrize(
    ("wish", "dates"),
    [("change the dates", "June 12 to June 19"), ("поменять даты", "с 12 по 19 июня")],
)
def test_a_wish_for_other_dates_asks_for_them(wish, dates):
    chat = at_checkpoint(wish)
    assert chat.state.asked == "trip.start_date"
    assert done(chat.then(dates)) == ["start_workflow"]
    assert chat["trip.end_date"] == "2030-06-19"


@pytest.mark.parametrize("text", ["what is the weather like?", "какая там погода?"])
def test_a_question_about_the_plan_is_answered_and_leaves_the_checkpoint_open(text):
    chat = at_checkpoint(text)
    assert chat.reply.startswith("Warm.\n")
    assert done(chat.then("1")) == ["proceed"]
