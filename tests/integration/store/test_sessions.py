"""A pooler shares sessions, so the store sets nothing in one."""

from sqlalchemy import text

from elo.store import database
from elo.store.database import engine, lone_statements, snapshot, transaction
from tests.support.store import sql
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
