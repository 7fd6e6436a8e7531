"""What turns cost on real workers, and what they leave behind in Redis."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.dialogs import Chat
from tests.support.model import ModelStub, by_name
from tests.support.stack import Stack
from tests.support.tenants import REPAIR, TRAVEL, copy_of_config
from tests.support.waiting import eventually

IPHONE = {"device": {"brand": "Apple", "model": "iPhone 13"}}
GARAGE = "00000000-0000-4000-8000-000000000003"


@pytest.fixture(scope="module")
def model():
    with ModelStub(by_name(IPHONE)) as stub:
        yield stub


@pytest.fixture(scope="module")
def stack(servers, model, tmp_path_factory):
    edits = [
        ("tenants/repair.yaml", "vertical:", "batch: true\nvertical:"),
        ("tenants/travel.yaml", "vertical:", "daily_cap: {calls: 0}\nvertical:"),
    ]
    config = copy_of_config(tmp_path_factory.mktemp("config"), edits)
    with Stack(servers, model.environment | {"ELO_EXTRACTION": "model"}, config=config) as started:
        yield started


def usage_of(stack, tenant):
    return stack.http.get("/v1/usage", params={"tenant_id": tenant}).json()


def test_a_batched_turn_is_one_call_and_every_call_is_charged_to_its_tenant(stack, model):
    chat = Chat(stack)
    assert chat.say("an iPhone 13")["context"] == IPHONE
    model.answer = by_name({"question": {"value": True, "quote": "?"}})
    chat.say("what if it breaks again?")
    job = {"tenant_id": REPAIR, "type": "llm_generation", "config": {"message": "Say hello."}}
    assert stack.http.post("/v1/jobs", json=job, params={"wait": 60}).status_code == 200

    assert [call.name for call in model.calls] == ["batch", "batch", "commands", None]
    first, second = (turn["usage"] for turn in chat.read()["turns"])
    assert first == {"calls": 1, "prompt_tokens": 100, "completion_tokens": 10, "cost": 0.001}
    assert second["calls"] == 2
    total = {"calls": 4, "prompt_tokens": 400, "completion_tokens": 40, "cost": 0.004}
    eventually(lambda: usage_of(stack, REPAIR)["total"] == total)
    assert usage_of(stack, GARAGE)["days"] == {}


def test_a_capped_tenants_turn_is_read_by_rules_and_flagged(stack, model):
    calls = len(model.calls)
    output = Chat(stack, TRAVEL).say("from Boston to Lisbon")
    assert "Lisbon" in str(output["context"])
    assert not output["integrity"]["is_complete"]
    assert len(model.calls) == calls
    assert usage_of(stack, TRAVEL)["is_capped"]


def test_a_hundred_turns_leave_no_subscription_and_no_lasting_key(stack, model):
    def subscriptions():
        database = stack.redis.connection_pool.connection_kwargs["db"]
        ours = [client for client in stack.redis.client_list() if int(client["db"]) == database]
        return sum(int(client["sub"]) + int(client["psub"]) for client in ours)

    def lasting_keys():
        return {key for key in stack.redis.scan_iter(count=1000) if stack.redis.ttl(key) == -1}

    def talk(number):
        chat = Chat(stack, GARAGE if number == 0 else REPAIR)  # one of them is not batched
        for turn in range(9):
            chat.send(f"message {number}.{turn}")
        return chat.say("the last one")["seq"]

    baseline, keys = subscriptions(), lasting_keys()
    with ThreadPoolExecutor(10) as customers:
        assert sum(customers.map(talk, range(10))) == 100

    def is_tidy():
        assert subscriptions() <= baseline
        assert not lasting_keys() - keys
        return True

    eventually(is_tidy, timeout=20)
