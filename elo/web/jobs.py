"""Submitting jobs to the universal worker, and reading their results."""

import asyncio
from contextlib import suppress
from typing import Annotated
from uuid import UUID

from fastapi import Query, Response
from fastapi.concurrency import run_in_threadpool

from elo import broker
from elo.domain.incoming import Identifier, Incoming, TenantId
from elo.domain.jobs.kinds import JobRequest, JobType
from elo.domain.values import Json
from elo.services.jobs.work import refusal_of
from elo.store import database, jobs
from elo.store.jobs import JobView
from elo.web.access import Caller, Calling
from elo.web.pipeline import LONGEST_WAIT
from elo.web.routing import guarded_router
from elo.web.waiting import Waiter, Waiting

router = guarded_router("jobs")

_LOOK_ANYWAY = 2  # seconds; Redis may have lost the news, or given it to another caller

Wait = Annotated[float, Query(ge=0, allow_inf_nan=False)]


class Submission(Incoming):
    tenant_id: TenantId | None = None
    type: JobType
    config: Json
    idempotency_key: Identifier | None = None


@router.post("/v1/jobs", responses={202: {"model": JobView}})
async def submit_job(
    submission: Submission, caller: Calling, waiter: Waiter, response: Response, wait: Wait = 0
) -> JobView:
    """202 once the job is stored, or 200 if it has finished within `wait` seconds."""
    job = await read_job(await run_in_threadpool(_submit, submission, caller), caller, waiter, wait)
    response.status_code = 200 if job.is_finished else 202
    return job


@router.get("/v1/jobs/{id}")
async def read_job(id: UUID, caller: Calling, waiter: Waiter, wait: Wait = 0) -> JobView:
    """With `wait`, as soon as the job has finished, or after that many seconds."""
    job = await run_in_threadpool(jobs.view, id, caller.tenant_id)
    with suppress(TimeoutError):
        async with asyncio.timeout(min(wait, LONGEST_WAIT)):
            while wait and not job.is_finished:
                await _news_of(id, waiter)
                with suppress(*database.UNREACHABLE):
                    job = await run_in_threadpool(jobs.view, id, caller.tenant_id)
    return job


def _submit(submission: Submission, caller: Caller) -> UUID:
    tenant = caller.tenant(submission.tenant_id)
    request = JobRequest(type=submission.type, config=submission.config)
    if refusal := refusal_of(request.read()):
        raise refusal
    return jobs.submit(tenant.id, request, submission.idempotency_key)


async def _news_of(job: UUID, waiter: Waiting) -> None:
    try:
        await waiter.for_answer(jobs.news_key(job), _LOOK_ANYWAY)
    except broker.UNREACHABLE:
        await asyncio.sleep(_LOOK_ANYWAY)
