"""A run's row and its checkpoints. Whoever changes them holds the dialog's lock."""

from uuid import UUID, uuid4

from sqlalchemy import func, insert, select, update

from elo.domain.dialog.prompts import RunState
from elo.domain.values import Json
from elo.domain.workflows.agent import Question
from elo.store import leases
from elo.store.database import Record, Transaction
from elo.store.dialogs import Dialog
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


def locked(tx: Transaction, run_id: UUID | None) -> Record | None:
    return tx.first(select(runs).where(runs.c.id == run_id).with_for_update(key_share=True))


def add(tx: Transaction, dialog: Dialog, workflow: str, context: Json, language: str) -> UUID:
    run_id = uuid4()
    tx.execute(
        insert(runs).values(
            id=run_id,
            tenant_id=dialog.tenant.id,
            dialog=dialog.id,
            workflow=workflow,
            context=context,
            language=language,
        )
    )
    return run_id


def set_status(tx: Transaction, run_id: UUID, status: str, **changes: object) -> UUID:
    """Voids whatever attempt is under way. Returns the run's tenant."""
    values = leases.awaiting_claim(runs) | {"status": status, "updated_at": func.now()} | changes
    changing = update(runs).where(runs.c.id == run_id).values(values)
    tenant_id: UUID = tx.execute(changing.returning(runs.c.tenant_id)).scalar_one()
    return tenant_id


def begin_next_leg(tx: Transaction, run_id: UUID) -> UUID:
    return set_status(tx, run_id, "running", leg=runs.c.leg + 1)


def begin_revision(tx: Transaction, run_id: UUID, **inputs: object) -> UUID:
    anew = {"revision": runs.c.revision + 1, "leg": 0, "steps": {}}
    return set_status(tx, run_id, "running", **anew, **inputs)


def open_checkpoint(
    tx: Transaction, dialog: Dialog, run_id: UUID, name: str, question: Question
) -> UUID:
    checkpoint_id = uuid4()
    asked = {"name": name, "question": question.as_json(), "after_seq": dialog.last_seq}
    tx.execute(insert(checkpoints).values(id=checkpoint_id, run_id=run_id, **asked))
    return checkpoint_id


def find_checkpoint(tx: Transaction, checkpoint_id: UUID) -> Record | None:
    """With its run's tenant and dialog."""
    query = select(checkpoints, runs.c.tenant_id, runs.c.dialog).join(runs)
    return tx.first(query.where(checkpoints.c.id == checkpoint_id))


def record_answer(tx: Transaction, run_id: UUID, code: str) -> Question:
    answering = update(checkpoints).where(checkpoints.c.run_id == run_id, IS_OPEN)
    answered = answering.values(status="answered", answer=code).returning(checkpoints.c.question)
    return Question.model_validate(tx.execute(answered).scalar_one())


def void_checkpoint(tx: Transaction, run_id: UUID) -> None:
    tx.execute(
        update(checkpoints).where(checkpoints.c.run_id == run_id, IS_OPEN).values(status="void")
    )
