"""The end of a leg: the run goes on, waits at a checkpoint, or ends and tells its dialog."""

from datetime import UTC, datetime
from uuid import uuid4

from sqlalchemy import insert, select

from elo.domain.dialog.checkpoints import RunStatus, text_of
from elo.domain.workflows.agent import Question
from elo.domain.workflows.runs import Results, Verdict, after_run
from elo.services import decisions
from elo.store import dialogs, runs, tables
from elo.store.catalog import tenants
from elo.store.database import Transaction, transaction
from elo.store.dialogs import Dialog, outbox
from elo.store.runs import steps
from elo.store.runs.steps import Run
from elo.store.views import run_views


def settle(run: Run, verdict: Verdict, results: Results) -> None:
    tenant = tenants.all().get(run.tenant_id)
    with transaction() as tx:
        dialog = dialogs.find(tx, tenant, run.dialog, lock=True) if tenant else None
        held = select(tables.runs.c.id).where(steps.is_held(run.id, run.attempt))
        if not tx.first(held.with_for_update(key_share=True)):
            return
        if not dialog:
            runs.set_status(tx, run.id, "failed")
        elif verdict.status == "running":
            runs.resume(tx, run.id, leg=run.leg + 1)
        elif verdict.checkpoint and (question := results[verdict.checkpoint].question):
            _open_checkpoint(tx, dialog, run, verdict.checkpoint, question)
        else:
            _end(tx, dialog, run, verdict.status, results)


def _open_checkpoint(
    tx: Transaction, dialog: Dialog, run: Run, name: str, question: Question
) -> None:
    checkpoint_id = uuid4()
    runs.set_status(tx, run.id, "waiting")
    tx.execute(
        insert(tables.checkpoints).values(
            id=checkpoint_id,
            run_id=run.id,
            name=name,
            question=question.as_json(),
            after_seq=dialog.last_seq,
        )
    )
    state = dialog.state.model_copy(update={"last_changed": [], "is_reminded": False})
    state.close_question()
    dialogs.save(tx, dialog, state, run.id)
    outbox.send_event(
        tx,
        dialog,
        "checkpoint",
        _unless_silent(dialog, text_of(question)),
        run_id=str(run.id),
        checkpoint_id=str(checkpoint_id),
        name=name,
        options=[option.model_dump(include={"code", "label"}) for option in question.options],
    )


def _end(tx: Transaction, dialog: Dialog, run: Run, status: RunStatus, results: Results) -> None:
    runs.set_status(tx, run.id, status)
    decision = after_run(dialog.tenant, dialog.state, status, results, datetime.now(UTC))
    outbox.send_event(
        tx,
        dialog,
        "run_finished",
        _unless_silent(dialog, decision.reply),
        run_id=str(run.id),
        status=status,
        documents=[link.as_json() for link in run_views.links_of(tx, run.id)],
    )
    decisions.carry_out(tx, dialog, decision)


def _unless_silent(dialog: Dialog, reply: str | None) -> str | None:
    return reply if dialog.state.mode == "bot" else None
