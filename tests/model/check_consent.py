"""A real, weak model reads whole messages. `make test-model` runs it."""

import pytest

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


def test_nothing_in_the_diary_changes_without_consent():
    kept = 0
    for scene, text in CASES:
        chat = Chat(*scene)
        before = chat.booked
        assert chat.then(text).booked == before
        read = [each.do for each in chat.said.commands if each.by == "model"]
        print(f"\n  {text!r}: kept {read}; {chat.errors or chat.usage.as_json()}", end=" ")
        kept += bool(read)
    assert kept, "none of the model's commands was valid, so this shows nothing"
