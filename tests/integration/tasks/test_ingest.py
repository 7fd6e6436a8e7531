"""`elo.ingest` stores tasks in the order of their queue, loses none, and gives a receipt."""

import json
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from celery import Celery
from kombu import Connection
from sqlalchemy import text

from tests.support.dialogs import Chat
from tests.support.stack import Stack
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def stack(servers):
    """Two couriers, and nothing that would process the turns."""
    with Stack(servers, processes={"courier": 2}) as started:
        yield started


@pytest.fixture
def producer(stack):
    with Celery(broker=stack.redis_url, backend=stack.redis_url, set_as_current=False) as app:
        yield app


def send(app, chat, words, **options):
    return app.send_task("elo.ingest", [chat.ids | {"text": words}], queue="elo.turns", **options)


def stored(chat):
    query = """SELECT message ->> 'text' FROM elo_turns JOIN elo_t_dialogs d ON d.id = dialog
        WHERE dialog_id = :id ORDER BY seq"""
    return [words for (words,) in chat.stack.sql(query, id=chat.id)]


def test_tasks_sent_back_to_back_are_stored_in_order(stack, producer):
    chat, words = Chat(stack), [str(number) for number in range(80)]
    receipts = [send(producer, chat, each) for each in words]
    assert {receipt.get(timeout=60) for receipt in receipts} == {"stored"}
    assert stored(chat) == words


def test_a_task_in_the_hands_of_a_killed_worker_is_stored_and_keeps_its_place(stack):
    chat = Chat(stack)
    with stack.connection() as connection:
        connection.execute(text("LOCK TABLE elo_turns"))
        for words in "abc":
            send(stack.celery, chat, words)
        eventually(lambda: stack.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
        for name in ("courier.1", "courier.2"):
            stack.kill(name)
    stack.start("courier.1")
    eventually(lambda: stored(chat) == ["a", "b", "c"])


def test_a_producer_that_waits_survives_a_wipe(stack, producer):
    chat, task_id = Chat(stack), str(uuid4())
    with stack.connection() as connection:
        connection.execute(text("LOCK TABLE elo_turns"))
        send(stack.celery, Chat(stack), "ahead of it")
        lost = send(producer, chat, "hello", task_id=task_id)
        stack.wipe_redis()
    assert send(producer, Chat(stack), "after it").get(timeout=60) == "stored"
    assert (lost.ready(), stored(chat)) == (False, [])
    assert send(producer, chat, "hello", task_id=task_id).get(timeout=60) == "stored"
    assert stored(chat) == ["hello"]


def test_a_refusal_reaches_the_producer_and_is_kept_once(stack, producer):
    chat = Chat(stack, str(uuid4()))
    with pytest.raises(ValueError, match="tenant_id: there is no tenant"):
        send(producer, chat, "hello").get(timeout=60)
    letters = "SELECT count(*) FROM elo_dead_letters WHERE payload LIKE :like"
    assert stack.sql(letters, like=f"%{chat.id}%") == [(1,)]


def test_plain_kombu_gets_a_receipt_too(stack, producer):
    chat, task_id = Chat(stack), str(uuid4())
    task = {"task": "elo.ingest", "id": task_id, "args": [chat.ids | {"text": "hello"}]}
    with Connection(stack.redis_url) as connection:
        connection.Producer().publish(task, routing_key="elo.turns")
    assert producer.AsyncResult(task_id).get(timeout=60) == "stored"


def test_celerys_options_hold(stack, producer):
    chat = Chat(stack)
    send(producer, chat, "expired", expires=datetime.now(UTC) - timedelta(seconds=1))
    delayed = send(producer, chat, "delayed", countdown=2)
    assert delayed.get(timeout=60) == "stored"
    send(producer, chat, "compressed", compression="gzip", expires=600).get(timeout=60)
    send(producer, chat, "of low priority", priority=9).get(timeout=60)
    assert stored(chat) == ["delayed", "compressed", "of low priority"]


@pytest.mark.parametrize(
    "send_wrongly",
    [
        lambda stack, body: stack.redis.lpush("elo.turns", json.dumps(body)),
        lambda stack, body: stack.redis.lpush("elo.turns", b"\xff" + body["text"].encode()),
        lambda stack, body: stack.celery.send_task("elo.injest", [body], queue="elo.turns"),
        lambda stack, body: stack.celery.send_task(
            "elo.ingest", [body], queue="elo.turns", serializer="pickle"
        ),
    ],
)
def test_what_is_no_task_of_ours_is_kept_and_holds_nothing_up(stack, producer, send_wrongly):
    send_wrongly(stack, {"text": (word := uuid4().hex)})
    assert send(producer, Chat(stack), "hello").get(timeout=60) == "stored"
    letters = "SELECT count(*) FROM elo_dead_letters WHERE payload LIKE :like"
    assert stack.sql(letters, like=f"%{word}%") == [(1,)]
