import json
from uuid import uuid4

import pytest

from elo.client import Client, EloError
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.tenants import REPAIR, TRAVEL
from tests.support.waiting import eventually

SHOP = "00000000-0000-4000-8000-0000000000aa"


@pytest.fixture
def client(stack):
    with Client(stack.url, stack.api_key, REPAIR) as opened:
        yield opened


def redrive_letters_of(stack, name):
    for letter in stack.sql(
        "SELECT id FROM elo_dead_letters WHERE strpos(payload, :name) > 0", name=name
    ):
        assert stack.elo("dead-letters", "replay", str(letter.id)).returncode == 0


def test_a_client_submits_a_job_and_waits_for_its_result(client, model):
    schema = {"type": "object", "properties": {"value": {"type": "boolean"}}}
    config = {"model": "chosen", "message": "Hello", "output_schema": schema}
    job = client.job(client.submit_job("llm_extraction", config).id, wait=60)
    assert (job.status, job.result, job.error) == ("done", {"value": True}, None)
    assert [call.model for call in model.calls] == ["chosen"]


def test_a_repeated_key_is_the_same_job_within_one_tenant(stack, client, server):
    def submit(caller, path=""):
        config = {"url": server.url + path}
        return caller.submit_job("http_request", config, idempotency_key=key, wait=60)

    key = uuid4()
    first = submit(client)
    assert submit(client) == first
    assert first.result == {"status": 200, "body": {"ok": True}}
    assert len(server.requests) == 1
    with pytest.raises(EloError, match="idempotency_key") as refused:
        submit(client, "/other")
    assert refused.value.status == 409
    with Client(stack.url, stack.api_key, TRAVEL) as other:
        assert submit(other).id != first.id


def test_a_tenants_key_sees_only_its_own_jobs(stack, client, model):
    key = stack.elo("keys", "create", "travel").stdout.strip()
    theirs = client.submit_job("llm_generation", {"message": "Hi"}, wait=60)
    with Client(stack.url, key, TRAVEL) as travel, Client(stack.url, key, REPAIR) as posing:
        assert travel.submit_job("llm_generation", {"message": "Hi"}, wait=60).status == "done"
        with pytest.raises(EloError, match="no such job"):
            travel.job(theirs.id)
        with pytest.raises(EloError, match="another tenant"):
            posing.submit_job("llm_generation", {"message": "Hi"})


def test_a_bad_job_is_refused_at_once(stack, client):
    with HttpStub() as forbidden, pytest.raises(EloError) as refused:
        client.submit_job("webhook_call", {"webhook_url": forbidden.url})
    cause = f"config.webhook_url: 127.0.0.1:{forbidden.port} is not in ELO_ALLOWED_HOSTS"
    assert (refused.value.status, str(refused.value)) == (422, cause)
    with pytest.raises(EloError, match=r"config\.message: Field required"):
        client.submit_job("llm_generation", {})
    assert stack.http.get(f"/v1/jobs/{uuid4()}").status_code == 404


def test_an_outage_is_retried_under_the_same_idempotency_key(client, server):
    server.handler = in_turn(Reply(503), Reply(json={}))
    job = client.submit_job("http_request", {"url": server.url}, wait=60)
    assert (job.status, job.error) == ("done", None)
    assert [each.headers["Idempotency-Key"] for each in server.requests] == [job.id] * 2


def test_a_failed_job_is_replayed_from_its_letter_even_once_its_row_is_gone(stack, client, server):
    server.handler = in_turn(Reply(400), Reply(400), Reply(json={}))
    old, kept = (
        client.submit_job("http_request", {"url": server.url, "body": body}, wait=60)
        for body in ("old", "kept")
    )
    assert (old.status, old.error) == ("failed", "the server answered 400")
    stack.sql("DELETE FROM elo_jobs WHERE id = :id", id=old.id)
    for job in (old, kept):
        redrive_letters_of(stack, job.id)
    assert [client.job(job.id, wait=60).status for job in (old, kept)] == ["done", "done"]
    again = {each.json: each.headers["Idempotency-Key"] for each in server.requests[2:]}
    assert again == {"old": old.id, "kept": kept.id}


