"""Runs as other programs read them."""

from collections import Counter
from collections.abc import Callable
from typing import Any, Literal
from urllib.parse import quote
from uuid import UUID

from sqlalchemy import select

from elo.domain.dialog.prompts import text_of
from elo.domain.facts.entities import Usage
from elo.domain.text.translatable import Translatable
from elo.domain.values import Value
from elo.domain.workflows.agent import Document, Option, Question
from elo.domain.workflows.definition import Workflow
from elo.domain.workflows.runs import RunStatus, StepResult
from elo.store.database import NotFound, Record, Transaction
from elo.store.runs import IS_OPEN
from elo.store.runs.steps import IS_CURRENT
from elo.store.tables import checkpoints, dialogs, runs, step_results

StepStatus = Literal["pending", "done", "waiting", "blocked", "failed"]


class StepView(Value):
    status: StepStatus = "pending"
    after: tuple[str, ...] = ()
    executions: int = 0
    reused: bool = False
    warnings: tuple[str, ...] = ()
    error: str | None = None
    output: Any = None


class CheckpointView(Value):
    id: UUID
    name: str
    text: str
    options: tuple[Option, ...]


class DocumentLink(Value):
    name: str
    filename: str
    url: str
    title: str | None = None


class RunView(Value):
    id: UUID
    dialog_id: str
    workflow: str
    status: RunStatus
    revision: int
    checkpoint: CheckpointView | None
    steps: dict[str, StepView]
    documents: list[DocumentLink]
    usage: Usage


def find(tx: Transaction, run_id: UUID, tenant_id: UUID | None) -> Record:
    """`tenant_id` keeps the search to one tenant's runs."""
    query = select(runs, dialogs.c.dialog_id).join(dialogs).where(runs.c.id == run_id)
    if row := tx.first(query.where(runs.c.tenant_id == tenant_id) if tenant_id else query):
        return row
    raise NotFound("id", Translatable("there is no such run"))


def view(tx: Transaction, run: Record, workflow_at: Callable[[str], Workflow]) -> RunView:
    columns = step_results.c["step", "input_hash", "revision", "executions", "result"]
    rows = tx.execute(select(*columns).where(step_results.c.run_id == run.id)).all()
    results = [(row, StepResult.model_validate(row.result)) for row in rows]
    checkpoint = open_checkpoint(tx, run.id) if run.status == "waiting" else None
    executions = Counter[str]()
    for row in rows:
        executions[row.step] += row.executions
    try:
        after = {name: step.after for name, step in workflow_at(run.workflow).steps.items()}
    except ValueError:  # the workflow's code is gone, and its results are still worth reading
        after = dict.fromkeys(executions, ())
    steps = {name: StepView(after=after[name], executions=executions[name]) for name in after}
    for row, result in results:
        if row.step in steps and run.steps.get(row.step) == row.input_hash:
            is_waiting = checkpoint is not None and checkpoint.name == row.step
            steps[row.step] = steps[row.step].model_copy(
                update={name: getattr(result, name) for name in ("warnings", "error", "output")}
                | {"status": _status(result, is_waiting), "reused": row.revision < run.revision}
            )
    return RunView(
        id=run.id,
        dialog_id=run.dialog_id,
        workflow=run.workflow,
        status=run.status,
        revision=run.revision,
        checkpoint=checkpoint,
        steps=steps,
        documents=links_of(tx, run.id),
        usage=sum((result.usage for _, result in results), Usage()),
    )


def open_checkpoint(tx: Transaction, run_id: UUID) -> CheckpointView | None:
    if not (row := tx.first(select(checkpoints).where(checkpoints.c.run_id == run_id, IS_OPEN))):
        return None
    question = Question.model_validate(row.question)
    return CheckpointView(
        id=row.id, name=row.name, text=text_of(question), options=question.options
    )


def documents_of(tx: Transaction, run_id: UUID) -> list[Document]:
    stored = select(step_results.c.documents).join(runs).where(runs.c.id == run_id, IS_CURRENT)
    lists = tx.execute(stored.order_by(step_results.c.finished_at)).scalars()
    return [Document.model_validate(document) for documents in lists for document in documents]


def links_of(tx: Transaction, run_id: UUID) -> list[DocumentLink]:
    folder = f"/v1/runs/{run_id}/documents"
    return [
        DocumentLink(
            name=each.name,
            filename=each.filename,
            url=f"{folder}/{quote(each.name, '')}",
            title=each.title,
        )
        for each in documents_of(tx, run_id)
    ]


def _status(result: StepResult, is_waiting: bool) -> StepStatus:
    if result.error:
        return "failed"
    return "blocked" if result.is_blocked else "waiting" if is_waiting else "done"
