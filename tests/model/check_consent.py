"""A real, weak model reads whole messages. `make test-model` runs it.

Left to itself it quotes the prompt rather than the message, and all that it says is dropped for
that. So the second test holds it to the message's words, and its commands reach the engine.
"""

import pytest

from elo.extraction.interpreter import Interpreter
from elo.extraction.interpreter.briefing import VERBS
from tests.support.studio import BOOKED, PROPOSED, Chat

pytestmark = pytest.mark.usefixtures("real_model")

CANCELLING = [*BOOKED, "cancel it"]
MOVING = [*BOOKED, "move it to Friday at 10:00"]
CASES = [
    (PROPOSED, "hmm, let me ask my wife about that first"),
    (BOOKED, "I have a funeral on Friday at 11 so Thursday stays"),
    (CANCELLING, "wait, would that cost me anything at all"),
    (MOVING, "oh no, I have just remembered the school play"),
]
ACTING = ("yes", "pick", "cancel", "move")


@pytest.fixture
def hold_to(monkeypatch):
    """Has the model answer elo's prompt with one of some verbs, quoting the whole message."""
    read, answers = Interpreter.read, []

    def held_to(verbs):
        def read_held(interpreter, complete):
            def complete_held(messages, schema, **options):
                command = schema["properties"]["commands"]["items"]
                narrowed = {"do": {"enum": [*verbs]}, "quote": {"const": messages[-1]["content"]}}
                one = {"properties": command["properties"] | narrowed}
                completion = complete(messages, schema=one, **options)
                answers.append(completion.data)
                return completion.model_copy(update={"data": {"commands": [completion.data]}})

            return read(interpreter, complete_held)

        monkeypatch.setattr(Interpreter, "read", read_held)
        return answers

    return held_to


def kept_with_the_diary_unchanged(scene, text):
    chat = Chat(*scene)
    before = chat.booked
    assert chat.then(text).booked == before
    assert (chat.errors, chat.usage.calls) == ({}, 1)
    kept = [each.do for each in chat.said.commands if each.by == "model"]
    print(f"\n  {text!r}: kept {kept}", end=" ")
    return kept


def test_its_answer_to_elos_own_request_changes_nothing():
    kept_with_the_diary_unchanged(*CASES[0])


@pytest.mark.parametrize("verbs", [VERBS, ACTING], ids=["any", "acting"])
def test_commands_that_quote_the_message_change_nothing(hold_to, verbs):
    answers, valid = hold_to(verbs), 0
    for case in CASES:
        valid += bool(kept_with_the_diary_unchanged(*case))
        print(f"of {answers[-1]}", end=" ")
    assert valid >= len(CASES) / 2, "most of the model's commands were invalid: this shows little"