def test_letters_from_the_redis_list_are_replayed_to_its_keys(stack, server):
    server.handler = in_turn(Reply(400), Reply(json={}))
    trace = uuid4().hex
    for task_id, config in enumerate([{"url": server.url}, {}]):
        task = {"task_id": task_id, "trace_id": trace, "task_type": "http_request"}
        task |= {"config": config, "meta": {"total_tasks": 2}}
        stack.redis.lpush("elo:tasks:pending", json.dumps(task))

    def errors():
        eventually(lambda: stack.redis.get(f"elo:status:{trace}") == b"complete")
        results = map(json.loads, stack.redis.lrange(f"elo:results:{trace}", 0, -1))
        return {each["task_id"]: each["error"] for each in results}

    assert errors() == {0: "the server answered 400", 1: "config.url: Field required"}
    stack.redis.delete(*stack.redis.keys(f"*{trace}"))
    redrive_letters_of(stack, trace)
    assert errors() == {0: None, 1: "config.url: Field required"}


def test_a_stages_actions_run_report_to_the_dialog_and_go_with_it(stack, model, server, receiver):
    model.says("A summary.")
    dialog_id = str(uuid4())
    with Client(stack.url, stack.api_key, SHOP) as shop:
        for _ in range(2):
            shop.ask(dialog_id, "Hello", trace_id=dialog_id)
        eventually(lambda: len(shop.dialog(dialog_id).events) == 3)
        events = shop.dialog(dialog_id).events
    assert {(each.event, each.data["status"]) for each in events} == {("job_finished", "done")}
    assert {"text": "A summary."} in [each.data["result"] for each in events]
    assert sorted(each.path for each in server.requests) == ["/a", "/b"]
    assert [each.json for each in server.requests if each.body] == [{"shop": "Corner Shop"}]
    prompt = [message["content"] for message in model.calls[0].body["messages"]]
    assert prompt == ["Hello", "Thank you.", "Sum it up."]

    def delivered():
        posted = [each.json for each in receiver.requests if each.path == "/events"]
        return [event for event in posted if event["dialog_id"] == dialog_id]

    eventually(lambda: len(delivered()) == 3)
    its_jobs = "SELECT FROM elo_jobs WHERE id::text = ANY(:ids)"
    ids = [each.data["id"] for each in events]
    assert len(stack.sql(its_jobs, ids=ids)) == 3
    stack.sql("DELETE FROM elo_t_dialogs WHERE dialog_id = :id", id=dialog_id)
    assert stack.sql(its_jobs, ids=ids) == []


def test_a_killed_worker_and_a_wiped_redis_lose_no_accepted_job(stack, client, server):
    server.handler = in_turn(Reply(delay=600), Reply(json={}))
    config = {"url": server.url, "timeout": 25}
    running = client.submit_job("http_request", config)
    server.wait_for(1)
    stack.kill("all")
    waiting, poison = (client.submit_job("http_request", config) for _ in range(2))
    trace = uuid4().hex
    for task_id, kind in enumerate(["http_request", "fax"]):
        task = {"task_id": task_id, "trace_id": trace, "task_type": kind, "config": config}
        stack.redis.lpush("elo:tasks:pending", json.dumps(task | {"meta": {"total_tasks": 2}}))
    eventually(lambda: len(stack.sql("SELECT 1 FROM elo_jobs WHERE source = 'list'")) == 2)
    stack.wipe_redis()
    stack.sql("UPDATE elo_jobs SET tries = 8 WHERE id = :id", id=poison.id)
    stack.sql("UPDATE elo_jobs SET lease_until = now(), wake_at = now()")  # time passes
    stack.start("all")
    assert [client.job(job.id, wait=60).status for job in (running, waiting)] == ["done", "done"]
    assert client.job(poison.id, wait=60).error == "8 attempts did not finish"
    eventually(lambda: stack.redis.get(f"elo:status:{trace}") == b"complete")
    keys = [each.headers["Idempotency-Key"] for each in server.requests]
    assert (keys.count(running.id), keys.count(waiting.id), len(keys)) == (2, 1, 4)
