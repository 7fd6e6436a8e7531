"""A stage that waits for the business's own system."""

import pytest

from tests.support.dialogs import Chat
from tests.support.http import Reply, in_turn
from tests.support.waiting import eventually

ORDERS = "00000000-0000-4000-8000-0000000000ab"


def asking(stack):
    chat = Chat(stack, ORDERS)
    assert chat.say("where is order 4711?")["reply"] == "One moment."
    return chat


def test_parts_of_the_answer_become_facts_and_the_funnel_goes_on(stack, server):
    server.handler = in_turn(Reply(json={"orders": [{"status": "shipped", "cost": 3}]}))
    chat = asking(stack)
    (event,) = eventually(lambda: chat.events("fetched"), 60)
    assert event["reply"] == "Order 4711 is shipped."
    assert chat.read()["context"]["order"] == {"number": "4711", "status": "shipped"}
    assert [each.query for each in server.requests] == [{"number": "4711"}]


@pytest.mark.parametrize(
    "reply", [Reply(json={"orders": [{"status": "eaten"}]}), Reply(status=404, json={})]
)
def test_a_refused_value_or_a_failure_goes_where_the_timeout_does(stack, server, reply):
    server.handler = in_turn(reply)
    chat = asking(stack)
    (event,) = eventually(lambda: chat.events("fetched"), 60)
    assert event["reply"] == "I can't look that up."
    assert chat.read()["context"]["order"] == {"number": "4711"}


def test_an_answer_that_comes_after_the_timeout_is_ignored(stack, server):
    server.handler = in_turn(Reply(status=503))
    chat = asking(stack)
    chat.sql("UPDATE elo_t_dialogs SET timer_at = now() WHERE id = :dialog RETURNING 1")
    (event,) = eventually(lambda: chat.events("timeout"), 60)
    assert event["reply"] == "I can't look that up."
    server.handler = in_turn(Reply(json={"orders": [{"status": "shipped"}]}))
    eventually(lambda: chat.events("job_finished"), 60)
    assert (chat.read()["stage"], chat.events("fetched")) == ("sorry", [])
