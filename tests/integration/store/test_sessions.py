"""A pooler shares sessions, so the store sets nothing in one."""

import pytest
from sqlalchemy import Integer, bindparam, cast, exc, select, text

from elo.services.turns import attempts
from elo.services.turns.accept import accept_unattended
from elo.store import database
from elo.store.database import engine, lone_statements, snapshot, transaction
from elo.store.prepared import prepared
from tests.support.store import sql
from tests.support.tenants import REPAIR
from tests.support.waiting import eventually

SETTINGS = "SELECT current_setting('transaction_isolation'), pg_current_xact_id()::text"


def test_each_kind_of_access_gets_its_isolation_and_sends_no_lasting_set(store, servers):
    sql(f"ALTER DATABASE {sql('SELECT current_database()')} SET log_statement = 'all'")
    engine().dispose()
    log, seen = servers.postgres.child.log, []
    earlier = log.stat().st_size
    for access in (lone_statements, snapshot, transaction, lone_statements):
        with access() as tx:
            (level, first), (_, second) = (tx.execute(text(SETTINGS)).one() for _ in range(2))
        seen.append((level, first == second))
    alone, committed = ("read committed", False), ("read committed", True)
    assert seen == [alone, ("repeatable read", True), committed, alone]
    logged = log.read_bytes()[earlier:].decode()
    assert "pg_current_xact_id" in logged
    assert "SET default_" not in logged


def test_a_statement_is_prepared_once_for_a_connection_even_if_it_first_fails(store):
    share = prepared(select(12 // cast(bindparam("among"), Integer)))
    engine().dispose()
    with pytest.raises(exc.DataError, match="division by zero"), transaction() as tx:
        tx.first(share, among=0)
    for access, among in ((transaction, 3), (lone_statements, 4)):
        with access() as tx:
            assert tx.first(share, among=among) == (12 // among,)
    assert sql("SELECT generic_plans + custom_plans FROM pg_prepared_statements") >= 2
    assert sql("SELECT count(*) FROM pg_prepared_statements") == 1
    engine().dispose()
    with transaction() as tx:
        assert tx.first(share, among=6) == (2,)


def test_a_claim_leaves_later_commits_waiting_for_the_disk(store):
    accept_unattended({"tenant_id": REPAIR, "dialog_id": "claimed", "text": "hello"}, None)
    assert attempts.begin(sql("SELECT id FROM elo_t_dialogs WHERE dialog_id = 'claimed'"))
    assert sql("SHOW synchronous_commit") == "on"


def test_connections_that_a_burst_left_are_closed_and_the_next_burst_gets_new_ones(
    store, monkeypatch
):
    def burst():
        with transaction() as one, transaction() as two, transaction() as three:
            return {
                tx.execute(text("SELECT pg_backend_pid()")).scalar() for tx in (one, two, three)
            }

    first, living = burst(), "SELECT count(*) FROM pg_stat_activity WHERE pid = ANY(:pids)"
    assert burst() == first
    with monkeypatch.context() as patch:
        patch.setattr(database, "LONGEST_REST", 0)
        eventually(lambda: sql(living, pids=list(first)) == 1)
    assert len(burst() - first) == 2
