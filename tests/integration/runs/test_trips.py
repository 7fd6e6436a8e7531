"""The travel planner on real workers, through its checkpoints."""

from datetime import UTC, datetime, timedelta

import pytest

from elo.client import Client, EloError
from elo.travel.settings import TravelSettings
from tests.support.dialogs import Chat
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.tenants import TRAVEL
from tests.support.waiting import eventually

TOO_DEAR = "2 adults from Charlotte to Salt Lake City on December 5 for two weeks, $2000"
DOCUMENTS = {
    "trip-summary",
    "checklist",
    "info-sheet",
    "itinerary",
    "budget-tracker",
    "contacts",
    "packing-list",
}
LAST_THREE = ("activities", "itinerary", "documents")


def executions(run):
    return {name: step["executions"] for name, step in run["steps"].items()}


def at_the_budget(stack):
    chat = Chat(stack, TRAVEL)
    chat.say(TOO_DEAR)
    assert chat.run()["checkpoint"]["name"] == "budget"
    return chat


def trip(**changes):
    start = datetime.now(UTC).date() + timedelta(days=60)
    facts = {
        "origin": {"city": "Boston", "country": "US"},
        "destination": {"city": "Lisbon", "country": "PT"},
        "start_date": str(start),
        "end_date": str(start + timedelta(days=6)),
        "travelers": 2,
        "budget": {"amount": 500, "currency": "USD"},
    }
    return {"trip": facts | changes}


@pytest.fixture
def client(stack):
    with Client(stack.url, stack.api_key, TRAVEL) as opened:
        yield opened


def test_musing_at_a_checkpoint_runs_nothing_and_proceed_resumes_once(stack, receiver):
    chat = at_the_budget(stack)
    before = chat.run()
    for text in ("hmm", "what?"):
        assert "1. " in chat.say(text)["reply"]
    assert chat.run() == before

    chat.say("proceed")
    run = chat.run()
    assert run["checkpoint"]["name"] == "suggestions"
    assert executions(run) == executions(before) | {"suggestions": 1}
    eventually(lambda: len(chat.delivered(receiver, "/events")) == 2)
    assert [each.json["data"]["name"] for each in chat.delivered(receiver, "/events")] == [
        "budget",
        "suggestions",
    ]


def test_a_shorter_stay_reruns_only_what_it_touches(stack):
    chat = at_the_budget(stack)
    chat.say("make it five nights")
    run = chat.run()
    assert run["revision"] == 2
    assert [executions(run)[step] for step in ("advisory", "currency", "hotel")] == [1, 1, 2]
    assert run["steps"]["advisory"]["reused"]


def test_a_checkpoint_can_be_answered_in_the_other_language(stack):
    chat = at_the_budget(stack)
    chat.say("давайте сократим поездку")
    checkpoint = chat.run()["checkpoint"]
    assert checkpoint["name"] == "suggestions"
    assert "Погода" in checkpoint["text"]


def test_the_first_answer_to_a_checkpoint_stands(stack, client):
    run = client.run(client.start_run(trip()).id, wait=80)
    client.answer(run.checkpoint.id, "proceed")
    with pytest.raises(EloError, match="no longer open") as refusal:
        client.answer(run.checkpoint.id, "stop")
    assert refusal.value.status == 409
    assert client.run(run.id, wait=80).checkpoint.name == "suggestions"


def test_another_app_can_change_a_fact_and_stop_the_run(stack, client):
    run = client.run(client.start_run(trip()).id, wait=80)
    with pytest.raises(EloError, match=r"needs a new value for trip\.budget"):
        client.answer(run.checkpoint.id, "change_budget")
    client.answer(run.checkpoint.id, changes={"trip.budget": {"amount": 600, "currency": "USD"}})
    run = client.run(run.id, wait=80)
    assert (run.steps["flight"].executions, run.steps["budget"].executions) == (1, 2)
    assert client.answer(run.checkpoint.id, "stop").status == "cancelled"


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"travelers": 0}, "travelers"),
        ({"end_date": "2020-01-01"}, "end_date"),
        ({"budget": None}, "budget"),
        ({"start_date": "soon"}, "start_date"),
        ({"pets": 1}, "pets"),
    ],
)
def test_an_impossible_trip_is_refused_by_field(client, changes, field):
    with pytest.raises(EloError, match=rf"input\.trip\.{field}: "):
        client.start_run(trip(**changes))


def test_a_blocked_run_says_why_and_a_new_destination_revives_it(stack):
    chat = Chat(stack, TRAVEL)
    chat.say("2 adults from Boston to Kabul on December 5 for one week, $9000")
    run = chat.run()
    assert (run["status"], executions(run)["flight"]) == ("blocked", 0)
    assert "Level 4" in chat.events("run_finished")[0]["reply"]
    chat.say("then let's go to Lisbon")
    assert chat.run()["status"] == "waiting"


def test_reducing_the_scope_does_not_fetch_the_weather_again(new_stack):
    today = datetime.now(UTC).date()
    days = [str(today + timedelta(days=offset)) for offset in range(16)]
    daily = {"temperature_2m_max": [21] * 16, "temperature_2m_min": [11] * 16}
    forecast = Reply(json={"daily": {"time": days, "precipitation_sum": [0] * 16, **daily}})
    with HttpStub(in_turn(forecast)) as weather, HttpStub(in_turn(Reply(503))) as others:
        urls = [f"ELO_{name.upper()}" for name in TravelSettings.model_fields if "url" in name]
        live = dict.fromkeys(urls, others.url) | {"ELO_OPEN_METEO_URL": weather.url}
        stack = new_stack(live | {"ELO_LIVE_DATA": "1"})
        with Client(stack.url, stack.api_key, TRAVEL) as client:
            run = client.start_run(trip(start_date=days[2], end_date=days[12]))
            client.answer(client.run(run.id, wait=80).checkpoint.id, "reduce_scope")
            steps = client.run(run.id, wait=80).steps

    assert (steps["destination"].executions, len(weather.requests)) == (2, 1)
    assert steps["advisory"].warnings  # its provider failed, and the run went on


def test_a_waiting_run_holds_no_worker_and_outlives_the_workers_and_redis(
    celery_setup, celery_stack
):
    chat = at_the_budget(celery_stack)
    chat.say("1")
    waiting = chat.run()
    assert waiting["checkpoint"]["name"] == "suggestions"
    eventually(lambda: not celery_stack.redis.hlen("unacked"))

    celery_setup.worker.kill()
    celery_stack.wipe_redis()
    chat.sql("UPDATE elo_runs SET wake_at = now() - interval '1 day' WHERE dialog = :dialog")
    celery_setup.worker.restart()
    chat.say("hmm")
    assert chat.run() == waiting
    assert [executions(waiting)[step] for step in LAST_THREE] == [0, 0, 0]

    chat.say("proceed")
    run = chat.run()
    assert (run["status"], set(executions(run).values())) == ("done", {1})
    finished = celery_stack.sql("SELECT step FROM elo_step_results ORDER BY finished_at")
    assert tuple(step for (step,) in finished[-3:]) == LAST_THREE
    assert {document["name"] for document in run["documents"]} >= DOCUMENTS
