"""A job's life: submitted, claimed, and finished once."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from uuid import UUID

from sqlalchemy import ColumnElement, func, select, update

from elo import broker
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import FunnelAction
from elo.domain.incoming import Conflict
from elo.domain.jobs.kinds import (
    CONFIGS,
    JobRequest,
    JobResult,
    JobStatus,
    JobType,
    Source,
    digest_of,
)
from elo.domain.values import Json
from elo.store import backlog, dialogs, leases
from elo.store.catalog import tenants
from elo.store.database import NotFound, Transaction, transaction
from elo.store.dialogs import Dialog, outbox
from elo.store.jobs import job_intake, job_lists
from elo.store.jobs.job_table import is_open, jobs
from elo.store.upkeep import dead_letters


@dataclass(frozen=True)
class Job:
    """One attempt at a job."""

    id: UUID
    attempt: int
    source: Source
    tenant: Tenant | None
    dialog: int | None
    request: JobRequest
    age: timedelta


class JobView(JobResult):
    id: UUID
    type: JobType
    status: JobStatus

    @property
    def is_finished(self) -> bool:
        return self.status in ("done", "failed")


def submit(tenant_id: UUID, request: JobRequest, idempotency_key: str | None = None) -> UUID:
    """A repeated key gets the first job."""
    key = idempotency_key and digest_of("tenant", str(tenant_id), idempotency_key)
    with transaction() as tx:
        if job := job_intake.add(tx, "api", request, tenant_id, key=key):
            its_open_jobs = select(jobs.c.id).where(jobs.c.tenant_id == tenant_id, is_open)
            backlog.require_room(tx, tenant_id, "jobs", its_open_jobs)
            return job
        first = tx.execute(select(jobs.c.id, jobs.c.digest).where(jobs.c.key == key)).one()
    if first.digest != request.digest:
        raise Conflict("idempotency_key", "was used for a different job")
    return UUID(str(first.id))


def start_actions(tx: Transaction, dialog: Dialog, actions: Iterable[FunnelAction]) -> None:
    for action in actions:
        if action.type in CONFIGS:
            request = JobRequest.model_validate(dict(action))
            job_intake.add(tx, "funnel", request, dialog.tenant.id, dialog=dialog.id)


def view(job: UUID, tenant_id: UUID | None) -> JobView:
    """`tenant_id` is None for the administrator."""
    is_theirs = jobs.c.tenant_id == tenant_id if tenant_id else jobs.c.tenant_id.is_not(None)
    shown = select(*(jobs.c[name] for name in JobView.model_fields))
    with transaction() as tx:
        if row := tx.first(shown.where(jobs.c.id == job, is_theirs)):
            return JobView(**row._asdict())
    raise NotFound("id", "there is no such job")


def news_key(job: UUID) -> str:
    """A Redis list that gets an item when the job has finished."""
    return f"elo:job:finished:{job}"


def claim(job_id: UUID) -> Job | None:
    """Begin an attempt, unless the job is finished, pausing, or in another worker's hands."""
    known = tenants.all()
    with transaction() as tx:
        row = tx.first(
            update(jobs)
            .where(jobs.c.id == job_id, jobs.c.finished_at.is_(None), leases.is_free(jobs))
            .values(status="running", **leases.claimed(jobs))
            .returning(jobs, (func.now() - jobs.c.created_at).label("age"))
        )
    if not row:
        return None
    request, tenant = JobRequest(type=row.type, config=row.config), known.get(row.tenant_id)
    job = Job(row.id, row.attempt, row.source, tenant, row.dialog, request, row.age)
    if row.tenant_id and not tenant:
        finish(job, JobResult(error="its tenant is no longer in the configuration"))
    elif row.tries > leases.MAX_TRIES:
        finish(job, JobResult(error=f"{leases.MAX_TRIES} attempts did not finish"))
    else:
        return job
    return None


def postpone(job: Job, pause: timedelta, error: str | None) -> None:
    """The sweep wakes it after the pause."""
    waiting = leases.awaiting_claim(jobs) | leases.renewed(pause)
    with transaction() as tx:
        tx.execute(
            update(jobs).where(_is_held(job)).values(status="pending", error=error, **waiting)
        )


def finish(job: Job, result: JobResult) -> None:
    """The result, its event and its dead letter are written together, for the live attempt."""
    with transaction() as tx:
        try:
            dialog = _locked_dialog(tx, job)
        except NotFound:
            return  # erased meanwhile
        status = "failed" if result.error else "done"
        ending = update(jobs).values(status=status, finished_at=func.now(), **result.as_json())
        if not (row := tx.first(ending.where(_is_held(job)).returning(jobs))):
            return
        if result.error:
            letter = {"job": job_lists.replayable(row._asdict())}
            owner = {"tenant_id": row.tenant_id, "dialog": row.dialog}
            dead_letters.add(tx, "job", result.error, letter, **owner)
        if dialog:
            finished = JobView(id=job.id, type=row.type, status=row.status, **dict(result))
            outbox.send_event(tx, dialog, "job_finished", **finished.as_json())
        if job.source != "list":
            tx.signals.append(partial(_announce, job.id))
    if job.source == "list":
        job_lists.report(job.id)


def replay(tx: Transaction, payload: Json, tenant_id: UUID | None, dialog: int | None) -> None:
    """Takes a dead letter of kind `job`. The job keeps its id, and so its Idempotency-Key."""
    if "item" in payload:
        job_lists.put_back(payload["item"])
        return
    kept = payload["job"] | {"id": UUID(payload["job"]["id"])}
    anew = {"status": "pending", "result": None, "error": None, "finished_at": None}
    reopened = update(jobs).values(created_at=func.now(), **anew, **leases.awaiting_claim(jobs))
    if not tx.first(reopened.where(jobs.c.id == kept["id"], ~is_open).returning(jobs.c.id)):
        job_intake.insert_row(tx, **kept, tenant_id=tenant_id, dialog=dialog)
    job_intake.wake(tx, kept["id"], kept["type"])


def _is_held(job: Job) -> ColumnElement[bool]:
    return (jobs.c.id == job.id) & (jobs.c.attempt == job.attempt) & (jobs.c.status == "running")


def _locked_dialog(tx: Transaction, job: Job) -> Dialog | None:
    return (
        dialogs.find(tx, job.tenant, job.dialog, lock=True) if job.tenant and job.dialog else None
    )


def _announce(job: UUID) -> None:
    with broker.redis().pipeline() as pipeline:
        pipeline.rpush(news_key(job), 1)
        pipeline.expire(news_key(job), 10)
        pipeline.execute()
