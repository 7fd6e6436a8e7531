"""The way to a model, in this process, with real Redis and PostgreSQL."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from uuid import uuid4

import pytest

from elo import broker, llm
from elo.domain.facts.entities import Message, Usage
from elo.extraction import extract
from elo.llm import breaker, gateway, limits
from elo.net.outbound import LastingError
from elo.store import database, schema
from elo.store.upkeep import usage
from tests.support.http import HttpStub, Reply, in_turn
from tests.support.model import ModelStub, by_name, failure, settings_from
from tests.support.tenants import MONDAY, repair_with
from tests.support.waiting import eventually

HELLO = [{"role": "user", "content": "hello"}]
IPHONE = {"device": {"brand": "Apple", "model": "iPhone 13"}}


@pytest.fixture(scope="module")
def urls(servers):
    urls = {"ELO_DATABASE_URL": servers.new_database(), "ELO_REDIS_URL": servers.new_redis()}
    with settings_from(urls):
        schema.upgrade()
        engine = database.engine()
    yield urls
    engine.dispose()


@pytest.fixture
def model(urls):
    broker.redis.cache_clear()
    breaker.breaker_of.cache_clear()
    with ModelStub(by_name(IPHONE)) as stub, settings_from(urls | stub.environment):
        broker.redis().flushdb()
        yield stub
        usage.meter.save()
        broker.redis().close()
    broker.redis.cache_clear()


@pytest.fixture
def configure(model):
    with ExitStack() as changes:
        yield lambda **values: changes.enter_context(
            settings_from({f"ELO_LLM_{name.upper()}": str(each) for name, each in values.items()})
        )


@pytest.fixture
def tenant():
    return repair_with(id=uuid4())


def device_in(tenant, text, mode="model", **seen):
    message = Message(**{"text": text, "sent_at": MONDAY, "language": "en"} | seen)
    complete = partial(gateway.complete_or_recall, tenant, message)
    return extract(tenant.context_types["device"], message, mode, complete)


def fail(times, name="answer"):
    for _ in range(times):
        with pytest.raises(llm.ModelError):
            gateway.complete(None, HELLO, name=name)


def test_a_repeated_extraction_is_free(model, tenant):
    first, second = device_in(tenant, "iPhone 13"), device_in(tenant, "iPhone 13")
    assert second.found == first.found != {}
    assert (first.usage.calls, second.usage.calls, len(model.calls)) == (1, 0, 1)


@pytest.mark.parametrize(
    "change",
    [
        {"text": "iPhone 13!"},
        {"sent_at": MONDAY.replace(day=5)},
        {"question": "Which phone?"},
        {"asked": ("device.model",)},
        {"context": {"device": {"brand": "Samsung"}}},
        {"id": uuid4()},
        {"model": "another"},
        {"overrides": {"device": {"prompt": "Find the tablet."}}},
    ],
    ids=lambda change: next(iter(change)),
)
def test_the_cache_misses_when_anything_that_the_model_sees_differs(model, tenant, change):
    device_in(tenant, "iPhone 13")
    if change.keys() <= Message.model_fields.keys():
        device_in(tenant, **{"text": "iPhone 13"} | change)
    else:
        device_in(repair_with(**{"id": tenant.id} | change), "iPhone 13")
    assert len(model.calls) == 2


@pytest.mark.parametrize("bad", [failure(400), "not JSON"])
def test_a_failure_is_not_cached(model, tenant, bad):
    model.says(bad, IPHONE["device"])
    assert device_in(tenant, "iPhone 13").error
    assert device_in(tenant, "iPhone 13").found


def test_calls_made_side_by_side_are_all_remembered(model, tenant):
    message, together = (
        Message(text="iPhone 13", sent_at=MONDAY, language="en"),
        threading.Barrier(17),
    )
    complete = partial(gateway.complete_or_recall, tenant, message)
    model.answer = lambda _: {"order": together.wait(30)}
    read = partial(extract, message=message, mode="model", complete=complete)
    with ThreadPoolExecutor(17) as members:
        first = list(members.map(read, tenant.context_types.values()))
        again = list(members.map(read, tenant.context_types.values()))
    assert [each.usage.calls for each in first + again] == [1] * 17 + [0] * 17


def test_the_cache_can_be_turned_off(model, configure, tenant):
    configure(cache_seconds=0)
    device_in(tenant, "iPhone 13")
    device_in(tenant, "iPhone 13")
    assert len(model.calls) == 2


def test_auto_sends_the_model_a_fact_that_the_rules_miss(model, tenant):
    text = "my phone is a Zorbex Q7"
    model.says({"brand": "Zorbex", "model": "Q7", "quote": "Zorbex Q7"})
    assert not device_in(tenant, text, "rules").found
    found = device_in(tenant, text, "auto").found
    assert (found["brand"].value, found["brand"].by) == ("Zorbex", "model")


def test_the_fallback_answers_when_the_model_is_down_and_both_are_counted(model, configure):
    configure(fallback_model="spare")
    model.answer = lambda call: "hi" if call.model == "spare" else failure(404)
    said = gateway.complete(None, HELLO)
    assert (said.text, said.usage.calls) == ("hi", 2)


def test_a_model_that_hangs_leaves_the_fallback_time(model, configure):
    configure(fallback_model="spare", timeout=3)
    over = threading.Event()
    model.answer = lambda call: (call.model == "spare" or over.wait(30)) and call.model
    assert gateway.complete(None, HELLO).text == "spare"
    over.set()


def test_a_bad_request_is_not_sent_to_the_fallback(model, configure):
    configure(fallback_model="spare")
    model.says(failure(400))
    fail(1)
    assert [call.model for call in model.calls] == ["stub-model"]


def test_a_dead_service_is_left_alone_and_rules_take_over(model, tenant, monkeypatch, caplog):
    monkeypatch.setattr(breaker, "TRIAL_EVERY", 600)
    model.says(failure(402))
    fail(3, "one"), fail(3, "another")
    model.requests.clear()
    outcome = device_in(tenant, "iPhone 13")
    assert not model.calls
    assert outcome.found["model"].by == "rule"
    assert outcome.error.startswith("calls are paused") and "no credit" in outcome.error
    [logged] = [each for each in caplog.records if each.name == breaker.__name__]
    assert "no credit" in logged.fields["cause"]


def test_a_trial_that_hangs_holds_nobody_and_its_late_answer_closes_the_breaker(model, monkeypatch):
    monkeypatch.setattr(breaker, "TRIAL_EVERY", 600)
    monkeypatch.setattr(breaker, "TRIAL_PATIENCE", 0.05)
    model.says(failure(402))
    fail(breaker.FAULTS_TO_OPEN)
    recovered = threading.Event()
    model.answer = lambda _: recovered.wait(30) and "hi"
    with pytest.raises(llm.TurnedAway):
        gateway.complete(None, HELLO)
    recovered.set()

    def is_served():
        try:
            return gateway.complete(None, HELLO).text == "hi"
        except llm.TurnedAway:
            return False

    eventually(is_served)


def test_every_call_of_the_first_message_after_a_recovery_is_served(model, monkeypatch):
    monkeypatch.setattr(breaker, "TRIAL_PATIENCE", 30)
    model.says(failure(402))
    fail(breaker.FAULTS_TO_OPEN)
    model.says("hi")
    with ThreadPoolExecutor(8) as members:
        said = members.map(lambda _: gateway.complete(None, HELLO).text, range(8))
    assert list(said) == ["hi"] * 8


@pytest.mark.parametrize("code", [400, 404])
def test_one_context_types_failures_do_not_shut_out_the_others(model, tenant, monkeypatch, code):
    monkeypatch.setattr(breaker, "TRIAL_EVERY", 600)
    model.answer = by_name(IPHONE | {"answer": failure(code)})
    for _ in range(2 * breaker.FAULTS_TO_OPEN):
        with pytest.raises(llm.ModelError):
            gateway.complete(None, HELLO, schema={"type": "object"})
    assert device_in(tenant, "iPhone 13").found["model"].by == "model"


def test_no_more_calls_run_at_once_than_the_limit_and_all_are_served(model, configure):
    configure(concurrency=3)
    running, seen, three = [], [], threading.Barrier(3)

    def answer(call):
        running.append(call)
        three.wait(30)
        seen.append(len(running))
        running.pop()
        return "hi"

    model.answer = answer
    with ThreadPoolExecutor(3) as callers, ThreadPoolExecutor(6) as others:
        for pool in (callers, others, others):
            said = [pool.submit(gateway.complete, None, HELLO) for _ in range(3)]
    assert [each.result().text for each in said] == ["hi"] * 3
    assert (len(seen), max(seen)) == (9, 3)


HOLD_A_SLOT = """
import time
from elo.llm import limits
with limits.slot("stub-model", time.monotonic() + 3):
    print(flush=True)
    time.sleep(60)
