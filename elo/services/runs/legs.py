"""A leg of a run. At its end the run goes on, waits at a checkpoint, or ends."""

from datetime import UTC, datetime
from uuid import UUID

from elo.domain.dialog.events import RunEnded
from elo.domain.dialog.prompts import text_of
from elo.domain.workflows.agent import Question
from elo.domain.workflows.definition import Phase
from elo.domain.workflows.lookup import workflow_at
from elo.domain.workflows.runs import Results, RunStatus, Verdict, outputs_of, verdict_on, words_of
from elo.services import decisions
from elo.services.deliveries import outgoing
from elo.services.runs import control
from elo.store import dialogs, leases, runs
from elo.store.catalog import tenants
from elo.store.database import Transaction, transaction
from elo.store.dialogs import Dialog
from elo.store.runs import steps
from elo.store.runs.steps import Run
from elo.store.upkeep import dead_letters
from elo.store.views import run_views


def begin(run_id: UUID) -> tuple[int, list[Phase]] | None:
    """Claims the run's next leg. Returns the attempt and the phases to run."""
    if not (run := steps.claim(run_id)):
        return None
    try:
        if run.tries > leases.MAX_TRIES:
            raise ValueError(f"{leases.MAX_TRIES} attempts did not finish")
        remaining = workflow_at(run.workflow).legs[run.leg :]
    except ValueError as error:
        keep_failure(run, None, str(error))
        _settle(run, Verdict("failed"), {})
        return None
    return run.attempt, remaining[0] if remaining else []


def end(run_id: UUID, attempt: int) -> None:
    if held := steps.read(run_id, attempt):
        run, results = held
        _settle(run, verdict_on(workflow_at(run.workflow), run.leg, results), results)


def keep_failure(run: Run, step: str | None, reason: str) -> None:
    letter = {"run_id": run.id, "step": step}
    with transaction() as tx:
        dead_letters.add(tx, "step", reason, letter, tenant_id=run.tenant_id, dialog=run.dialog)


def _settle(run: Run, verdict: Verdict, results: Results) -> None:
    tenant = tenants.all().get(run.tenant_id)
    with transaction() as tx:
        dialog = dialogs.find(tx, tenant, run.dialog, lock=True) if tenant else None
        if not steps.lock_if_held(tx, run):
            return
        if not dialog:
            runs.set_status(tx, run.id, "failed")
        elif verdict.status == "running":
            control.go_on(tx, run.id)
        elif verdict.checkpoint and (question := results[verdict.checkpoint].question):
            _open_checkpoint(tx, dialog, run, verdict.checkpoint, question)
        else:
            _finish(tx, dialog, run, verdict.status, results)


def _open_checkpoint(
    tx: Transaction, dialog: Dialog, run: Run, name: str, question: Question
) -> None:
    runs.set_status(tx, run.id, "waiting")
    checkpoint_id = runs.open_checkpoint(tx, dialog, run.id, name, question)
    state = dialog.state.model_copy(
        update={"last_changed": [], "is_reminded": False, "prompts": []}
    )
    dialogs.save(tx, dialog, state, run.id)
    outgoing.send_event(
        tx,
        dialog,
        "checkpoint",
        text_of(question) if dialog.state.mode == "bot" else None,
        run_id=str(run.id),
        checkpoint_id=str(checkpoint_id),
        name=name,
        options=[option.model_dump(include={"code", "label"}) for option in question.options],
    )


def _finish(tx: Transaction, dialog: Dialog, run: Run, status: RunStatus, results: Results) -> None:
    runs.set_status(tx, run.id, status)
    ended = RunEnded(
        now=datetime.now(UTC),
        status=status,
        outputs=outputs_of(results),
        said=words_of(results, status),
    )
    decision = decisions.reach(tx, dialog, ended).unless_silent(dialog.state)
    outgoing.send_event(
        tx,
        dialog,
        "run_finished",
        decision.reply,
        run_id=str(run.id),
        status=status,
        documents=[link.as_json() for link in run_views.links_of(tx, run.id)],
    )
    decisions.carry_out(tx, dialog, decision)
