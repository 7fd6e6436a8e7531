"""What could not be read never became a turn, and is its customer's data even so."""

import json
from uuid import uuid4

import pytest

from elo.store.database import transaction
from elo.store.upkeep import dead_letters, erasure
from elo.store.upkeep.mentions import Customer

UPDATES = {
    "telegram": lambda who: {"update_id": 70, "message": {"chat": {"type": "private", "id": who}}},
    "whatsapp": lambda who: {"messages": [{"id": "70", "from": str(who), "text": 70}]},
    "vk": lambda who: {"group_id": 70, "object": {"message": {"peer_id": who}}},
    "max": lambda who: f'{{"seq": 70, "recipient": {{"chat_id":{who}}}, "body": {{"text": "cut sh',
    "avito": lambda who: {"payload": {"value": {"chat_id": str(who), "item_id": 70}}},
}


@pytest.mark.parametrize("by_dialog", [False, True])
def test_erasure_takes_a_customers_unreadable_updates_and_no_others(store, by_dialog):
    ours, another = uuid4(), uuid4()
    with transaction() as tx:
        for channel, update in UPDATES.items():
            for tenant, who in ((ours, 70), (ours, 701), (another, 70)):
                letter = {"channel": channel, "update": update(who)}
                dead_letters.add(tx, "message", "unreadable", letter, tenant_id=tenant)

    if by_dialog:
        erased = [erasure.erase_dialog(ours, f"{each}-70") for each in UPDATES]
        assert [each.dead_letters for each in erased] == [1] * 5
    else:
        assert erasure.erase_client(ours, "70").dead_letters == 5
    assert ["701" in str(each.payload) for each in dead_letters.page(ours)] == [True] * 5
    assert len(dead_letters.page(another)) == 5


@pytest.mark.parametrize(
    ("payload", "is_theirs"),
    [
        ({" Client_ID": "ОЛЯ"}, True),
        (json.dumps(json.dumps({"client_id": "Оля"})), True),
        ('b\'{"dialog_id": 70, "text": "cut sh', True),
        ({"item": '{"config": {"message": "call 8 (903) 765-43-21"}}'}, True),
        ({"text": "+79037654321"}, True),
        ({"text": "+79037654321", "client_id": "a friend"}, False),
        ({"text": "+79137654321 or 1903765432100"}, False),
        ({"client_id": "Оля", "tenant_id": str(uuid4())}, False),
        ([str(uuid4()), "70", "another tenant's"], False),
        ({"client_id": "Оля2", "order": 70}, False),
    ],
)
def test_whose_a_letter_is_that_has_no_tenant(payload, is_theirs):
    customer = Customer(uuid4(), ["Оля"], ["70"], ["+79037654321"])
    assert customer.owns(payload, None) == is_theirs
