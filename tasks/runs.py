"""A run: each leg of its workflow is a chain of groups, with `settle` at the end."""

from datetime import UTC, datetime
from uuid import UUID

from celery import chain, group

from elo.configuration.workflows import workflow_at
from elo.domain.catalog.tenant import Tenant
from elo.domain.values import Json
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Step, input_hash
from elo.domain.workflows.runs import Results, StepResult, Verdict, step_nodes, verdict_on
from elo.domain.workflows.transcript import collect
from elo.services.runs import legs
from elo.store import database, leases, tables
from elo.store.catalog import tenants
from elo.store.runs import steps
from elo.store.runs.steps import Run
from elo.store.upkeep import dead_letters
from elo.store.views import dialog_views
from elo.tasks import heartbeat
from elo.tasks.app import app
from elo.tasks.step_services import StepServices


@app.task(name="elo.run.resume", shared=False)
def resume(run_id: str) -> None:
    if not (run := steps.claim(UUID(run_id))):
        return
    if run.tries > leases.MAX_TRIES:
        _give_up(run, f"{leases.MAX_TRIES} attempts did not finish")
        return
    try:
        remaining = workflow_at(run.workflow).legs[run.leg :]
    except ValueError as error:
        _give_up(run, str(error))
        return
    phases = [
        group([step.si(run_id, run.attempt, each.name) for each in phase])
        for phase in (remaining[0] if remaining else ())
    ]
    chain(*phases, settle.si(run_id, run.attempt)).apply_async()


@app.task(name="elo.run.step", shared=False)
def step(run_id: str, attempt: int, name: str) -> None:
    if not (held := steps.read(UUID(run_id), attempt)):
        return
    run, results = held
    if any(result.is_blocked for result in results.values()):
        return
    tenant, definition = tenants.get(run.tenant_id), workflow_at(run.workflow).steps[name]
    inputs = definition.inputs(
        {
            "context": run.context,
            "language": run.language,
            "data": tenant.settings.data,
            "steps": {earlier: result.output for earlier, result in results.items()},
        }
    )
    if not steps.reuse(run, name, input_hash(inputs)):
        with heartbeat.holding(tables.runs, run.id, attempt):
            _execute(run, tenant, definition, inputs, results)


@app.task(name="elo.run.settle", shared=False)
def settle(run_id: str, attempt: int) -> None:
    if held := steps.read(UUID(run_id), attempt):
        run, results = held
        legs.settle(run, verdict_on(workflow_at(run.workflow), run.leg, results), results)


def _execute(run: Run, tenant: Tenant, step: Step, inputs: Json, results: Results) -> None:
    """A step that raises is a failed node: those after it still run, and are warned."""
    with database.transaction() as tx:
        history = dialog_views.history_of(tx, run.dialog)
    graph = [*history, *step_nodes(workflow_at(run.workflow), results, history)]
    upstream = collect(graph, step.name, budget=0)
    services = StepServices(tenant, step.name, graph)
    agent = Agent(today=tenant.local(datetime.now(UTC)).date(), services=services)
    if upstream.warning:
        agent.warn(upstream.warning)
    try:
        output, error = step.call(inputs, agent), None
    except database.UNREACHABLE:
        raise
    except Exception as raised:
        output, error = None, dead_letters.reason_for(raised)
        if not any(results[name].error for name in upstream.error_nodes if name in results):
            steps.bury(run, step.name, error)
    result = StepResult.of(agent, output, error, services.usage, datetime.now(UTC))
    steps.keep(run, step.name, input_hash(inputs), result, agent.documents)


def _give_up(run: Run, reason: str) -> None:
    steps.bury(run, None, reason)
    legs.settle(run, Verdict("failed"), {})
