"""The producer here knows redis-py and the keys, and nothing of elo."""

import json
import threading
from uuid import uuid4

import pytest
from sqlalchemy import text

from tests.support.http import HttpStub
from tests.support.model import failure
from tests.support.waiting import eventually

PENDING = "elo:tasks:pending"


class Producer:
    def __init__(self, redis):
        self.redis, self.trace = redis, f"trace_{uuid4().hex}"
        self.keys = [f"elo:{kind}:{self.trace}" for kind in ("results", "counter", "status")]
        self.begin()

    def begin(self):
        self.redis.delete(self.keys[0])
        self.redis.set(self.keys[1], 0, ex=300)
        self.redis.set(self.keys[2], "pending", ex=300)

    def push(self, task_id, total=1, **changes):
        task = {
            "task_id": task_id,
            "trace_id": self.trace,
            "task_type": "llm_extraction",
            "config": {
                "model": "qwen/qwen3-4b:free",
                "message": "Привет, у меня iPhone",
                "system_prompt": "Extract greeting from message...",
                "output_schema": {"value": "boolean"},
                "temperature": 0.1,
                "max_tokens": 200,
            },
            "meta": {"code": "greeting", "level": "global", "total_tasks": total},
            "callback": dict(
                zip(["result_key", "counter_key", "status_key"], self.keys, strict=True)
            ),
        }
        self.redis.lpush(PENDING, json.dumps(task | changes))

    def state(self):
        """The number of results, the counter and the status, at one instant."""
        results, counter, status = self.keys
        pushed, count, said = self.redis.pipeline().llen(results).get(counter).get(status).execute()
        return pushed, int(count or 0), said and said.decode()

    def results(self):
        eventually(lambda: self.state()[2] == "complete")
        return [json.loads(item) for item in self.redis.lrange(self.keys[0], 0, -1)]


@pytest.fixture
def producer(stack):
    return Producer(stack.redis)


def in_hand(stack):
    return stack.redis.keys("elo:tasks:moving:*")


def moved(stack):
    eventually(lambda: not stack.redis.llen(PENDING) and not in_hand(stack))


def settled(stack):
    moved(stack)
    eventually(lambda: not stack.sql("SELECT 1 FROM elo_jobs WHERE source = 'list'"))


def letters_about(stack, words):
    query = "SELECT * FROM elo_dead_letters WHERE kind = 'job' AND strpos(payload, :words) > 0"
    return stack.sql(query, words=words)


def test_sixteen_example_tasks_get_sixteen_results_and_complete(stack, producer, model):
    for number in range(16):
        producer.push(f"extract_greeting_{number}", total=16)
    results = producer.results()
    assert producer.state() == (16, 16, "complete")
    assert {each.pop("task_id") for each in results} == {f"extract_greeting_{n}" for n in range(16)}
    assert all(isinstance(each.pop("duration_ms"), int) for each in results)
    answer = {"code": "greeting", "level": "global", "result": {"value": True}, "error": None}
    assert results == [answer] * 16
    asked = {(c.model, c.text, c.body["temperature"], c.body["max_tokens"]) for c in model.calls}
    assert asked == {("qwen/qwen3-4b:free", "Привет, у меня iPhone", 0.1, 200)}
    lifetimes = [stack.redis.ttl(key) for key in stack.redis.keys(f"*{producer.trace}")]
    assert all(0 < seconds <= 300 for seconds in lifetimes)


def test_a_repeat_is_done_and_counted_once_and_complete_waits_for_the_last(stack, producer, model):
    for _ in range(3):
        producer.push("a", total=2)
    settled(stack)
    producer.push("a", total=2)
    settled(stack)
    assert (producer.state(), len(model.calls)) == ((1, 1, "pending"), 1)
    producer.push("b", total=2)
    assert [each["task_id"] for each in producer.results()] == ["a", "b"]


@pytest.mark.parametrize("ending", ["expired", "reset"])
def test_the_same_ids_get_a_fresh_answer_in_a_new_round(stack, producer, model, ending):
    model.says({"value": True}, {"value": False})
    producer.push("a")
    producer.results()
    if ending == "expired":
        for key in stack.redis.keys(f"*{producer.trace}"):
            stack.redis.expire(key, 0)
    else:
        producer.begin()
    producer.push("a")
    assert [each["result"] for each in producer.results()] == [{"value": False}]


