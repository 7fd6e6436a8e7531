"""Erasing a dialog while one of its deliveries ends."""

from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest
from sqlalchemy import text

from elo.channels.errors import ChannelError
from elo.services.deliveries import sending
from elo.store import dialogs
from elo.store.catalog import tenants
from elo.store.database import transaction
from elo.store.dialogs import delivery_states, outbox
from tests.support.store import sql
from tests.support.tenants import REPAIR
from tests.support.waiting import eventually

BLOCKED = (
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


@pytest.mark.parametrize(
    ("is_sent", "erased_first"), [(True, "elo_deliveries"), (False, "elo_delivery_states")]
)
def test_neither_waits_for_the_other_for_ever(store, monkeypatch, is_sent, erased_first):
    with transaction() as tx:
        dialog = dialogs.find_or_begin(tx, tenants.get(UUID(REPAIR)), "erased")
        event = outbox.keep_event(tx, dialog.id, "nudge", "Still there?", {})
        outbox.add(tx, dialog, "webhook", "nowhere", {}, "key")
        delivery_states.begin(tx, "key", dialog.id, ("event", event), None)

    def send(_delivery):
        eraser.execute(text("SELECT FROM elo_t_dialogs FOR UPDATE"))
        eraser.execute(text(f"DELETE FROM {erased_first}"))
        if not is_sent:
            raise ChannelError("the receiver is away", "retry")

    monkeypatch.setattr(sending, "send", send)
    with ThreadPoolExecutor(1) as courier:
        with transaction() as eraser:
            ended = courier.submit(sending.empty_outbox, dialog.id, "webhook")
            eventually(lambda: sql(BLOCKED))
            eraser.execute(text("DELETE FROM elo_t_dialogs"))
        ended.result()
    assert sql("SELECT count(*) FROM elo_delivery_states") == 0
