"""An update that could not be read never became a turn, and is its customer's data even so."""

from uuid import uuid4

import pytest

from elo.store.database import transaction
from elo.store.upkeep import dead_letters, erasure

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
        assert [erasure.erase_dialog(ours, f"{each}-70") for each in UPDATES] == [(0, 1)] * 5
    else:
        assert erasure.erase_client(ours, "70") == (0, 5)
    assert ["701" in str(each.payload) for each in dead_letters.page(ours)] == [True] * 5
    assert len(dead_letters.page(another)) == 5
