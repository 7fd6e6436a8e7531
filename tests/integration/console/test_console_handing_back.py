"""Handing back warns of what the operator leaves undone."""

import pytest

from tests.support.dialogs import Chat

UNANSWERED, UNBOOKED = "last message has no answer", "nothing was booked"


@pytest.mark.parametrize(
    ("talk", "warnings"),
    [
        ([], []),
        (["hello?"], [UNANSWERED]),
        (["hello?", "> Yes, we are here"], []),
        (["> Come on Friday at 3pm", "ok", "> See you"], [UNBOOKED]),
    ],
)
def test_handing_back_warns_first(stack, admin, talk, warnings):
    chat = Chat(stack)
    chat.say("my iphone 13 has a cracked screen")
    url = f"repair/dialogs/{chat.sql('SELECT :dialog')[0][0]}"
    admin.submit(f"{url}/takeover")
    for line in talk:
        admin.submit(f"{url}/reply", text=line[2:]) if line[0] == ">" else chat.say(line)
    shown = admin.post(f"{url}/release", data={"csrf": admin.csrf}).text
    assert [each for each in (UNANSWERED, UNBOOKED) if each in shown] == warnings


def test_a_handoff_that_nobody_answered_is_unanswered(stack, admin):
    chat = Chat(stack)
    chat.say("I want to talk to a person")
    url = f"repair/dialogs/{chat.sql('SELECT :dialog')[0][0]}/release"
    assert UNANSWERED in admin.post(url, data={"csrf": admin.csrf}).text
