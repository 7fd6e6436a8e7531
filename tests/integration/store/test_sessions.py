"""A pooler shares sessions, so the store sets nothing in one."""

from sqlalchemy import text

from elo.store.database import engine, lone_statements, snapshot, transaction
from tests.support.store import sql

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
