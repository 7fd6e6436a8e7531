"""The universal worker: one task for each type of job, so that Flower tells them apart."""

from uuid import UUID

from elo.broker import wake
from elo.domain.jobs.kinds import CONFIGS
from elo.services import lines
from elo.services.bulkhead import bulkhead
from elo.services.jobs import lists
from elo.services.jobs.perform import perform
from elo.store.lines import JOBS
from elo.tasks.app import app


def do(job_id: str, tenant_id: str | None) -> None:
    bulkhead.run((tenant_id, JOBS), job_id, lambda: perform(UUID(job_id)))


for job_type in CONFIGS:
    app.task(name=f"elo.job.{job_type}", shared=False)(do)


@app.task(name="elo.job.next", shared=False)
def do_next(tenant_id: str | None, is_behind: bool) -> None:
    """With no room, the ticket stays in the bulkhead until one of the tenant's jobs ends."""

    def take_one() -> None:
        if job := lines.take(JOBS, UUID(tenant_id) if tenant_id else None):
            (lists.report if job.status in ("done", "failed") else perform)(job.id)

    wake.ticket_arrived(JOBS.kind, tenant_id, is_behind)
    bulkhead.run((tenant_id, JOBS), "ticket", take_one)


@app.task(name="elo.job.report", shared=False)
def report(job_id: str) -> None:
    lists.report(UUID(job_id))