"""


def test_a_killed_workers_slot_is_waited_for_inside_the_deadline_and_comes_back(model, configure):
    configure(concurrency=1)
    model.says("hi")
    with subprocess.Popen([sys.executable, "-c", HOLD_A_SLOT], stdout=subprocess.PIPE) as worker:
        worker.stdout.readline()
        worker.kill()
    with pytest.raises(llm.TurnedAway, match="ELO_LLM_CONCURRENCY"):
        gateway.complete(None, HELLO, timeout=0.1)
    assert gateway.complete(None, HELLO, model="another", timeout=5).text == "hi"
    assert gateway.complete(None, HELLO).text == "hi"


def test_the_rate_counts_retries_and_turns_away_what_it_cannot_fit(model, configure):
    configure(rate=2)
    model.says(failure(503, retry_after="0"), "hi")
    gateway.complete(None, HELLO)
    with pytest.raises(llm.TurnedAway, match="ELO_LLM_RATE"):
        gateway.complete(None, HELLO)
    assert len(model.calls) == 2
    assert all(broker.redis().ttl(key) > 0 for key in broker.redis().scan_iter())


def test_a_call_waits_for_the_rate_when_there_is_time(model, configure, monkeypatch):
    configure(rate=1)
    monkeypatch.setattr(limits, "RATE_WINDOW", 0.2)
    model.says("hi")
    assert [gateway.complete(None, HELLO).text for _ in range(3)] == ["hi"] * 3


@pytest.mark.parametrize("cap", [{"calls": 2}, {"tokens": 200}, {"cost": 0.002}])
def test_past_its_daily_cap_a_tenant_is_read_by_rules(model, tenant, cap):
    capped = repair_with(id=uuid4(), daily_cap=cap)
    device_in(capped, "an iPhone 13")
    usage.meter.save()
    assert not device_in(capped, "the iPhone 13").error
    outcome = device_in(capped, "my iPhone 13")
    assert outcome.found["model"].by == "rule"
    assert outcome.error == "the tenant's daily cap is reached"
    assert not device_in(tenant, "my iPhone 13").error


def test_a_transcription_is_a_call_within_the_daily_cap(model):
    capped = repair_with(id=uuid4(), daily_cap={"calls": 2})
    hear = partial(gateway.transcribe, capped, b"sound", "ogg", "audio/ogg", 30)
    device_in(capped, "an iPhone 13")
    with (
        HttpStub(in_turn(Reply(json={"text": "hi"}))) as ears,
        settings_from({"ELO_SPEECH_BASE_URL": ears.url}),
    ):
        assert hear() == "hi"
        with pytest.raises(LastingError, match="daily cap"):
            hear()
    assert len(ears.requests) == 1


def test_usage_that_could_not_be_saved_is_saved_next_time(model, tenant):
    meter, spent = usage.Meter(), Usage(calls=1, cost=0.25)
    meter.add(tenant, spent)
    missing = database.engine().url.set(database="missing").render_as_string(hide_password=False)
    with settings_from({"ELO_DATABASE_URL": missing}), pytest.raises(database.UNREACHABLE):
        meter.save()
    for _ in range(2):
        meter.add(tenant, spent)
        meter.save()
    today = usage.today_for(tenant)
    assert usage.by_day(tenant.id, today) == {today: Usage(calls=3, cost=0.75)}
