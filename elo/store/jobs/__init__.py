"""A job's row: added, claimed, and finished once."""

from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from sqlalchemy import ColumnElement, Select, delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from elo.domain.jobs.kinds import JobResult, JobStatus, JobType
from elo.domain.values import Json
from elo.store import backlog, leases
from elo.store.database import NotFound, Record, Transaction, transaction
from elo.store.jobs.job_table import is_open, jobs


class JobView(JobResult):
    id: UUID
    type: JobType
    status: JobStatus

    @property
    def is_finished(self) -> bool:
        return self.status in ("done", "failed")


def add(tx: Transaction, **columns: Any) -> UUID | None:
    """The new job's id, or None if its `key` is taken."""
    added = insert(jobs).values({"id": uuid4()} | columns).on_conflict_do_nothing()
    return tx.execute(added.returning(jobs.c.id)).scalar()


def add_failed(tx: Transaction, error: str, **columns: Any) -> UUID | None:
    return add(tx, digest="", status="failed", error=error, finished_at=func.now(), **columns)


def with_key(tx: Transaction, key: str) -> Record:
    return tx.execute(select(jobs.c.id, jobs.c.digest).where(jobs.c.key == key)).one()


def drop_unless_alike(tx: Transaction, key: str, digest: str) -> None:
    tx.execute(delete(jobs).where(jobs.c.key == key, jobs.c.digest != digest))


def require_room(tx: Transaction, tenant_id: UUID) -> None:
    backlog.require_room(tx, tenant_id, "jobs", _open_jobs(tenant_id))


def view(job: UUID, tenant_id: UUID | None) -> JobView:
    """`tenant_id` is None for the administrator."""
    is_theirs = jobs.c.tenant_id == tenant_id if tenant_id else jobs.c.tenant_id.is_not(None)
    shown = select(*(jobs.c[name] for name in JobView.model_fields))
    with transaction() as tx:
        if row := tx.first(shown.where(jobs.c.id == job, is_theirs)):
            return JobView(**row._asdict())
    raise NotFound("id", "there is no such job")


def claim(tx: Transaction, job: UUID) -> Record | None:
    """Begins an attempt, unless the job is finished, pausing, or in another worker's hands."""
    return tx.first(
        update(jobs)
        .where(jobs.c.id == job, jobs.c.finished_at.is_(None), leases.is_free(jobs))
        .values(status="running", **leases.claimed(jobs))
        .returning(jobs, (func.now() - jobs.c.created_at).label("age"))
    )


def postpone(tx: Transaction, job: UUID, attempt: int, pause: timedelta, error: str | None) -> None:
    """The sweep wakes it after the pause."""
    waiting = leases.awaiting_claim(jobs) | leases.renewed(pause)
    held = update(jobs).where(_is_held(job, attempt))
    tx.execute(held.values(status="pending", error=error, **waiting))


def finish(tx: Transaction, job: UUID, attempt: int, result: JobResult) -> Record | None:
    """None if the attempt is over."""
    status = "failed" if result.error else "done"
    ending = update(jobs).values(status=status, finished_at=func.now(), **result.as_json())
    return tx.first(ending.where(_is_held(job, attempt)).returning(jobs))


def take_finished_from_list(tx: Transaction, job: UUID) -> Record | None:
    is_ready = (jobs.c.id == job, jobs.c.source == "list", jobs.c.finished_at.is_not(None))
    return tx.first(delete(jobs).where(*is_ready).returning(jobs))


def reopen(tx: Transaction, job: UUID) -> bool:
    """False if there is no such finished job."""
    anew = {"status": "pending", "result": None, "error": None, "finished_at": None}
    reopened = update(jobs).values(created_at=func.now(), **anew, **leases.awaiting_claim(jobs))
    return bool(tx.execute(reopened.where(jobs.c.id == job, ~is_open)).rowcount)


def as_dead_letter(row: Record) -> Json:
    kept = ("id", "source", "key", "digest", "type", "config", "callback", "client_id")
    return {"job": {name: getattr(row, name) for name in kept}}


def _open_jobs(tenant_id: UUID | None) -> Select[Any]:
    return select(jobs.c.id).where(jobs.c.tenant_id == tenant_id, is_open)


def _is_held(job: UUID, attempt: int) -> ColumnElement[bool]:
    return (jobs.c.id == job) & (jobs.c.attempt == attempt) & (jobs.c.status == "running")
