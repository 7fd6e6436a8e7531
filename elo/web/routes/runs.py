"""Starting and reading runs, and answering their checkpoints."""

from urllib.parse import quote
from uuid import UUID, uuid4

from fastapi import Response
from pydantic import StrictInt

from elo.domain.incoming import CustomerText, Identifier, Incoming, TenantId
from elo.domain.values import Code, Json
from elo.domain.workflows.lookup import workflow_at
from elo.domain.workflows.runs import step_nodes
from elo.domain.workflows.transcript import Node, Transcript, collect
from elo.services import interventions
from elo.store.database import NotFound, snapshot
from elo.store.runs import steps
from elo.store.views import dialog_views, run_views
from elo.store.views.run_views import RunView
from elo.web.access import Calling
from elo.web.routing import guarded_router

router = guarded_router("runs")


class RunRequest(Incoming):
    tenant_id: TenantId | None = None
    dialog_id: Identifier | None = None
    input: Json
    language: Code | None = None


@router.post("/v1/runs", status_code=202)
def start_run(request: RunRequest, caller: Calling) -> RunView:
    """Start the tenant's workflow from facts shaped like the context, with no chat before it."""
    tenant, dialog_id = caller.tenant(request.tenant_id), request.dialog_id or str(uuid4())
    return read_run(
        interventions.start_run(tenant, dialog_id, request.input, request.language), caller
    )


@router.get("/v1/runs/{id}")
def read_run(id: UUID, caller: Calling) -> RunView:
    with snapshot() as tx:
        return run_views.view(tx, run_views.find(tx, id, caller.tenant_id), workflow_at)


@router.get("/v1/runs/{id}/transcript")
def read_transcript(id: UUID, caller: Calling, step: str | None = None) -> Transcript:
    """The messages upstream of a step, or of the whole run."""
    with snapshot() as tx:
        run = run_views.find(tx, id, caller.tenant_id)
        history, results = dialog_views.history_of(tx, run.dialog), steps.results_of(tx, id)
    try:
        workflow = workflow_at(run.workflow)
    except ValueError as error:
        raise NotFound("id", f"the run's workflow is gone: {error}") from None
    if step is not None and step not in workflow.steps:
        raise NotFound("step", f"must be one of {', '.join(workflow.steps)}")
    end = Node("the end", [each.name for each in workflow.phases[-1]])
    return collect([*history, *step_nodes(workflow, results, history), end], step or end.id)


@router.get("/v1/runs/{id}/documents/{name}", response_class=Response)
def read_document(id: UUID, name: str, caller: Calling) -> Response:
    with snapshot() as tx:
        documents = run_views.documents_of(tx, run_views.find(tx, id, caller.tenant_id).id)
    if not (document := next((each for each in documents if each.name == name), None)):
        raise NotFound("name", "the run has no such document")
    headers = {
        "Content-Disposition": f"inline; filename*=UTF-8''{quote(document.filename, '')}",
        "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(document.content, media_type=document.media_type, headers=headers)


class CheckpointAnswer(Incoming):
    answer: CustomerText | StrictInt | None = None
    changes: Json = {}


@router.post("/v1/checkpoints/{id}/answer")
def answer_checkpoint(id: UUID, body: CheckpointAnswer, caller: Calling) -> RunView:
    """`answer` is an option's code or number; `changes` are new facts. 409 if it is closed."""
    answer = None if body.answer is None else str(body.answer)
    return read_run(
        interventions.answer_checkpoint(id, caller.tenant_id, answer, body.changes), caller
    )
