"""Statements that every turn runs: compiled once in a process, and planned once in a connection.

Compiling, binding and planning such a statement cost more than running it, and psycopg2 does not
prepare any by itself.
"""

from collections.abc import MutableMapping
from functools import cached_property
from hashlib import sha256
from typing import Any

import psycopg2
from psycopg2.extensions import AsIs
from psycopg2.extras import NamedTupleCursor
from pydantic_core import to_json
from sqlalchemy import ClauseElement, Connection, exc
from sqlalchemy.dialects.postgresql.psycopg2 import PGDialect_psycopg2

_DIALECT = PGDialect_psycopg2(  # type: ignore[no-untyped-call]
    json_serializer=lambda value: to_json(value).decode()
)


def allow_unless_pooled(driver: Any, info: MutableMapping[str, Any]) -> None:
    """A pooler such as PgBouncer changes the session under us. It also makes up its process id."""
    with driver.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        info["prepared"] = set() if cursor.fetchone()[0] == driver.get_backend_pid() else None


class Prepared:
    """`columns` are those that an INSERT or an UPDATE is given values for."""

    def __init__(self, statement: ClauseElement, *columns: str) -> None:
        compiled: Any = statement.compile(dialect=_DIALECT, column_keys=list(columns))
        binds = {name: bind for bind, name in compiled.bind_names.items()}
        self._sql = str(compiled)
        self._name = f"elo_{sha256(repr((self._sql, compiled.params)).encode()).hexdigest()[:16]}"
        # Written into the statement, since a partial index is of no use to a parameter.
        self._constants = {name: bind.value for name, bind in binds.items() if not bind.required}
        self._encoders = {
            name: bind.type.dialect_impl(_DIALECT).bind_processor(_DIALECT)
            for name, bind in binds.items()
            if bind.required
        }

    def first(self, connection: Connection, given: dict[str, Any]) -> Any:
        """The first row as a named tuple, or None. Fails as SQLAlchemy would."""
        values = {
            name: encode(given[name]) if encode else given[name]
            for name, encode in self._encoders.items()
        }
        driver: Any = connection.connection.dbapi_connection
        try:
            with driver.cursor(cursor_factory=NamedTupleCursor) as cursor:
                self._run(cursor, connection.info["prepared"], values)
                return cursor.fetchone() if cursor.description else None
        except psycopg2.Error as error:
            if driver.closed:
                connection.invalidate()
                raise exc.OperationalError(None, None, error) from error
            raise exc.DBAPIError.instance(self._sql, None, error, psycopg2.Error) from error

    def _run(self, cursor: Any, prepared: set[str] | None, values: dict[str, Any]) -> None:
        if prepared is None:
            cursor.execute(self._sql, self._constants | values)
            return
        if self._name not in prepared:
            numbered = {name: AsIs(f"${number}") for number, name in enumerate(values, 1)}
            cursor.execute(f"PREPARE {self._name} AS {self._sql}", self._constants | numbered)
            prepared.add(self._name)
        cursor.execute(self._call, values)

    @cached_property
    def _call(self) -> str:
        return f"EXECUTE {self._name} ({', '.join(f'%({name})s' for name in self._encoders)})"
