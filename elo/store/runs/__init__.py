"""What a dialog does to its run: start it, revise it, answer it, cancel it.

The caller holds the dialog's lock.
"""

from uuid import UUID, uuid4

from sqlalchemy import func, insert, select, update

from elo.domain.dialog.checkpoints import RunState
from elo.domain.dialog.state import DialogState
from elo.domain.facts.paths import value_at, with_value
from elo.domain.values import Json
from elo.domain.workflows.agent import Question
from elo.store import leases
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, outbox
from elo.store.tables import checkpoints, runs, turns

ACTIVE = ("running", "waiting")
IS_OPEN = checkpoints.c.status == "open"


def state_for(tx: Transaction, dialog: Dialog, seq: int) -> RunState | None:
    """A message cannot answer a checkpoint that opened after it was accepted."""
    if not dialog.run_id:
        return None
    before_replay = select(turns.c.first_seq).where(turns.c.dialog == dialog.id, turns.c.seq == seq)
    is_later = checkpoints.c.after_seq < func.coalesce(before_replay.scalar_subquery(), seq)
    answerable = (checkpoints.c.run_id == runs.c.id) & IS_OPEN & is_later
    row = tx.first(
        select(runs.c.status, checkpoints.c.question)
        .outerjoin_from(runs, checkpoints, answerable)
        .where(runs.c.id == dialog.run_id)
    )
    return RunState(status=row.status, question=row.question) if row else None


def start_or_revise(
    tx: Transaction, dialog: Dialog, state: DialogState, run_id: UUID | None
) -> UUID:
    stage = dialog.tenant.funnel.stage(state.stage)
    assert stage is not None and stage.workflow is not None
    snapshot: Json = {}
    for path in stage.depends_on:
        snapshot = with_value(snapshot, path, value_at(state.context, path))
    inputs = {"context": snapshot, "language": dialog.tenant.language(state.language)}

    run = tx.first(select(runs).where(runs.c.id == run_id).with_for_update(key_share=True))
    if run and run.workflow == stage.workflow:
        if run.status not in ACTIVE or run.context != snapshot:
            revise(tx, run.id, **inputs)
        return UUID(str(run.id))
    if run:
        cancel(tx, dialog, run.id)
    new_id = uuid4()
    tx.execute(
        insert(runs).values(
            id=new_id,
            tenant_id=dialog.tenant.id,
            dialog=dialog.id,
            workflow=stage.workflow,
            wake_at=func.now() + leases.WAKE_AGAIN,
            **inputs,
        )
    )
    tx.wake("elo.run.resume", str(new_id))
    return new_id


def revise(tx: Transaction, run_id: UUID, **inputs: object) -> None:
    """From the first step again. Approvals are void; results are reused where reads are equal."""
    _void_checkpoint(tx, run_id)
    resume(tx, run_id, revision=runs.c.revision + 1, leg=0, steps={}, **inputs)


def resume(tx: Transaction, run_id: UUID, **changes: object) -> None:
    set_status(tx, run_id, "running", **changes)
    tx.wake("elo.run.resume", str(run_id))


def set_status(tx: Transaction, run_id: UUID, status: str, **changes: object) -> None:
    values = leases.awaiting_claim(runs) | {"status": status, "updated_at": func.now()} | changes
    tx.execute(update(runs).where(runs.c.id == run_id).values(values))


def record_answer(tx: Transaction, run_id: UUID, code: str) -> None:
    stored = tx.execute(
        update(checkpoints)
        .where(checkpoints.c.run_id == run_id, IS_OPEN)
        .values(status="answered", answer=code)
        .returning(checkpoints.c.question)
    ).scalar_one()
    options = Question.model_validate(stored).options
    if any(option.code == code and option.effect == "approve" for option in options):
        resume(tx, run_id, leg=runs.c.leg + 1)


def cancel(tx: Transaction, dialog: Dialog, run_id: UUID) -> None:
    active = select(runs.c.id).where(runs.c.id == run_id, runs.c.status.in_(ACTIVE))
    if tx.first(active.with_for_update(key_share=True)):
        _void_checkpoint(tx, run_id)
        set_status(tx, run_id, "cancelled")
        outbox.send_event(tx, dialog, "run_finished", run_id=str(run_id), status="cancelled")


def _void_checkpoint(tx: Transaction, run_id: UUID) -> None:
    tx.execute(
        update(checkpoints).where(checkpoints.c.run_id == run_id, IS_OPEN).values(status="void")
    )
