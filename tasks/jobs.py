"""The universal worker: one task for each type of job, so that Flower tells them apart."""

import time
from datetime import timedelta
from uuid import UUID

from elo.domain.jobs.kinds import CONFIGS, Attempt, JobResult
from elo.services.jobs import work
from elo.store import database, jobs
from elo.store.jobs import job_lists, job_table
from elo.store.upkeep import dead_letters
from elo.tasks import heartbeat
from elo.tasks.app import app


def perform(job_id: str) -> None:
    if not (job := jobs.claim(UUID(job_id))):
        return
    began = time.monotonic()
    try:
        with heartbeat.holding(job_table.jobs, job.id, job.attempt):
            attempt = work.attempt(job)
    except database.UNREACHABLE:
        raise
    except Exception as error:  # whoever waits for the job must still get an answer
        attempt = Attempt(error=dead_letters.reason_for(error))
    took = timedelta(seconds=time.monotonic() - began)
    if pause := attempt.pause(job.source, job.age + took):
        jobs.postpone(job, pause, attempt.error)
    else:
        spent = took // timedelta(milliseconds=1)
        jobs.finish(job, JobResult(result=attempt.result, error=attempt.error, duration_ms=spent))


for job_type in CONFIGS:
    app.task(name=f"elo.job.{job_type}", shared=False)(perform)


@app.task(name="elo.job.report", shared=False)
def report(job_id: str) -> None:
    job_lists.report(UUID(job_id))
