"""The checkpoints' phrases, matched as the engine matches them."""

from functools import cache

import pytest

from elo.domain.text.phrases import Cue, best_answer, meant
from tests.unit.travel.walk import Walk, usd


@cache
def question(step, budget=2000):
    return Walk(budget=usd(budget)).question(step)


@pytest.mark.parametrize(
    ("step", "budget", "text", "code"),
    [
        ("budget", 2000, "proceed anyway", "proceed"),
        ("budget", 2000, "reduce the scope", "reduce_scope"),
        ("budget", 2000, "давайте подешевле", "reduce_scope"),
        ("budget", 2000, "reduce the budget", "change_budget"),
        ("budget", 2000, "увеличим бюджет", "change_budget"),
        ("budget", 2000, "лучше в другой город", "change_destination"),
        ("budget", 2000, "отмените", "stop"),
        ("budget", 20_000, "upgrade please", "upgrade_comfort"),
        ("budget", 20_000, "давайте продлим", "upgrade_stay"),
        ("suggestions", 2000, "продолжайте", "proceed"),
        ("suggestions", 2000, "хочу кое-что поменять", "change"),
        ("suggestions", 2000, "let's go on a Monday", None),
        ("suggestions", 2000, "лучше дальше от центра", None),
    ],
)
def test_an_option_is_chosen_in_either_language(step, budget, text, code):
    cues = [Cue(code=o.code, phrases=o.phrases) for o in question(step, budget).options]
    cue = meant(cues, text, negations=())
    assert (cue and cue.code) == code


@pytest.mark.parametrize("step", ["budget", "suggestions"])
@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("will it be cold?", "°C"),
        ("нужна ли виза?", "no visa"),
        ("which airport?", "CLT"),
        ("is it safe?", "domestic"),
        ("what should I pack?", "Warm coat"),
        ("почему так дорого?", "Lodging: $"),
    ],
)
def test_a_question_has_a_prepared_answer(step, text, clue):
    assert clue in best_answer(question(step).topics, text).answer
