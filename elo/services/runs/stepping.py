"""One step of a run: reused if it has read the same before, and otherwise executed."""

from datetime import UTC, datetime
from math import inf
from time import monotonic
from uuid import UUID

from elo.domain.catalog.tenant import Tenant
from elo.domain.values import Json
from elo.domain.workflows.agent import Agent
from elo.domain.workflows.definition import Step, input_hash
from elo.domain.workflows.lookup import workflow_at
from elo.domain.workflows.runs import Results, StepResult, step_nodes
from elo.domain.workflows.transcript import collect
from elo.services.bulkhead import NoRoom, bulkhead
from elo.services.deadlines import within
from elo.services.holding import holding
from elo.services.runs import legs
from elo.services.runs.step_services import StepServices
from elo.settings import settings
from elo.store import database, tables
from elo.store.catalog import tenants
from elo.store.lines import RUNS
from elo.store.runs import steps
from elo.store.runs.steps import Run
from elo.store.upkeep import dead_letters
from elo.store.views import dialog_views

ASK_AGAIN = 0.5  # seconds, for a step that found no room

_turned_away_at: dict[UUID, float] = {}


def has_steps_waiting(tenant_id: UUID) -> bool:
    """Then more of its runs would only add to them."""
    return monotonic() - _turned_away_at.get(tenant_id, -inf) < 2 * ASK_AGAIN


def run_step(run_id: UUID, attempt: int, name: str) -> None:
    """Raises NoRoom while the tenant's steps hold their share of this worker's threads."""
    if not (held := steps.read(run_id, attempt)):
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
    if steps.reuse(run, name, input_hash(inputs)):
        return
    try:
        with bulkhead.place((tenant.id, RUNS)), holding(tables.runs, run.id, attempt):
            _execute(run, tenant, definition, inputs, results)
    except NoRoom:
        _turned_away_at[tenant.id] = monotonic()
        raise


def _execute(run: Run, tenant: Tenant, step: Step, inputs: Json, results: Results) -> None:
    """A step that raises or is overdue is a failed node: later ones still run, and are warned."""
    with database.transaction() as tx:
        history = dialog_views.history_of(tx, run.dialog)
    graph = [*history, *step_nodes(workflow_at(run.workflow), results, history)]
    upstream = collect(graph, step.name, budget=0)
    services = StepServices(tenant, step.name, graph)
    agent = Agent(today=tenant.local(datetime.now(UTC)).date(), services=services)
    if upstream.warning:
        agent.warn(upstream.warning)
    try:
        output, error = within(settings().step_timeout, lambda: step.call(inputs, agent)), None
    except database.UNREACHABLE:
        raise
    except Exception as raised:
        output, error = None, dead_letters.reason_for(raised)
        if not any(results[name].error for name in upstream.error_nodes if name in results):
            legs.keep_failure(run, step.name, error)
    result = StepResult.of(agent, output, error, services.usage, datetime.now(UTC))
    steps.keep(run, step.name, input_hash(inputs), result, agent.documents)
