"""What a dialog does to its run: start it, revise it, answer it, cancel it."""

from uuid import UUID

from elo.domain.dialog.state import DialogState
from elo.domain.facts.paths import value_at, with_value
from elo.domain.values import Json
from elo.services import lines
from elo.services.deliveries import outgoing
from elo.store import runs
from elo.store.database import Transaction
from elo.store.dialogs import Dialog


def start_or_revise(
    tx: Transaction, dialog: Dialog, state: DialogState, run_id: UUID | None
) -> UUID:
    stage = dialog.tenant.funnel.stage(state.stage)
    assert stage is not None and stage.workflow is not None
    snapshot: Json = {}
    for path in stage.depends_on:
        snapshot = with_value(snapshot, path, value_at(state.context, path))
    language = dialog.tenant.language(state.language)

    run = runs.locked(tx, run_id)
    if run and run.workflow == stage.workflow:
        if run.status not in runs.ACTIVE or run.context != snapshot:
            revise(tx, run.id, context=snapshot, language=language)
        return UUID(str(run.id))
    if run:
        cancel(tx, dialog, run.id)
    new_id = runs.add(tx, dialog, stage.workflow, snapshot, language)
    lines.wake_run(tx, dialog.tenant.id, new_id)
    return new_id


def revise(tx: Transaction, run_id: UUID, **inputs: object) -> None:
    """From the first step again. Approvals are void; results are reused where reads are equal."""
    runs.void_checkpoint(tx, run_id)
    tenant_id = runs.begin_revision(tx, run_id, **inputs)
    lines.wake_run(tx, tenant_id, run_id)


def go_on(tx: Transaction, run_id: UUID) -> None:
    tenant_id = runs.begin_next_leg(tx, run_id)
    lines.wake_run(tx, tenant_id, run_id)


def answer(tx: Transaction, run_id: UUID, code: str) -> None:
    options = runs.record_answer(tx, run_id, code).options
    if any(option.code == code and option.effect == "approve" for option in options):
        go_on(tx, run_id)


def cancel(tx: Transaction, dialog: Dialog, run_id: UUID) -> None:
    run = runs.locked(tx, run_id)
    if run and run.status in runs.ACTIVE:
        runs.void_checkpoint(tx, run_id)
        runs.set_status(tx, run_id, "cancelled")
        outgoing.send_event(tx, dialog, "run_finished", run_id=str(run_id), status="cancelled")
