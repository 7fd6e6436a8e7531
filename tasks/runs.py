"""A run: each leg of its workflow is a chain of groups, with `settle` at the end."""

from uuid import UUID

from celery import Task, chain, group

from elo.broker import wake
from elo.broker.queues import Priority
from elo.services import lines
from elo.services.bulkhead import NoRoom
from elo.services.runs import legs, stepping
from elo.store.lines import RUNS
from elo.tasks.app import app


@app.task(name="elo.run.resume", shared=False)
def resume(run_id: str) -> None:
    _resume(run_id, is_behind=False)


@app.task(name="elo.run.next", shared=False)
def resume_next(tenant_id: str, is_behind: bool) -> None:
    wake.ticket_arrived(RUNS.kind, tenant_id, is_behind)
    tenant = UUID(tenant_id)
    if not stepping.has_steps_waiting(tenant) and (run := lines.take(RUNS, tenant)):
        _resume(str(run.id), is_behind)


def _resume(run_id: str, is_behind: bool) -> None:
    if claimed := legs.begin(UUID(run_id)):
        (attempt, phases), priority = claimed, int(Priority.once_begun(is_behind))
        groups = [
            group([step.si(run_id, attempt, each.name).set(priority=priority) for each in phase])
            for phase in phases
        ]
        chain(*groups, settle.si(run_id, attempt)).apply_async()


# The run's lease brings a lost step back. Redis would also repeat one that is only slow.
@app.task(name="elo.run.step", shared=False, bind=True, acks_late=False, max_retries=None)
def step(task: "Task[..., None]", run_id: str, attempt: int, name: str) -> None:
    try:
        stepping.run_step(UUID(run_id), attempt, name)
    except NoRoom:
        raise task.retry(countdown=stepping.ASK_AGAIN) from None


@app.task(name="elo.run.settle", shared=False)
def settle(run_id: str, attempt: int) -> None:
    legs.end(UUID(run_id), attempt)
