"""What happens in dialogs. The invariants that a constraint can hold are held by one."""

from datetime import datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    CheckConstraint,
    Column,
    ColumnElement,
    DateTime,
    ForeignKey,
    FromClause,
    Identity,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    Uuid,
    func,
    literal_column,
    text,
)
from sqlalchemy.dialects.postgresql import JSONB

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pkey",
        "fk": "%(table_name)s_%(column_0_name)s_fkey",
        "uq": "%(table_name)s_%(column_0_N_name)s_key",
        "ix": "%(table_name)s_%(column_0_N_name)s_idx",
        "ck": "%(table_name)s_%(constraint_name)s_check",
    }
)


def serial() -> Column[int]:
    return Column("id", BigInteger, Identity(), primary_key=True)


def tenant_id() -> Column[Any]:
    return Column("tenant_id", Uuid, nullable=False)


def of_dialog(*, nullable: bool = False) -> Column[int]:
    return Column("dialog", ForeignKey("elo_t_dialogs.id", ondelete="CASCADE"), nullable=nullable)


def moment(name: str, *, now: bool = False) -> Column[datetime]:
    default = func.now() if now else None
    return Column(name, DateTime(timezone=True), nullable=not now, server_default=default)


def counter(name: str, start: int = 0) -> Column[int]:
    return Column(name, Integer, nullable=False, server_default=str(start))


def status(*values: str) -> tuple[Column[str], CheckConstraint]:
    """The first value is the initial one."""
    listed = ", ".join(f"'{value}'" for value in values)
    column = Column("status", Text, nullable=False, server_default=values[0])
    return column, CheckConstraint(f"status IN ({listed})", name="status")


def lease() -> tuple[Column[Any], ...]:
    """The columns that `leases` works on."""
    return counter("attempt"), counter("tries"), moment("lease_until"), moment("wake_at", now=True)


dialogs = Table(
    "elo_t_dialogs",
    metadata,
    serial(),
    tenant_id(),
    Column("dialog_id", Text, nullable=False),
    Column("client_id", Text),
    Column("channel", Text),
    Column("external_chat_id", Text),
    Column("bound_channel", Text),  # set only by a message through the tenant's own channel
    Column("bound_chat", Text),
    Column("current_stage", Text),
    Column("mode", Text, nullable=False, server_default="bot"),
    Column("context", JSONB, nullable=False, server_default="{}"),
    Column("memory", JSONB, nullable=False, server_default="{}"),  # the rest of DialogState
    Column("run_id", Uuid),  # the run of the present request
    counter("last_seq"),
    moment("timer_at"),
    moment("handed_off_at"),  # until a person answers, even if the bot has gone on meanwhile
    moment("unconfirmed_start"),  # of a proposal that is unanswered after its nudge
    moment("created_at", now=True),
    moment("updated_at", now=True),
    UniqueConstraint("tenant_id", "dialog_id"),
    Index(None, "tenant_id", "created_at"),
    Index(None, "tenant_id", "bound_chat", postgresql_where=text("bound_chat IS NOT NULL")),
    Index(None, "timer_at", postgresql_where=text("timer_at IS NOT NULL")),
    Index(
        "elo_t_dialogs_unanswered", "tenant_id", postgresql_where=text("handed_off_at IS NOT NULL")
    ),
    Index(
        "elo_t_dialogs_unconfirmed",
        "tenant_id",
        "unconfirmed_start",
        postgresql_where=text("unconfirmed_start IS NOT NULL"),
    ),
)

_UNFINISHED = text("status IN ('pending', 'running')")

