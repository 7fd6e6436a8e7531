"""Connections, and transactions that wake workers only once they have committed."""

import json
import logging
import select
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from time import monotonic
from typing import Any

import psycopg2
from sqlalchemy import Connection, CursorResult, Engine, Executable, Row, create_engine, event, exc
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.pool import ConnectionPoolEntry

from elo import broker
from elo.settings import required, settings
from elo.store.prepared import Prepared, allow_unless_pooled

log = logging.getLogger(__name__)

UNREACHABLE = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
LONGEST_IDLE = "30s"  # inside a transaction
TRUSTED_SECONDS = 5.0  # after so long, a firewall may have dropped a connection in silence

Record = Row[*tuple[Any, ...]]


class NotFound(LookupError):
    def __init__(self, field: str, cause: str) -> None:
        super().__init__(cause)
        self.field = field


def engine() -> Engine:
    return _engine(required(settings().database_url, "ELO_DATABASE_URL"))


@cache
def _engine(url: str) -> Engine:
    created = create_engine(
        url,
        pool_size=8,
        max_overflow=4,
        hide_parameters=True,  # they hold customers' words, and errors are logged
        json_serializer=partial(json.dumps, ensure_ascii=False),
        connect_args={"connect_timeout": 5, "client_encoding": "utf8"},
    )
    event.listen(created, "connect", _set_up)
    event.listen(created, "checkout", _check_unless_just_used)
    event.listen(created, "handle_error", _as_outage)
    return created


def _set_up(connection: DBAPIConnection, record: ConnectionPoolEntry) -> None:
    allow_unless_pooled(connection, record.info)
    # A frozen process, or one on a lost machine, would keep its dialogs locked for hours.
    connection.cursor().execute(f"SET idle_in_transaction_session_timeout = '{LONGEST_IDLE}'")
    connection.commit()


def _check_unless_just_used(connection: Any, record: ConnectionPoolEntry, _proxy: object) -> None:
    """SQLAlchemy's `pool_pre_ping`, without its round trip on a busy connection.

    A server that hangs up says so, and an idle connection has nothing else to read.
    """
    last_used, record.info["used"] = record.info.get("used", monotonic()), monotonic()
    if monotonic() - last_used > TRUSTED_SECONDS or _has_news(connection):
        try:
            engine().dialect.do_ping(connection)
        except psycopg2.Error as error:
            raise exc.InvalidatePoolError from error


def _has_news(connection: Any) -> bool:
    socket = select.poll()
    socket.register(connection, select.POLLIN)
    return bool(socket.poll(0))


def _as_outage(context: ExceptionContext) -> Exception | None:
    """psycopg2 reports some lost connections as other errors, which would pass for poison."""
    if not context.is_disconnect:
        return None
    return exc.OperationalError(None, None, context.original_exception, connection_invalidated=True)


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.signals: list[Callable[[], object]] = []

    def execute(
        self, statement: Executable, parameters: Any = None
    ) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, parameters)

    def first(self, statement: Executable, **parameters: object) -> Record | None:
        return self.execute(statement, parameters).first()

    def run(self, statement: Prepared, **parameters: object) -> Any:
        return statement.first(self.connection, parameters)

    def wake(self, task: str, *arguments: object, priority: int | None = None) -> None:
        self.signals.append(partial(broker.send, task, *arguments, priority=priority))

    def announce(self, channel: str, news: bytes) -> None:
        self.signals.append(lambda: broker.redis().publish(channel, news))


@contextmanager
def transaction() -> Iterator[Transaction]:
    with engine().begin() as connection:
        tx = Transaction(connection)
        yield tx
    try:
        for signal in tx.signals:
            signal()
    except broker.UNREACHABLE as error:
        log.warning("Redis is away (%s); the sweep will wake this work", type(error).__name__)


def run(statement: Prepared, **parameters: object) -> Any:
    """A statement that is a transaction in itself: one round trip instead of three."""
    with engine().connect() as connection:
        driver: Any = connection.connection.dbapi_connection
        driver.autocommit = True
        try:
            return statement.first(connection, parameters)
        finally:
            if not driver.closed:
                driver.autocommit = False


@contextmanager
def snapshot() -> Iterator[Transaction]:
    """For reading: every query sees the same moment."""
    with engine().connect().execution_options(isolation_level="REPEATABLE READ") as connection:
        yield Transaction(connection)
