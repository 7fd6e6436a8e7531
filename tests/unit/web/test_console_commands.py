"""A message's commands, as an owner reads them."""

from typing import get_args

import pytest

from elo.domain.dialog.commands import COMMANDS, Command, Set
from elo.web.console.commands import meaning_of
from tests.support.tenants import shipped

TUESDAY = {"on": "2030-03-05", "said": "weekday"}
NEEDED = {"path": "problem.type", "value": "screen", "reason": "x", "number": 2, "option": "go_on"}
NEEDED |= {"news": "late", "code": "person", "what": "series"}


@pytest.mark.parametrize("kind", get_args(get_args(Command)[0]), ids=lambda kind: kind.__name__)
def test_every_kind_of_command_has_words(kind):
    command = kind(**{key: value for key, value in NEEDED.items() if key in kind.model_fields})
    words = meaning_of(shipped("repair"), command)
    assert words and "_" not in words and "problem.type" not in words


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ({"do": "set", "path": "device.model", "value": "iPhone 13"}, "model: iPhone 13"),
        ({"do": "set", "path": "since.removed", "value": 5}, "since.removed: 5"),
        ({"do": "call", "code": "ask_for_loaner"}, "ask for loaner"),
        (
            {"do": "prefer", "when": {"days": [{"on": "2030-03-05"}], "times": ["15:00"]}},
            "wants a visit: Tue, Mar 5, 3:00 PM",
        ),
        (
            {
                "do": "prefer",
                "when": {"hours": [{"start": "16:00"}], "refused": [{"days": [TUESDAY]}]},
                "staff": [],
                "asks_for_times": True,
            },
            "asks for free times: after 4:00 PM, not Tue, with anybody",
        ),
    ],
)
def test_a_command_is_shown_with_its_values(command, words):
    (read,) = COMMANDS.validate_python([command])
    assert meaning_of(shipped("repair"), read).split() == words.split()


def test_a_field_that_is_only_set_shows_no_programmers_word():
    assert "True" not in meaning_of(shipped("repair"), Set(path="question.value", value=True))
