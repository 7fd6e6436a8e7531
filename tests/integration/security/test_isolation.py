"""Limits, and that one tenant's trouble is not another's."""

import os
import signal
import socket
import threading
from contextlib import closing, contextmanager
from uuid import uuid4

import psycopg2
import pytest

from tests.integration.security.world import BACKLOG, QUIET, SHOP, drop_fillers, fill
from tests.support.dialogs import Chat
from tests.support.http import Reply
from tests.support.tenants import REPAIR, TRAVEL
from tests.support.waiting import eventually

NEVER = "now() + interval '1d'"
THREADS, SHARE = 64, 28


@pytest.fixture(autouse=True)
def _no_fillers_left(stack):
    yield
    drop_fillers(stack)


@contextmanager
def paused(stack, name):
    os.kill(stack.process(name).pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(stack.process(name).pid, signal.SIGCONT)


def deliveries(stack, tenant_id, count):
    """Each goes to the URL that its tenant has now, not to the one in its row."""
    values = "'webhook', 'an old URL', dialog_id, json_build_object('dialog_id', dialog_id)"
    columns = "channel, address, idempotency_key, payload"
    fill(stack, tenant_id, count, "elo_deliveries", columns, values)


def test_a_hanging_receiver_holds_up_neither_the_sweep_nor_another_tenant(stack, own):
    def waiting(tenant_id):
        return stack.sql("SELECT FROM elo_deliveries WHERE tenant_id = :t", t=tenant_id)

    answering, hung = threading.Event(), 200  # three times the worker's threads
    own.handler = lambda _request: answering.wait(90) and Reply()
    try:
        deliveries(stack, SHOP, hung)
        own.wait_for(10)
        deliveries(stack, QUIET, 1)  # only the sweep can find it
        eventually(lambda: not waiting(QUIET))
        assert len(own.requests) < hung / 2
    finally:
        answering.set()
    eventually(lambda: not waiting(SHOP))
    assert len({request.json["dialog_id"] for request in own.requests}) == hung


def test_a_tenant_that_writes_last_overtakes_anothers_flood(stack):
    flood, chat = 300, Chat(stack, REPAIR)
    with paused(stack, "all"):
        for number in range(flood):
            message = {"tenant_id": QUIET, "dialog_id": f"filler {number % 250}", "text": "hello"}
            assert stack.http.post("/elo-core-ingest", json=message).status_code == 202
        chat.send("iphone 13")
    finished_at = chat.settled(1)["turns"][0]["finished_at"]
    ((overtaken,),) = stack.sql(
        "SELECT count(*) FROM elo_turns WHERE tenant_id = :quiet"
        " AND (finished_at IS NULL OR finished_at > :then)",
        quiet=QUIET,
        then=finished_at,
    )
    assert overtaken > flood / 2
    done = "SELECT FROM elo_turns WHERE tenant_id = :quiet AND finished_at > :then"
    eventually(lambda: stack.sql(done, quiet=QUIET, then=finished_at))  # the flood moves too


def test_jobs_that_hang_take_half_of_the_threads_and_all_end(stack, own):
    def submit(tenant_id, path, wait=0):
        job = {"tenant_id": tenant_id, "type": "http_request", "config": {"url": own.url + path}}
        job["config"]["timeout"] = 25
        return stack.http.post(f"/v1/jobs?wait={wait}", json=job).json()

    def hung():
        return [request for request in own.requests if request.path == "/hang"]

    answering = threading.Event()
    own.handler = lambda request: (request.path != "/hang" or answering.wait(90)) and Reply()
    try:
        ids = [submit(SHOP, "/hang")["id"] for _ in range(THREADS + 6)]
        eventually(lambda: len(hung()) >= SHARE)
        assert submit(QUIET, "/quick", wait=60)["status"] == "done"
        running = "SELECT FROM elo_jobs WHERE tenant_id = :shop AND status = 'running'"
        assert len(stack.sql(running, shop=SHOP)) <= SHARE
    finally:
        answering.set()
    for job in ids:
        assert stack.http.get(f"/v1/jobs/{job}?wait=60").json()["status"] == "done"


@contextmanager
def database_away(stack):
    name = stack.sql("SELECT current_database()")[0][0]
    with closing(psycopg2.connect(stack.servers.postgres.url())) as other:
        other.autocommit, run = True, other.cursor().execute
        run(f'ALTER DATABASE "{name}" ALLOW_CONNECTIONS false')
        try:
            run(
                "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = %s",
                [name],
            )
            yield
        finally:
            run(f'ALTER DATABASE "{name}" ALLOW_CONNECTIONS true')


def test_tasks_keep_their_order_through_an_outage(stack):
    chat = Chat(stack, QUIET)
    with database_away(stack):
        for second in "01234567":
            message = chat.ids | {"text": second}
            stack.celery.send_task("elo.ingest", [message], queue="elo.turns")
        eventually(lambda: "Cannot store tasks" in stack.logs("all"))
    turns = sorted(chat.settled(8)["turns"], key=lambda turn: turn["finished_at"])
    assert "".join(turn["text"] for turn in turns) == "01234567"


def test_a_full_backlog_refuses_only_new_messages_over_http_of_that_tenant(stack):
    chat, trace_id = Chat(stack, SHOP), str(uuid4())
    chat.say("hello", trace_id=trace_id)
    columns, values = "seq, trace_id, message, wake_at", f"1, dialog_id, '{{}}', {NEVER}"
    fill(stack, SHOP, BACKLOG, "elo_turns", columns, values)

    # The web process counts again once it has filled a small part of the room that it last saw.
    answers = (chat.send("more") for _ in range(BACKLOG // 10))
    refusal = next(answer for answer in answers if answer.status_code != 202)
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (429, "5")
    assert "ELO_MAX_BACKLOG" in refusal.json()["errors"][0]["cause"]

    stored = len(chat.read()["turns"])
    assert chat.send("hello", trace_id=trace_id).json()["seq"] == 1
    assert Chat(stack, QUIET).send("hello").status_code == 202
    stack.celery.send_task("elo.ingest", [chat.ids | {"text": "queued"}], queue="elo.turns")
    last = chat.settled(stored + 1)["turns"][-1]
    assert (last["text"], last["seq"]) == ("queued", stored + 1)

    drop_fillers(stack)
    assert chat.send("again").status_code == 202


def test_a_full_backlog_of_jobs_refuses_new_ones(stack, own):
    values = f"gen_random_uuid(), 'api', '', {NEVER}"
    fill(stack, SHOP, BACKLOG, "elo_jobs", "id, source, digest, wake_at", values)
    job = {"tenant_id": SHOP, "type": "http_request", "config": {"url": own.url}}
    assert 429 in (stack.http.post("/v1/jobs", json=job).status_code for _ in range(BACKLOG // 10))


def test_the_rate_is_limited_by_tenant_and_neither_it_nor_ingest_needs_redis(new_stack):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        no_redis = {"ELO_REDIS_URL": f"redis://127.0.0.1:{deaf.getsockname()[1]}"}
        stack = new_stack(no_redis | {"ELO_MAX_RATE": "1"}, processes={"web": 1})
        key = stack.elo("keys", "create", "repair").stdout.strip()
        chat = Chat(stack, REPAIR)
        assert chat.send("hello").status_code == 202
        for headers in ({}, {"Authorization": f"Bearer {key}"}):
            answers = (chat.route(headers=headers) for _ in range(100))
            refusal = next(answer for answer in answers if answer.status_code != 200)
            assert (refusal.status_code, refusal.headers["Retry-After"]) == (429, "1")
        assert Chat(stack, TRAVEL).send("hello").status_code == 202
