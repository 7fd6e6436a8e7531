"""The table of jobs."""

from sqlalchemy import JSON, Column, Index, Integer, Table, Text, UniqueConstraint, Uuid, text

from elo.store.tables import lease, metadata, moment, of_dialog, status

_OPEN = "finished_at IS NULL OR source = 'list'"

jobs = Table(
    "elo_jobs",  # a row from the Redis list lasts only until its result is pushed
    metadata,
    Column("id", Uuid, primary_key=True),  # also an HTTP job's Idempotency-Key
    Column("source", Text, nullable=False),
    Column("tenant_id", Uuid),  # the Redis list names none
    of_dialog(nullable=True),
    Column("client_id", Text),  # whose data it holds, if its sender said: for erasure
    Column("key", Text),  # a digest of the caller's names for the job
    Column("digest", Text, nullable=False),  # of what it asks for
    Column("type", Text),  # unknown for an item that was refused
    Column("config", JSON),
    Column("callback", JSON),
    *status("pending", "running", "done", "failed"),
    *lease(),
    Column("result", JSON),
    Column("error", Text),
    Column("duration_ms", Integer, nullable=False, server_default="0"),
    moment("created_at", now=True),
    moment("finished_at"),
    UniqueConstraint("key"),  # a repeat is the same job
    Index(None, "dialog"),
    Index(None, "finished_at"),
    Index("elo_jobs_due", "tenant_id", "wake_at", postgresql_where=text(_OPEN)),
)

is_open = jobs.c.finished_at.is_(None) | (jobs.c.source == "list")
"""A job that still has to be done, or its result pushed."""
