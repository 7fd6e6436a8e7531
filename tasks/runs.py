"""A run: each leg of its workflow is a chain of groups, with `settle` at the end."""

from uuid import UUID

from celery import chain, group

from elo.services.runs import legs
from elo.services.runs.stepping import run_step
from elo.tasks.app import app


@app.task(name="elo.run.resume", shared=False)
def resume(run_id: str) -> None:
    if claimed := legs.begin(UUID(run_id)):
        attempt, phases = claimed
        groups = [group([step.si(run_id, attempt, each.name) for each in p]) for p in phases]
        chain(*groups, settle.si(run_id, attempt)).apply_async()


@app.task(name="elo.run.step", shared=False)
def step(run_id: str, attempt: int, name: str) -> None:
    run_step(UUID(run_id), attempt, name)


@app.task(name="elo.run.settle", shared=False)
def settle(run_id: str, attempt: int) -> None:
    legs.end(UUID(run_id), attempt)
