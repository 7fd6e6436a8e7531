"""Prepared statements, their connections, and a message stored by a single one."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace
from uuid import UUID, uuid4

import psycopg2
import pytest
from sqlalchemy import Integer, bindparam, exc, func, literal, select, text

from elo import broker
from elo.domain.dialog.inbound import Inbound
from elo.store import catalog, database
from elo.store.dialogs import intake
from elo.store.prepared import Prepared, allow_unless_pooled
from tests.support import tenants
from tests.support.store import sql
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("store")

SHARE = Prepared(select(literal(12) // bindparam("among", type_=Integer), literal("100%")))
PREPARED = text("SELECT count(*) FROM pg_prepared_statements")


def accept(dialog, trace_id=None, tenant=tenants.REPAIR):
    message = Inbound(tenant_id=tenant, dialog_id=dialog, trace_id=trace_id, text="hello")
    return intake.accept(catalog.tenants.get(UUID(tenant)), message)[1]


def test_a_statement_is_prepared_once_and_outlives_a_failed_transaction():
    database.engine().dispose()
    with pytest.raises(exc.DataError), database.transaction() as tx:
        tx.run(SHARE, among=0)
    assert [tuple(database.run(SHARE, among=n)) for n in (3, 4)] == [(4, "100%"), (3, "100%")]
    with database.transaction() as tx:
        assert tx.execute(PREPARED).scalar() == 1


def test_nothing_is_prepared_behind_a_pooler():
    database.engine().dispose()
    with database.transaction() as tx:
        driver = tx.connection.connection.dbapi_connection
        pooled = SimpleNamespace(cursor=driver.cursor, get_backend_pid=lambda: -1)
        allow_unless_pooled(pooled, tx.connection.info)
        assert tuple(tx.run(SHARE, among=3)) == (4, "100%")
        assert tx.execute(PREPARED).scalar() == 0
    assert accept("behind a pooler").seq == 1
    database.engine().dispose()


def test_a_connection_is_transactional_again_after_a_lone_statement_even_one_that_failed():
    database.engine().dispose()
    with pytest.raises(exc.DataError):
        database.run(SHARE, among=0)
    with pytest.raises(InterruptedError), database.transaction() as tx:
        tx.execute(text("CREATE TABLE undone ()"))
        raise InterruptedError
    assert sql("SELECT to_regclass('undone')") is None


def test_a_connection_lost_during_a_statement_is_an_outage():
    suicide = Prepared(select(func.pg_terminate_backend(func.pg_backend_pid()), bindparam("any")))
    with pytest.raises(database.UNREACHABLE):
        database.run(suicide, any="")
    assert database.run(SHARE, among=1)[0] == 12


def test_a_connection_that_the_server_closed_a_moment_ago_is_replaced(servers):
    database.engine().dispose()
    pid = sql("SELECT pg_backend_pid()")
    with closing(psycopg2.connect(servers.postgres.url())) as other:
        other.cursor().execute("SELECT pg_terminate_backend(%s, 30000)", [pid])
    assert database.run(SHARE, among=1)[0] == 12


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


def test_only_turns_past_a_tenants_flood_mark_go_last_in_line():
    broker.redis().flushdb()
    for number in range(intake.FLOOD + 2):
        accept(f"flood {number}", tenant=tenants.TRAVEL)
    assert broker.redis().llen(broker.Queue.TURNS) == intake.FLOOD
    assert broker.length_of(broker.Queue.TURNS) == intake.FLOOD + 2