turns = Table(
    "elo_turns",
    metadata,
    serial(),
    tenant_id(),
    of_dialog(),
    Column("seq", Integer, nullable=False),
    Column("first_seq", Integer),  # of a turn that a replay moved to the end of the line
    Column("trace_id", Text, nullable=False),
    Column("traceparent", Text),  # OpenTelemetry's, where it is on
    *status("pending", "running", "done", "dead"),
    *lease(),
    Column("message", JSONB, nullable=False),
    Column("reply", Text),
    Column("output", JSON),
    Column("extraction", JSON),  # each context type's time, error and usage
    Column("usage", JSON(none_as_null=True)),  # of all its model calls, if it made any
    moment("accepted_at", now=True),
    moment("finished_at"),
    UniqueConstraint("tenant_id", "trace_id"),  # a repeat is the same turn
    UniqueConstraint("dialog", "seq"),
    Index(
        "elo_turns_one_running", "dialog", unique=True, postgresql_where=text("status = 'running'")
    ),
    Index("elo_turns_line", "dialog", "seq", postgresql_where=_UNFINISHED),
    Index(None, "finished_at", postgresql_where=text("finished_at IS NOT NULL")),
    Index("elo_turns_due", "tenant_id", "wake_at", postgresql_where=_UNFINISHED),
)


def is_unfinished(table: FromClause = turns) -> ColumnElement[bool]:
    return table.c.status.in_([literal_column("'pending'"), literal_column("'running'")])


events = Table(
    "elo_events",
    metadata,
    serial(),
    of_dialog(),
    Column("event", Text, nullable=False),
    Column("reply", Text),
    Column("data", JSON, nullable=False),
    moment("created_at", now=True),
    Index(None, "dialog", "id"),
)

deliveries = Table(
    "elo_deliveries",  # a row lasts until it is delivered or becomes a dead letter
    metadata,
    serial(),
    tenant_id(),
    of_dialog(),
    Column("channel", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("idempotency_key", Text, nullable=False),
    Column("payload", JSON, nullable=False),
    Column("subject", JSON, nullable=False, server_default="{}"),  # for its log lines
    *lease(),
    moment("created_at", now=True),
    Index(None, "dialog", "channel", "id"),
)

runs = Table(
    "elo_runs",
    metadata,
    Column("id", Uuid, primary_key=True),
    tenant_id(),
    of_dialog(),
    Column("workflow", Text, nullable=False),
    *status("running", "waiting", "done", "blocked", "cancelled", "failed"),
    *lease(),
    counter("revision", start=1),
    counter("leg"),
    Column("language", Text, nullable=False),
    Column("context", JSONB, nullable=False),  # the snapshot that this revision works on
    Column("steps", JSONB, nullable=False, server_default="{}"),  # step name to input hash
    moment("created_at", now=True),
    moment("updated_at", now=True),
    Index(None, "dialog", "created_at"),
    Index("elo_runs_due", "tenant_id", "wake_at", postgresql_where=text("status = 'running'")),
    Index(
        "elo_runs_one_active",
        "dialog",
        unique=True,
        postgresql_where=text("status IN ('running', 'waiting')"),
    ),
)

step_results = Table(
    "elo_step_results",
    metadata,
    Column("run_id", ForeignKey(runs.c.id, ondelete="CASCADE"), primary_key=True),
    Column("step", Text, primary_key=True),
    Column("input_hash", Text, primary_key=True),
    Column("revision", Integer, nullable=False),  # the one that computed it
    counter("executions", start=1),
    Column("result", JSON, nullable=False),
    Column("documents", JSON, nullable=False),
    moment("finished_at", now=True),
)

checkpoints = Table(
    "elo_checkpoints",
    metadata,
    Column("id", Uuid, primary_key=True),
    Column("run_id", ForeignKey(runs.c.id, ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    Column("question", JSON, nullable=False),
    *status("open", "answered", "void"),
    Column("answer", Text),
    Column("after_seq", Integer, nullable=False),  # only a later turn can answer it
    moment("opened_at", now=True),
    Index(None, "run_id"),
    Index(
        "elo_checkpoints_one_open", "run_id", unique=True, postgresql_where=text("status = 'open'")
    ),
)

dead_letters = Table(
    "elo_dead_letters",
    metadata,
    serial(),
    Column("tenant_id", Uuid),  # unknown for a message too broken to name one
    of_dialog(nullable=True),
    Column("kind", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column(
        "payload", Text, nullable=False
    ),  # JSON, as ASCII text: it may hold what JSON columns refuse
    moment("created_at", now=True),
    Index(None, "dialog"),
)

outside_data = Table(
    "elo_outside_data",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", JSON, nullable=False),
    Column("expires_at", DateTime(timezone=True), nullable=False),
)
