"""Turns on two workers with a model, and what may happen to them in flight."""

import json
import threading
from base64 import b64decode
from contextlib import contextmanager

import pytest

from tests.support.dialogs import Chat
from tests.support.model import (
    ModelStub,
    by_name,
    completion,
    failure,
    meaning,
    nothing,
    passage_with,
)
from tests.support.stack import Stack
from tests.support.waiting import eventually

IPHONE = {"device": {"brand": "Apple", "model": "iPhone 13"}}


@pytest.fixture(scope="module")
def model():
    with ModelStub() as stub:
        yield stub


@pytest.fixture(scope="module")
def stack(servers, delivering, model):
    environment = delivering | model.environment | {"ELO_EXTRACTION": "model"}
    with Stack(servers, environment, processes={"web": 1, "all": 2, "beat": 1}) as started:
        yield started


@contextmanager
def holding(model, answer, held):
    """The model sits on the first call that `held` picks, until the block ends."""
    arrived, released = threading.Event(), threading.Event()

    def slowly(call):
        if held(call) and not arrived.is_set():
            arrived.set()
            released.wait(90)
        return answer(call)

    model.answer = slowly
    try:
        yield arrived
    finally:
        released.set()


def test_each_context_type_gets_its_own_call(stack, model):
    model.answer = by_name(IPHONE)
    output = Chat(stack).say("my iPhone 13, sixteen times")
    names = [call.name for call in model.calls if call.text == "my iPhone 13, sixteen times"]
    assert len(names) == len(set(names)) == 17
    assert output["context"] == IPHONE
    assert output["extracted"]["entities"][0]["found_by"] == "model"


def test_a_quick_correction_waits_for_the_slow_message_before_it(stack, model, receiver):
    def answer(call):
        said = {"brand": "Apple", "model": "iPhone 14" if "14" in call.text else "iPhone 13"}
        return said if call.name == "device" else nothing(call)

    chat = Chat(stack)
    with holding(model, answer, lambda call: call.name == "device") as arrived:
        chat.send("iphone 13")
        assert arrived.wait(60)
        chat.send("no wait, 14")
        assert [turn["status"] for turn in chat.read()["turns"]] == ["running", "pending"]

    assert chat.settled(2)["context"]["device"]["model"] == "iPhone 14"
    eventually(lambda: len(chat.delivered(receiver)) == 2)
    assert [each.json["text"] for each in chat.delivered(receiver)] == ["iphone 13", "no wait, 14"]


def test_a_takeover_while_a_turn_is_read_keeps_its_facts_and_silences_its_reply(stack, model):
    chat = Chat(stack)
    with holding(model, by_name(IPHONE), lambda call: call.name == "device") as arrived:
        chat.send("iPhone 13, taken over")
        assert arrived.wait(60)
        assert chat.route("POST", "/takeover").status_code == 200
    dialog = chat.settled(1)
    assert (dialog["context"], dialog["turns"][0]["reply"]) == (IPHONE, None)


def test_a_call_for_a_person_behind_a_slow_turn_silences_all_that_follows_it(stack, model):
    chat = Chat(stack)
    with holding(model, nothing, lambda call: call.name == "device") as arrived:
        chat.send("hello, slowly")
        assert arrived.wait(60)
        for text in ("let me talk to a person", "are you there?"):
            chat.send(text)
    dialog = chat.settled(3)
    assert [bool(turn["reply"]) for turn in dialog["turns"]] == [True, True, False]
    assert (dialog["mode"], len(chat.events("handoff"))) == ("operator", 1)


def test_a_think_block_is_skipped_and_a_cut_off_one_changes_nothing(stack, model):
    chat = Chat(stack)
    thought = '<think>{"brand": "Samsung"}? No.</think>\n```json\n{"brand": "Apple"}\n```'
    model.answer = by_name({"device": thought})
    first = chat.say("an Apple, not a Samsung")
    model.answer = by_name({"device": completion('<think>{"brand": "Samsung"}', "length")})
    second = chat.say("Samsung is what my sister has")

    assert first["context"] == second["context"] == {"device": {"brand": "Apple"}}
    assert not second["integrity"]["is_complete"]
    assert [error["type"] for error in second["integrity"]["errors"]] == ["device"]


