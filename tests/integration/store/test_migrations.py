"""The migrations keep every row, and end at the tables that the code describes."""

import itertools
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import MetaData, insert, select, text
from sqlalchemy.dialects.postgresql import Range

from elo.settings import settings
from elo.store import database, schema
from tests.support.model import settings_from

BOOKKEEPING = "elo_alembic_version"
SCRIPTS = ScriptDirectory.from_config(schema.alembic_config())

# Alembic's own comparison is blind to check constraints and to an index's condition.
DESCRIPTION = """
SELECT tablename::text, indexdef FROM pg_indexes WHERE schemaname = 'public'
UNION SELECT conrelid::regclass::text, conname || ' ' || pg_get_constraintdef(oid)
    FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype <> 'n'
UNION SELECT table_name, concat_ws(' ', column_name, udt_name, character_maximum_length,
    is_nullable, column_default, is_identity)
    FROM information_schema.columns WHERE table_schema = 'public'
"""


@pytest.fixture
def engine(servers):
    with settings_from({"ELO_DATABASE_URL": servers.new_database()}):
        yield database.engine()
        database.engine().dispose()


def tables_in(connection):
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != BOOKKEEPING)
    return found


def sample(column, number):
    moment = datetime(2030, 1, 1, tzinfo=UTC) + timedelta(days=number)
    samples = {
        "TEXT": f"слово {number}",
        "JSON": {"words": ["слово", number]},
        "JSONB": {"words": ["слово", number]},
        "ARRAY": [f"слово {number}"],
        "UUID": uuid4(),
        "BOOLEAN": True,
        "TIMESTAMP": moment,
        "DATE": moment.date(),
        "INTERVAL": timedelta(minutes=number),
        "TSTZRANGE": Range(moment, moment + timedelta(hours=1)),
        "BYTEA": b"\0\xff",
    }
    return samples.get(type(column.type).__name__, number)


def add_a_row_to_each_table(connection, numbers):
    """Reads the tables from the database, so that a new migration needs nothing here."""
    rows = {}
    for table in tables_in(connection).sorted_tables:
        values = {c.name: sample(c, next(numbers)) for c in table.c if c.server_default is None}
        for key in table.foreign_keys:
            values[key.parent.name] = rows[key.column.table.name][key.column.name]
        added = connection.execute(insert(table).values(values).returning(table))
        rows[table.name] = added.one()._asdict()
    return rows.items()


def test_rows_written_at_every_revision_are_whole_at_the_head(engine):
    written, numbers = [], itertools.count(1)
    for script in reversed(list(SCRIPTS.walk_revisions())):
        schema.upgrade(script.revision)
        with engine.begin() as connection:
            written += add_a_row_to_each_table(connection, numbers)

    assert {name for name, _ in written} == schema.metadata().tables.keys()
    with engine.begin() as connection:
        tables = tables_in(connection).tables
        for name, row in written:
            row.pop("telegram_chat", None)  # it became `bound_chat`
            kept = connection.execute(select(*tables[name].c[tuple(row)]))
            assert row in [each._asdict() for each in kept], name


def test_the_migrations_and_the_tables_agree(engine):
    def description(connection):
        return {row for row in connection.execute(text(DESCRIPTION)) if row[0] != BOOKKEEPING}

    with engine.connect() as connection:  # never committed
        connection.execute(text("CREATE EXTENSION btree_gist"))
        connection.execute(text(SCRIPTS.get_revision("0014").module.WORDS))
        schema.metadata().create_all(connection)
        described = description(connection)
    schema.upgrade()
    with engine.connect() as connection:
        assert description(connection) == described
    assert any("WHERE" in line for _, line in described)
    assert any("CHECK" in line for _, line in described)


def test_there_is_one_head_and_files_are_named_by_their_numbers():
    assert len(SCRIPTS.get_heads()) == 1
    assert schema.revisions() == sorted(schema.revisions())
    assert all(f"/{script.revision}_" in script.path for script in SCRIPTS.walk_revisions())


@pytest.mark.parametrize(("events_url", "not_sent"), [(None, 1), ("http://127.0.0.1:9", 0)])
def test_an_upgrade_keeps_who_waits_and_what_was_unsent(engine, monkeypatch, events_url, not_sent):
    schema.upgrade("0018")
    with engine.begin() as connection:
        connection.exec_driver_sql("""
            INSERT INTO elo_t_dialogs (tenant_id, dialog_id, mode)
            SELECT gen_random_uuid(), unnest(ARRAY['unanswered', 'answered']), 'operator';
            INSERT INTO elo_events (dialog, event, data)
            SELECT id, 'handoff', '{}' FROM elo_t_dialogs;
            INSERT INTO elo_events (dialog, event, reply, data)
            SELECT id, 'operator_reply', 'Hi', '{}' FROM elo_t_dialogs WHERE dialog_id = 'answered'
        """)
    monkeypatch.setattr(settings(), "events_url", events_url)
    schema.upgrade()
    with engine.begin() as connection:
        waiting = "SELECT dialog_id, timer_at FROM elo_t_dialogs WHERE handed_off_at IS NOT NULL"
        assert connection.execute(text(waiting)).all() == [("unanswered", None)]
        states = connection.execute(text("SELECT status FROM elo_delivery_states")).scalars()
        assert list(states) == ["not_sent"] * not_sent
