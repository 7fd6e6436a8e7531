"""Storing turns, and the connections that it takes."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from uuid import UUID, uuid4

import psycopg2
import pytest
from sqlalchemy import text

from elo.domain.dialog.inbound import Inbound
from elo.services.turns import accept as accepting
from elo.store import catalog, database
from tests.support import tenants
from tests.support.store import sql
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("store")


def accept(dialog, trace_id=None, tenant=tenants.REPAIR):
    message = Inbound(tenant_id=tenant, dialog_id=dialog, trace_id=trace_id, text="hello")
    return accepting.accept(catalog.tenants.get(UUID(tenant)), message)


def test_a_connection_lost_during_a_statement_is_an_outage():
    with pytest.raises(database.UNREACHABLE):
        sql("SELECT pg_terminate_backend(pg_backend_pid())")
    assert sql("SELECT 12") == 12


def test_a_connection_that_the_server_closed_a_moment_ago_is_replaced(servers):
    database.engine().dispose()
    pid = sql("SELECT pg_backend_pid()")
    with closing(psycopg2.connect(servers.postgres.url())) as other:
        other.cursor().execute("SELECT pg_terminate_backend(%s, 30000)", [pid])
    assert sql("SELECT 12") == 12


def test_twins_that_wait_for_the_same_dialog_are_one_turn_and_take_one_seq(servers):
    dialog, twin = str(uuid4()), str(uuid4())
    accept(dialog)
    log = servers.postgres.child.log
    earlier = len(log.read_text())
    with ThreadPoolExecutor(3) as senders:
        with database.transaction() as holder:  # so that none of them sees another's turn
            holder.execute(text("SELECT FROM elo_t_dialogs FOR UPDATE"))
            sent = [senders.submit(accept, dialog, twin) for _ in range(3)]
            eventually(lambda: sql("SELECT count(*) FROM pg_locks WHERE NOT granted") >= 3)
        assert [each.result().seq for each in sent] == [2, 2, 2]
    assert accept(dialog).seq == 3
    # An outside server would log the failed statement, with the customer's words.
    assert "duplicate key" not in log.read_text()[earlier:]


def test_a_repeat_under_another_dialog_makes_no_dialog():
    first = accept(str(uuid4()))
    assert accept("another", first.trace_id) == first
    assert not sql("SELECT count(*) FROM elo_t_dialogs WHERE dialog_id = 'another'")
