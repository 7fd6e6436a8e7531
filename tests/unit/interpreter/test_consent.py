"""Whatever a model answers, only the customer's own yes changes the diary."""

from random import Random

import pytest

from elo.domain.dialog.prompts import RunState
from elo.domain.workflows.agent import Option, Question
from elo.extraction.interpreter.briefing import VERBS, WEEKDAYS
from tests.support.model import meaning
from tests.support.studio import BOOKED, OFFERED, PROPOSED, QUOTED, Chat
from tests.support.tenants import shipped

pytestmark = pytest.mark.usefixtures("always_asked")

SCENES = (
    *([], QUOTED, OFFERED, PROPOSED, BOOKED),
    *([*BOOKED, text] for text in ("cancel it", "move it to Friday at 10:00", "I can't come")),
)
NO_CONSENT = (
    *("lovely weather out there", "no", "the second one", "what time do you close?", "ну не знаю"),
    *("yes but on Saturday", "yes, with Pavel instead", "I'm Kim, 415 555 0199", "scrap it"),
)
VALUES = (
    "cut",
    "shave",
    "ines",
    "pavel",
    "self",
    "other",
    "all",
    "Kim",
    "415 555 0199",
    "45",
    None,
)
WHENS = {
    "weekdays": [[day] for day in WEEKDAYS],
    "day_of_month": [1, 7, 31],
    "days_from_today": [0, 1, 1000],
    "week": ["this", "next"],
    **dict.fromkeys(("at", "after", "before", "done_by"), ("00:00", "10:00", "15:00", "23:59")),
    "order": ["soonest", "latest", "earlier", "later"],
    "days_on": [-1000, 0, 1],
    "minutes_on": [-60, 0, 1440],
    "right_after": [True],
}


def random_command(dice, text):
    words = text.split()
    start = dice.randrange(len(words))
    return {
        "do": dice.choice([*VERBS, *["yes", "pick", "prefer", "move", "cancel"] * 4]),
        "field": dice.choice(["service.type", "owner.label", "owner.phone"]),
        "value": dice.choice(VALUES),
        "number": dice.choice([None, 1, 1, 2]),
        "when": {key: dice.choice(WHENS[key]) for key in dice.sample([*WHENS], dice.randint(0, 3))},
        "quote": dice.choice([text, " ".join(words[start : start + 2])]),
    }


def diary_of(chat):
    return {
        each.id: (each.status, each.start, each.service, each.resources, each.price)
        for each in chat.entries.values()
    }


@pytest.mark.parametrize("scene", range(len(SCENES)))
def test_random_commands_change_nothing_in_the_diary(model, scene):
    dice, chat = Random(scene), Chat(*SCENES[scene])
    state, entries, before, kept = chat.state, dict(chat.entries), diary_of(chat), 0
    for _ in range(8):
        chat.state, chat.entries = state, dict(entries)
        for text in dice.sample(NO_CONSENT, 4):
            model.answer = meaning(*(random_command(dice, text) for _ in range(dice.randint(1, 3))))
            assert diary_of(chat.then(text)) == before, chat.said.commands
            assert not chat.errors
            kept += any(each.by == "model" for each in chat.said.commands)
    assert kept >= 12


@pytest.mark.parametrize("answer", [{"do": "yes"}, {"do": "pick", "number": 1}])
@pytest.mark.parametrize("scene", [PROPOSED, [*BOOKED, "cancel it"]])
def test_a_yes_that_only_the_model_reads_is_asked_again(model, scene, answer):
    chat, model.answer = Chat(*scene), meaning(answer)
    before = chat.booked
    assert chat.then("zorbex quux flarn").booked == before
    assert chat.then("Yes").booked != before


def test_a_yes_that_both_read_is_consent(model):
    model.answer = meaning({"do": "yes"})
    assert Chat(*PROPOSED).then("yes please").booked
    assert len(model.calls) == 1


@pytest.mark.parametrize("read", [{"do": "yes"}, {"do": "chat", "quote": "but on Saturday"}])
def test_a_model_cannot_explain_away_the_change_that_follows_a_yes(model, read):
    model.answer = meaning(read)
    assert not Chat(*PROPOSED).then("yes, but on Saturday").booked


def test_a_model_alone_does_not_start_a_request_over(model):
    model.answer = meaning({"do": "call", "value": "restart"})
    chat = Chat(*QUOTED).then("zorbex quux flarn")
    assert chat.last.options == ("Yes", "No")
    model.answer = meaning({"do": "yes"})
    assert chat.then("zorbex quux flarn")["service.type"] == "cut"
    assert chat.then("Yes")["service.type"] is None


@pytest.mark.parametrize("answer", [{"do": "yes"}, {"do": "pick", "number": 1}])
def test_a_model_alone_does_not_approve_a_checkpoint(model, answer):
    chat, model.answer = Chat(tenant=shipped("travel")), meaning(answer)
    question = Question(text="Shall I book it?", options=(Option(code="go", label="Book it"),))
    chat.run = RunState(status="waiting", question=question)
    chat.then("zorbex quux flarn")
    assert [each.do for each in chat.said.commands if each.by == "model"] == ["unread"]