def test_a_new_request_under_the_ids_of_an_unfinished_one_replaces_it(stack, producer, model):
    released = threading.Event()
    model.answer = lambda call: released.wait(60) and call.text
    for count, message in enumerate(["old", "new"], 1):
        producer.push("a", task_type="llm_generation", config={"message": message})
        model.wait_for(count)
    released.set()
    assert [each["result"] for each in producer.results()] == [{"text": "new"}]


def test_a_failed_job_is_counted_with_its_error_and_kept(stack, producer, model, server):
    model.says(failure(400))
    with HttpStub() as forbidden:
        producer.push("model", 5)
        producer.push("type", 5, task_type="fax")
        producer.push("config", 5, config={})
        producer.push("host", 5, task_type="http_request", config={"url": forbidden.url})
        producer.push("fine", 5, task_type="webhook_call", config={"webhook_url": server.url})
        errors = {each["task_id"]: each["error"] for each in producer.results()}
    assert "400" in errors["model"]
    assert errors["type"].startswith("task_type: must be one of")
    assert errors["config"] == "config.message: Field required"
    assert errors["host"] == f"127.0.0.1:{forbidden.port} is not in ELO_ALLOWED_HOSTS"
    assert (errors["fine"], forbidden.requests) == (None, [])
    assert len(letters_about(stack, producer.trace)) == 4


def test_malformed_items_become_dead_letters_and_stall_nothing(stack, producer, model):
    mark = uuid4().hex
    items = [b"\xff\0%s", b'"%s"', b'{"task_id": "%s"}', b"[" * 5000 + b"%s"]
    items = [item % mark.encode() for item in items]
    stack.redis.lpush(PENDING, *items)
    producer.push("stray", callback={"result_key": f"sessions:{mark}"})
    producer.push("fine")
    assert [each["task_id"] for each in producer.results()] == ["fine"]
    moved(stack)
    letters = letters_about(stack, mark)
    kept = {json.loads(each.payload)["item"].encode(errors="surrogateescape") for each in letters}
    assert len(kept) == 5
    assert kept > set(items)
    assert any(each.reason.startswith("callback.result_key: must be") for each in letters)
    assert not stack.redis.exists(f"sessions:{mark}")


def test_a_key_of_the_wrong_type_leaves_all_three_untouched(stack, producer, model):
    stack.redis.set(producer.keys[0], "not a list", ex=300)
    producer.push("a")
    (letter,) = eventually(lambda: letters_about(stack, producer.trace))
    assert "must hold a list" in letter.reason
    assert stack.redis.mget(producer.keys) == [b"not a list", b"0", b"pending"]


def test_items_in_the_hands_of_killed_movers_are_not_lost(stack, producer, model):
    with stack.connection() as holding_up_inserts:
        holding_up_inserts.execute(text("LOCK TABLE elo_jobs IN SHARE MODE"))
        for number in range(4):
            producer.push(number, total=4)
        eventually(lambda: len(in_hand(stack)) == 2)
        stack.kill("lists.1")
        stack.kill("lists.2")
    stack.redis.zadd("elo:tasks:movers", dict.fromkeys(in_hand(stack), 0))  # their silence is up
    stack.start("lists.1")
    stack.start("lists.2")
    assert sorted(each["task_id"] for each in producer.results()) == [0, 1, 2, 3]
    settled(stack)
    assert (producer.state(), len(model.calls)) == ((4, 4, "complete"), 4)


def test_a_mover_outlives_a_lost_database_connection(stack, producer, model):
    with stack.connection() as holding_up_inserts:
        holding_up_inserts.execute(text("LOCK TABLE elo_jobs IN SHARE MODE"))
        producer.push("a")
        cut = (
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event_type = 'Lock' "
            "AND datname = current_database() AND query LIKE '%WHERE elo_jobs.key%'"
        )
        eventually(lambda: stack.sql(cut))
    assert [each["error"] for each in producer.results()] == [None]
    assert letters_about(stack, producer.trace) == []


def test_an_idle_mover_blocks_on_the_list_and_ends_cleanly_on_sigterm(stack):
    def blocked():
        database = str(stack.redis.client_info()["db"])
        clients = [each for each in stack.redis.client_list() if each["db"] == database]
        return sum(each["cmd"] == "blmove" and "b" in each["flags"] for each in clients)

    eventually(lambda: blocked() >= 2)
    stack.stop("lists.2")
    exit_code = stack.process("lists.2").exit_code
    stack.start("lists.2")
    assert exit_code == 0
