"""A real, weak model reads whole messages. `make test-model` runs it.

Left to itself it quotes the prompt rather than the message, and all that it says is dropped for
that. So the second test holds it to the message's words, and its commands reach the engine.
"""

import pytest

from elo.extraction.interpreter import Interpreter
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
ACTING = {"do": {"enum": ["yes", "pick", "cancel", "move"]}, "number": {"enum": [1, None]}}


@pytest.fixture
def held_to_acting(monkeypatch):
    """Has the model answer elo's prompt with one command that acts, quoting the whole message."""
    read = Interpreter.read

    def read_held(interpreter, complete):
        def complete_held(messages, **options):
            command = {"properties": ACTING | {"quote": {"const": interpreter.message.text}}}
            completion = complete(messages, **options | {"schema": command})
            return completion.model_copy(update={"data": {"commands": [completion.data]}})

        return read(interpreter, complete_held)

    monkeypatch.setattr(Interpreter, "read", read_held)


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


@pytest.mark.usefixtures("held_to_acting")
@pytest.mark.parametrize(("scene", "text"), CASES)
def test_its_valid_command_to_act_changes_nothing(scene, text):
    assert kept_with_the_diary_unchanged(scene, text), "it was dropped, so this shows nothing"
