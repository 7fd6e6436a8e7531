"""Connections, and transactions that wake workers only once they have committed.

A pooler may give each transaction another session, so nothing may depend on one: no plain SET,
no LISTEN, no lock or cursor that outlasts a transaction.
"""

import logging
import os
import select
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from time import monotonic
from typing import Any, ParamSpec

from psycopg2 import Error, ProgrammingError
from psycopg2.extensions import STATUS_READY, make_dsn
from pydantic_core import to_json
from sqlalchemy import Connection, CursorResult, Engine, Executable, Row, create_engine, event, exc
from sqlalchemy.engine import Dialect, ExceptionContext, make_url

from elo import broker
from elo.settings import UnusableSetting, required, settings
from elo.store import prepared

log = logging.getLogger(__name__)

UNREACHABLE = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
LONGEST_IDLE = "30s"  # inside a transaction
TRUSTED_SECONDS = 1.0  # of a connection's rest in the pool
LONGEST_REST = 30.0  # seconds, after which a spare connection is closed
_PAST_A_LIMIT = "54"  # a class of SQLSTATE codes, such as for a value too long for its index
_MISSHAPEN = (
    "ELO_DATABASE_URL must read postgresql://USER:PASSWORD@HOST:PORT/NAME, "
    "with %40 for an @ in the password."
)

Record = Row[*tuple[Any, ...]]
Arguments = ParamSpec("Arguments")


class NotFound(LookupError):
    def __init__(self, field: str, cause: str) -> None:
        super().__init__(cause)
        self.field = field


def engine() -> Engine:
    return _engine(required(settings().database_url, "ELO_DATABASE_URL"))


@cache
def _engine(url: str) -> Engine:
    _check(url)
    created = create_engine(
        url,
        pool_size=8,
        max_overflow=4,
        pool_use_lifo=True,
        hide_parameters=True,  # they hold customers' words, and errors are logged
        json_serializer=lambda value: to_json(value).decode(),
        connect_args={"connect_timeout": 5, "client_encoding": "utf8"},
    )
    prepared.install(created)
    event.listen(created, "checkin", _note_rest)
    event.listen(created, "checkout", partial(_ping_if_in_doubt, created.dialect))
    event.listen(created, "do_execute", _execute)  # a connection's own events slow every statement
    event.listen(created, "do_executemany", _execute_many)
    event.listen(created, "handle_error", _as_outage)
    return created


def _check(url: str) -> None:
    """In words of our own, since a parser's may quote a part of the password."""
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        raise UnusableSetting(_MISSHAPEN) from None
    if parsed.drivername != "postgresql+psycopg2" or "@" in (parsed.host or ""):
        raise UnusableSetting(_MISSHAPEN)
    for name in parsed.query:
        try:
            make_dsn(f"{name}=''")
        except ProgrammingError:
            cause = f"ELO_DATABASE_URL has the option `{name}`, which PostgreSQL does not know."
            raise UnusableSetting(cause) from None


_resting_since: dict[Any, float] = {}  # by the driver's connection
_resting = threading.Lock()
os.register_at_fork(after_in_child=_resting_since.clear)  # they are the parent's to close


def _note_rest(driver: Any, _entry: object) -> None:
    """Also closes the connections that a burst left behind: each holds 4 MB in the server."""
    with _resting:
        now = monotonic()
        for spare in [each for each, since in _resting_since.items() if now - since > LONGEST_REST]:
            del _resting_since[spare]
            spare.close()
        if driver:
            _resting_since[driver] = now


def _ping_if_in_doubt(dialect: Dialect, driver: Any, *_: object) -> None:
    """Does what `pool_pre_ping` does, but spares a connection that has just served.

    A server that closes one leaves its socket readable, which shows with no round trip.
    """
    with _resting:
        rested = monotonic() - _resting_since.pop(driver, monotonic())
    if driver.closed:
        raise exc.DisconnectionError  # the pool opens another in its place
    try:
        (socket := select.poll()).register(driver.fileno(), select.POLLIN)
        if rested > TRUSTED_SECONDS or socket.poll(0):
            dialect.do_ping(driver)
    except Error as error:
        raise exc.InvalidatePoolError from error


def _execute(cursor: Any, statement: str, parameters: object, context: object) -> bool:
    cursor.execute(_with_idle_limit(cursor, prepared.by_name(statement, context)), parameters)
    return True


def _execute_many(cursor: Any, statement: str, parameters: object, _context: object) -> bool:
    cursor.executemany(_with_idle_limit(cursor, statement), parameters)
    return True


def _with_idle_limit(cursor: Any, statement: str) -> str:
    """A frozen process, or one on a lost machine, would keep its dialogs locked for hours.

    The limit travels with a transaction's first statement, so it costs no round trip.
    """
    if cursor.connection.status == STATUS_READY and not cursor.connection.autocommit:
        return f"SET LOCAL idle_in_transaction_session_timeout = '{LONGEST_IDLE}'; {statement}"
    return statement


def _as_outage(context: ExceptionContext) -> Exception | None:
    """psycopg2 reports some lost connections as poison, and a value past a limit as an outage."""
    if str(getattr(context.original_exception, "pgcode", "")).startswith(_PAST_A_LIMIT):
        return exc.DataError(None, None, context.original_exception)
    if not context.is_disconnect:
        return None
    return exc.OperationalError(None, None, context.original_exception, connection_invalidated=True)


class Transaction:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.afterwards: list[partial[object]] = []

    def execute(
        self, statement: Executable, parameters: Any = None
    ) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, parameters)

    def first(self, statement: Executable, **parameters: object) -> Record | None:
        return self.execute(statement, parameters).first()

    def after_commit(
        self, call: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        """For what goes through Redis, and may be lost there."""
        self.afterwards.append(partial(call, *args, **kwargs))

    def follow_up(self) -> None:
        """Makes the calls that waited for the commit. With no Redis, they are left to the sweep."""
        try:
            for call in self.afterwards if settings().redis_url else ():
                call()
        except broker.UNREACHABLE as error:
            log.warning("Redis is away (%s); the sweep will wake this work", type(error).__name__)


@contextmanager
def transaction() -> Iterator[Transaction]:
    with engine().begin() as connection:
        tx = Transaction(connection)
        yield tx
    tx.follow_up()


@contextmanager
def lone_statements() -> Iterator[Transaction]:
    """Each statement commits by itself, which saves the round trips of BEGIN and COMMIT.

    This sets the driver's own switch. After SQLAlchemy's `isolation_level`, psycopg2 would send two
    session-wide SETs with every later ping.
    """
    with engine().connect() as connection:
        driver: Any = connection.connection.driver_connection
        driver.autocommit = True
        tx = Transaction(connection)
        try:
            yield tx
        finally:
            if not driver.closed:
                driver.autocommit = False
    tx.follow_up()


@contextmanager
def snapshot() -> Iterator[Transaction]:
    """For reading: every query sees the same moment."""
    with engine().connect() as connection:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield Transaction(connection)
