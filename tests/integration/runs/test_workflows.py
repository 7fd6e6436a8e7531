"""The engine, on workflows from outside elo: the manual's example, and one that the test paces."""

import threading
from collections import Counter
from pathlib import Path

import pytest

from tests.support.dialogs import Chat
from tests.support.docs import examples
from tests.support.http import HttpStub, Reply
from tests.support.stack import Stack
from tests.support.waiting import eventually

QUOTES = "00000000-0000-4000-8000-0000000000a1"
PACED = "00000000-0000-4000-8000-0000000000a2"
PRICES = {"/flight": 1000, "/hotel": 560, "/car": 230, "/budget": 0}


def price(request):
    return Reply(json={"price": PRICES[request.path]})


@pytest.fixture(scope="module")
def prices():
    with HttpStub(price) as stub:
        yield stub


@pytest.fixture(scope="module")
def stack(servers, prices, tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (code,), (funnel,) = examples("workflows.md", "python"), examples("workflows.md", "yaml")
    files = {
        "quotes.py": code,
        "verticals/quotes.yaml": funnel,
        "verticals/paced.yaml": funnel.replace(
            "quotes:repair_quote", "tests.support.slow_flow:flow"
        ),
        "tenants/quotes.yaml": f"{{id: {QUOTES}, vertical: quotes}}",
        "tenants/paced.yaml": f"{{id: {PACED}, vertical: paced}}",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    environment = {"PYTHONPATH": f"{folder}:{Path(__file__).parents[3]}", "PRICES_URL": prices.url}
    with Stack(servers, environment, config=folder) as started:
        yield started


def executions(run):
    return {name: step["executions"] for name, step in run["steps"].items()}


def test_the_manuals_workflow_runs_and_a_change_reruns_only_what_read_it(stack):
    chat = Chat(stack, QUOTES)
    chat.say("iphone 13 screen")
    first = chat.run()["checkpoint"]
    assert first["text"] == "That comes to $100.\n\n1. Go ahead\n2. No, thanks"

    chat.say("sorry, it's an iphone 13 pro")
    assert chat.run()["checkpoint"]["text"].startswith("That comes to $160.")
    assert (
        stack.http.post(f"/v1/checkpoints/{first['id']}/answer", json={"answer": 1}).status_code
        == 409
    )

    chat.say("yes")
    run = chat.run()
    assert executions(run) == {"parts": 2, "labour": 1, "quote": 2, "invoice": 1}
    assert stack.http.get(run["documents"][0]["url"]).text == "Due: $160"
    assert [event["reply"] for event in chat.events("run_finished")] == ["Your invoice is ready."]
    assert chat.read()["stage"] == "done"


def test_declining_cancels_the_run_even_in_a_funnel_with_no_stage_for_it(stack):
    chat = Chat(stack, QUOTES)
    chat.say("iphone 13 screen")
    chat.run()
    assert chat.say("no")["reply"] == "All right, I've cancelled that."
    assert (chat.run()["status"], executions(chat.run())["invoice"]) == ("cancelled", 0)


def test_the_join_runs_once_after_its_slowest_step_and_sums_all_three(stack, prices):
    released = threading.Event()
    prices.requests.clear()
    prices.handler = lambda request: (
        (request.path != "/hotel" or released.wait(90)) and price(request)
    )
    chat = Chat(stack, PACED)
    chat.say("iphone 13 screen")
    half_done = {"flight": 1, "hotel": 0, "car": 1, "budget": 0}
    eventually(lambda: executions(chat.read()["run"]) == half_done)
    assert "working on it" in chat.say("any news")["reply"]  # a run never blocks a turn
    released.set()

    assert chat.run()["steps"]["budget"]["output"] == 1790
    assert [request.path for request in prices.requests][3:] == ["/budget"]


def test_steps_that_hang_leave_threads_for_another_tenants_run_and_each_runs_once(stack, prices):
    released, share, count = threading.Event(), 28, 24  # with three steps each, for 64 threads
    prices.requests.clear()
    prices.handler = lambda request: released.wait(90) and price(request)
    facts = {"device": {"model": "iPhone 13"}, "problem": {"type": "screen"}}
    try:
        for _ in range(count):
            assert stack.http.post("/v1/runs", json={"tenant_id": PACED, "input": facts}).is_success
        prices.wait_for(share)
        chat = Chat(stack, QUOTES)
        chat.say("iphone 13 screen")
        assert chat.run()["status"] == "waiting"
        assert len(prices.requests) == share
    finally:
        released.set()
    eventually(lambda: not stack.sql("SELECT FROM elo_runs WHERE status = 'running'"))
    assert Counter(request.path for request in prices.requests) == dict.fromkeys(PRICES, count)


def test_a_run_that_ends_during_a_handoff_says_nothing(stack, prices):
    released = threading.Event()
    prices.handler = lambda request: released.wait(90) and price(request)
    chat = Chat(stack, PACED)
    chat.say("iphone 13 screen")
    chat.say("operator")
    released.set()
    assert chat.run()["status"] == "done"
    assert [event["reply"] for event in chat.events("run_finished")] == [None]


def test_a_checkpoint_that_opens_during_a_takeover_is_put_only_on_release(stack):
    chat = Chat(stack, QUOTES)
    chat.say("iphone 13 screen")
    first = chat.run()["checkpoint"]
    chat.route("POST", "/takeover")
    changes = {"changes": {"device.model": "iPhone 13 Pro"}}
    assert stack.http.post(f"/v1/checkpoints/{first['id']}/answer", json=changes).is_success
    second = chat.run()["checkpoint"]
    assert [event["reply"] for event in chat.events("checkpoint")] == [first["text"], None]
    chat.route("POST", "/release")
    assert chat.events("release")[0]["reply"] == second["text"]


def test_a_failed_step_warns_those_after_it_and_shows_in_the_transcript(stack, prices):
    prices.handler = lambda request: Reply(json={}) if request.path == "/car" else price(request)
    chat = Chat(stack, PACED)
    chat.say("iphone 13 screen")
    run = chat.run()
    assert (run["status"], run["steps"]["car"]["status"]) == ("done", "failed")
    assert run["steps"]["budget"]["warnings"] == ["Upstream nodes have errors: car."]

    transcript = stack.http.get(f"/v1/runs/{run['id']}/transcript?step=budget").json()
    said = [message["content"] for message in transcript["messages"]]
    assert said[:2] == ["iphone 13 screen", "One moment."]
    assert {"flight: 1000", "hotel: 560"} <= set(said)
    assert (transcript["error_nodes"], transcript["is_complete"]) == (["car"], False)


def test_a_run_that_cannot_finish_fails_and_the_next_message_retries_it(stack, prices):
    prices.handler = lambda request: Reply(json={}) if request.path == "/hotel" else price(request)
    chat = Chat(stack, PACED)
    chat.say("iphone 13 screen")
    assert chat.run()["status"] == "failed"
    assert chat.sql("SELECT kind FROM elo_dead_letters WHERE dialog = :dialog") == [("step",)]

    prices.handler = price
    chat.say("please retry")
    run = chat.run()
    assert (run["status"], executions(run)["flight"], executions(run)["hotel"]) == ("done", 1, 2)
