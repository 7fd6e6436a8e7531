"""Which messages are worth a model's call."""

import pytest

from tests.support.studio import BOOKED, OFFERED, QUOTED, Chat

LONG = "Thursday at 15:00 would be lovely, thank you so much"


def test_a_plain_conversation_makes_no_call(model):
    assert Chat().then(*BOOKED, "thanks").booked
    assert not model.calls


@pytest.mark.parametrize("text", ["zorbex quux flarn", "the second one", LONG])
def test_a_message_that_is_unread_unsure_or_long_makes_one(model, text):
    chat = Chat(*OFFERED).then(text)
    assert [call.name for call in model.calls] == ["commands"]
    assert chat.usage.cost == 0.001


def test_none_is_made_while_a_person_has_the_dialog(model):
    assert Chat(*QUOTED, "operator").then(LONG).state.mode == "operator"
    assert not model.calls