def test_a_failing_member_costs_only_its_own_facts(stack, model):
    model.answer = by_name(IPHONE | {"problem": failure(400)})
    output = Chat(stack).say("iPhone 13, cracked screen")
    assert output["context"] == IPHONE
    assert [error["type"] for error in output["integrity"]["errors"]] == ["problem"]


def test_a_question_that_no_words_match_gets_the_passage_that_a_model_picks(stack, model):
    chat = Chat(stack)
    model.answer = by_name(IPHONE)
    chat.say("an iPhone 13")
    model.answer = meaning(lambda call: {"do": "ask", "number": passage_with("warranty", call)})
    output = chat.say("what if it breaks again?")

    assert (
        output["reply"] == "Every repair has a 90-day warranty.\nWhat is wrong with your iPhone 13?"
    )
    assert [(each["source"], each["by"]) for each in output["answers"]] == [("faq:4", "model")]
    assert "What is wrong with your iPhone 13?" in model.calls[-1].system


def test_when_the_call_for_the_whole_message_fails_the_turn_says_so_and_goes_on(stack, model):
    model.answer = by_name(IPHONE | {"commands": failure(400)})
    output = Chat(stack).say("an iPhone 13. Do you know a good plumber?")
    assert model.calls[-1].name == "commands"
    assert output["context"] == IPHONE
    assert [error["type"] for error in output["integrity"]["errors"]] == ["request"]


def unacknowledged(stack, arguments):
    """The broker's own copy of a member that is running, as it would redeliver it."""
    for stored in stack.redis.hvals("unacked"):
        message, _, queue = json.loads(stored)
        if json.loads(b64decode(message["body"]))[0] == arguments:
            return message, queue
    return None


def test_a_member_and_the_callback_delivered_twice_change_the_state_once(stack, model, receiver):
    chat, text = Chat(stack), "iPhone 13, twice"
    with holding(model, by_name(IPHONE), lambda call: call.name == "device") as arrived:
        chat.send(text)
        assert arrived.wait(60)
        ((turn, attempt),) = chat.sql("SELECT id, attempt FROM elo_turns WHERE dialog = :dialog")
        message, queue = eventually(lambda: unacknowledged(stack, [turn, attempt, ["device"]]))
        message["properties"]["delivery_tag"] += "-again"
        stack.redis.lpush(queue, json.dumps(message))
        assert chat.settled(1)["context"] == IPHONE  # by the copy, while the first still runs

    samsung = [{"code": "device", "found": {"brand": {"value": "Samsung", "words": "samsung"}}}]
    for _ in range(4):  # to reach both workers
        stack.celery.send_task("elo.turn.commit", [[samsung], turn, attempt], queue="elo.commit")
    eventually(lambda: not stack.redis.llen("elo.commit") and not stack.redis.hlen("unacked"))

    model.answer = nothing
    assert chat.say("and then")["context"] == IPHONE
    eventually(lambda: len(chat.delivered(receiver)) >= 2)
    assert [each.json["seq"] for each in chat.delivered(receiver)] == [1, 2]


def test_killing_the_worker_that_runs_one_extraction_loses_nothing(stack, model, receiver):
    def runs_a_member(name):
        node = f"all.{stack.process(name).environment['PORT']}@*"
        active = stack.celery.control.inspect(
            pattern=node, matcher="glob", limit=1, timeout=20
        ).active()
        return any(
            task["name"] == "elo.turn.extract" for tasks in active.values() for task in tasks
        )

    chat, text = Chat(stack), "iPhone 13, on a doomed worker"
    with holding(model, by_name(IPHONE), lambda call: call.name == "device") as arrived:
        chat.send(text)
        assert arrived.wait(60)
        (doomed,) = eventually(
            lambda: len(busy := list(filter(runs_a_member, ("all.1", "all.2")))) == 1 and busy
        )
        stack.kill(doomed)
        assert chat.settled(1)["context"] == IPHONE

    assert chat.say("the next message")["seq"] == 2
    eventually(lambda: len(chat.delivered(receiver)) >= 2)
    assert [each.json["seq"] for each in chat.delivered(receiver)] == [1, 2]
    assert chat.delivered(receiver)[0].json["integrity"]["is_complete"]
