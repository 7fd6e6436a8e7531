"""The universal worker: one task for each type of job, so that Flower tells them apart."""

from uuid import UUID

from elo.domain.jobs.kinds import CONFIGS
from elo.services.jobs import lists
from elo.services.jobs.perform import perform
from elo.tasks.app import app


def do(job_id: str) -> None:
    perform(UUID(job_id))


for job_type in CONFIGS:
    app.task(name=f"elo.job.{job_type}", shared=False)(do)


@app.task(name="elo.job.report", shared=False)
def report(job_id: str) -> None:
    lists.report(UUID(job_id))
