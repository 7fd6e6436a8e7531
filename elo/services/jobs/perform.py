"""A job in a worker's hands: claimed, tried, and then postponed or finished."""

import logging
import time
from datetime import UTC, datetime, timedelta
from uuid import UUID

from elo.broker import news
from elo.domain.dialog.events import Fetched
from elo.domain.jobs.kinds import Attempt, JobRequest, JobResult
from elo.services import decisions
from elo.services.deadlines import within
from elo.services.deliveries import outgoing
from elo.services.holding import holding
from elo.services.jobs import lists, work
from elo.services.jobs.work import Job
from elo.store import database, dialogs, jobs, leases
from elo.store.catalog import tenants
from elo.store.database import NotFound, Transaction, transaction
from elo.store.dialogs import Dialog
from elo.store.jobs import JobView, job_table
from elo.store.upkeep import dead_letters

log = logging.getLogger(__name__)

DEADLINE = 60.0  # seconds for one attempt, whose call has a shorter one of its own


def perform(job_id: UUID) -> None:
    if not (job := _claim(job_id)):
        return
    began = time.monotonic()
    try:
        with holding(job_table.jobs, job.id, job.attempt):
            attempt = within(DEADLINE, lambda: work.attempt(job))
    except database.UNREACHABLE:
        raise
    except Exception as error:  # whoever waits for the job must still get an answer
        attempt = Attempt(error=dead_letters.reason_for(error))
    took = timedelta(seconds=time.monotonic() - began)
    if pause := attempt.pause(job.source, job.age + took):
        with transaction() as tx:
            jobs.postpone(tx, job.id, job.attempt, pause, attempt.error)
    else:
        spent = took // timedelta(milliseconds=1)
        _finish(job, JobResult(result=attempt.result, error=attempt.error, duration_ms=spent))


def _claim(job_id: UUID) -> Job | None:
    known = tenants.all()
    with transaction() as tx:
        if not (row := jobs.claim(tx, job_id)):
            return None
    request, tenant = JobRequest(type=row.type, config=row.config), known.get(row.tenant_id)
    job = Job(row.id, row.attempt, row.source, tenant, row.dialog, request, row.age)
    if row.tenant_id and not tenant:
        _finish(job, JobResult(error="its tenant is no longer in the configuration"))
    elif row.tries > leases.MAX_TRIES:
        _finish(job, JobResult(error=f"{leases.MAX_TRIES} attempts did not finish"))
    else:
        return job
    return None


def _finish(job: Job, result: JobResult) -> None:
    """The result, its event and its dead letter are written together, for the live attempt."""
    with transaction() as tx:
        dialog = None
        if job.tenant and job.dialog:
            try:
                dialog = dialogs.find(tx, job.tenant, job.dialog, lock=True)
            except NotFound:
                return  # erased meanwhile
        if not (row := jobs.finish(tx, job.id, job.attempt, result)):
            return
        if result.error:
            owner = {"tenant_id": row.tenant_id, "dialog": row.dialog}
            dead_letters.add(tx, "job", result.error, jobs.as_dead_letter(row), **owner)
        if dialog:
            finished = JobView(id=job.id, type=row.type, status=row.status, **dict(result))
            outgoing.send_event(tx, dialog, "job_finished", **finished.as_json())
            if (awaited := dialog.state.awaited) and awaited.key == row.key:  # it has not moved on
                _go_on(tx, dialog, result)
        if job.source != "list":
            tx.after_commit(news.announce, news.of_job(job.id))
    if job.source == "list":
        lists.report(job.id)


def _go_on(tx: Transaction, dialog: Dialog, result: JobResult) -> None:
    """From the stage that has waited for the job."""
    try:
        decision = decisions.reach(tx, dialog, Fetched(now=datetime.now(UTC), answer=result))
    except database.UNREACHABLE:
        raise
    except Exception as error:  # a tenant's broken template: the job is done, and the timeout comes
        log.error("A stage of %s failed: %s", dialog.tenant.name, type(error).__name__)
        return
    outgoing.send_event(tx, dialog, "fetched", decision.reply, stage=decision.state.stage)
    decisions.carry_out(tx, dialog, decision)
