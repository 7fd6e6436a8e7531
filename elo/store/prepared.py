"""Prepared statements, which psycopg2 lacks. Planning is most of PostgreSQL's work for a turn.

They live in a session, so a connection through a pooler sends each statement whole.
"""

import re
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, Executable, event
from sqlalchemy.pool import ConnectionPoolEntry

Statement = TypeVar("Statement", bound=Executable)

_PREPARED = "elo_prepared"  # marks a statement, and keys the set of those that a connection has
_PARAMETER = re.compile(r"%\((\w+)\)s")


def prepared(statement: Statement) -> Statement:
    """Marks a statement that turns often run, and whose best plan is the same for any values."""
    return statement.execution_options(**{_PREPARED: True})


def install(engine: Engine) -> None:
    event.listen(engine, "connect", _note_own_session)


def _note_own_session(driver: Any, entry: ConnectionPoolEntry) -> None:
    """A pooler greets its client with a made-up process id, since no one process will serve it."""
    with driver, driver.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        if cursor.fetchone() == (driver.info.backend_pid,):
            entry.info[_PREPARED] = set()


def by_name(statement: str, context: Any) -> str:
    """Returns what to send for a statement: its name, if it is marked and the session is ours."""
    connection: Connection = context.root_connection
    is_marked = _PREPARED in context.execution_options
    if not is_marked or (known := connection.info.get(_PREPARED)) is None:
        return statement
    prepare, execute = _forms_of(statement)
    if execute not in known:
        connection.exec_driver_sql(prepare)
        known.add(execute)
    return execute


class _Forms(NamedTuple):
    prepare: str
    execute: str


@cache
def _forms_of(statement: str) -> _Forms:
    name = f"elo_{sha256(statement.encode()).hexdigest()[:16]}"
    parameters = list(dict.fromkeys(_PARAMETER.findall(statement)))
    numbered = _PARAMETER.sub(lambda found: f"${parameters.index(found[1]) + 1}", statement)
    values = ", ".join(f"%({each})s" for each in parameters)
    return _Forms(f"PREPARE {name} AS {numbered}", f"EXECUTE {name}({values})")
