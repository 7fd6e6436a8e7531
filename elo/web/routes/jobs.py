"""Submitting jobs to the universal worker, and reading their results."""

from contextlib import suppress
from uuid import UUID

from fastapi import Response
from fastapi.concurrency import run_in_threadpool

from elo.broker import news
from elo.domain.incoming import Identifier, Incoming, TenantId
from elo.domain.jobs.kinds import JobRequest, JobType
from elo.domain.values import Json
from elo.services.jobs import intake
from elo.services.jobs.work import refusal_of
from elo.store import database, jobs
from elo.store.jobs import JobView
from elo.web.access import Caller, Calling
from elo.web.routing import guarded_router
from elo.web.storing import in_turn
from elo.web.waiting import Wait, Waiter, news_in

router = guarded_router("jobs")


class Submission(Incoming):
    tenant_id: TenantId | None = None
    type: JobType
    config: Json
    idempotency_key: Identifier | None = None
    client_id: Identifier | None = None


@router.post("/v1/jobs", responses={202: {"model": JobView}})
async def submit_job(
    submission: Submission, caller: Calling, waiter: Waiter, response: Response, wait: Wait = 0
) -> JobView:
    """202 once the job is stored, or 200 if it has finished within `wait` seconds."""
    tenant_id = caller.tenant_id or submission.tenant_id
    stored = await in_turn(tenant_id, wait, lambda: _submit(submission, caller))
    job = await read_job(stored, caller, waiter, wait)
    response.status_code = 200 if job.is_finished else 202
    return job


@router.get("/v1/jobs/{id}")
async def read_job(id: UUID, caller: Calling, waiter: Waiter, wait: Wait = 0) -> JobView:
    """With `wait`, as soon as the job has finished, or after that many seconds."""
    with waiter.inbox_for(news.of_job(id)) as inbox:
        job = await run_in_threadpool(jobs.view, id, caller.tenant_id)
        async for _ in news_in(inbox, 0 if job.is_finished else wait):
            with suppress(*database.UNREACHABLE):
                job = await run_in_threadpool(jobs.view, id, caller.tenant_id)
            if job.is_finished:
                break
    return job


def _submit(submission: Submission, caller: Caller) -> UUID:
    tenant = caller.tenant(submission.tenant_id)
    request = JobRequest(type=submission.type, config=submission.config)
    if refusal := refusal_of(request.read()):
        raise refusal
    return intake.submit(tenant.id, request, submission.idempotency_key, submission.client_id)
