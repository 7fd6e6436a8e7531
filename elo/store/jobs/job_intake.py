"""Accepting a job. Once its row is committed, nothing can lose it."""

from typing import Any
from uuid import UUID, uuid4

from sqlalchemy import func, select
from sqlalchemy.dialects.postgresql import insert

from elo.broker import LAST_IN_LINE
from elo.domain.jobs.kinds import JobRequest, JobType, Source
from elo.store import leases
from elo.store.database import Transaction
from elo.store.jobs.job_table import is_open, jobs

FLOOD = 50
"""With this many jobs open, a tenant's new ones wait behind all other work."""


def add(
    tx: Transaction, source: Source, request: JobRequest, tenant_id: UUID | None, **columns: Any
) -> UUID | None:
    """The new job's id, or None if its `key` is taken."""
    asked = request.as_json() | {"digest": request.digest, "tenant_id": tenant_id}
    if job := insert_row(tx, source=source, **asked, **columns):
        backlog = select(jobs.c.id).where(jobs.c.tenant_id == tenant_id, is_open)
        is_flood = tx.first(backlog.offset(FLOOD).limit(1))
        wake(tx, job, request.type, priority=LAST_IN_LINE if is_flood else None)
    return job


def insert_row(tx: Transaction, **columns: Any) -> UUID | None:
    row = {"id": uuid4(), "wake_at": func.now() + leases.WAKE_AGAIN} | columns
    return tx.execute(
        insert(jobs).values(row).on_conflict_do_nothing().returning(jobs.c.id)
    ).scalar()


def wake(tx: Transaction, job: UUID, to_do: JobType | None, priority: int | None = None) -> None:
    """With nothing to do, only the job's result is left to push."""
    tx.wake(f"elo.job.{to_do or 'report'}", str(job), priority=priority)
