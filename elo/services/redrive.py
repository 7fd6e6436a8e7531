"""Putting a dead letter's work back in line. The letter goes as the work returns, so only once."""

from typing import Any
from uuid import UUID

from pydantic import ValidationError

from elo.domain.dialog.inbound import Inbound
from elo.domain.incoming import Conflict, faults_in
from elo.domain.text.translatable import Translatable
from elo.services import lines
from elo.services.channels import intake as channel_intake
from elo.services.deliveries import outgoing
from elo.services.jobs import lists
from elo.services.runs import control
from elo.services.turns.accept import accept
from elo.store import dialogs, jobs, runs
from elo.store.catalog import tenants
from elo.store.database import Transaction, transaction
from elo.store.dialogs import Dialog, turns
from elo.store.runs import steps
from elo.store.upkeep import dead_letters
from elo.store.upkeep.dead_letters import Letter


def redrive(letter_id: int, tenant_id: UUID | None = None) -> None:
    """A letter that cannot be sent again stays, and a Conflict says why.

    `tenant_id` keeps the search to one tenant's letters.
    """
    letter = dead_letters.find(letter_id, tenant_id)
    if letter.kind == "message" and not channel_intake.redrive(letter):
        _ingest(letter)
    tenant = tenants.get(letter.tenant_id) if letter.tenant_id else None
    with transaction() as tx:
        dialog = None
        if tenant and letter.dialog:
            dialog = dialogs.find(tx, tenant, letter.dialog, lock=True)
        dead_letters.remove(tx, letter.id)
        if letter.kind == "job":
            _job(tx, letter)
        elif dialog:
            _IN_A_DIALOG[letter.kind](tx, dialog, letter.payload)


def _ingest(letter: Letter) -> None:
    """Safe to repeat, since the message always has the same trace_id."""
    try:
        message = Inbound.model_validate(letter.payload)
    except ValidationError as error:
        fault = faults_in(error)[0]
        raise Conflict(fault["field"], fault["cause"]) from None
    known = {
        "trace_id": message.trace_id or f"dead-letter-{letter.id}",
        "sent_at": message.sent_at or letter.created_at,
    }
    accept(tenants.get(message.tenant_id), message.model_copy(update=known))


def _job(tx: Transaction, letter: Letter) -> None:
    """The job keeps its id, and so its Idempotency-Key."""
    if "item" in letter.payload:
        lists.put_back(letter.payload["item"])
        return
    kept = letter.payload["job"] | {"id": UUID(letter.payload["job"]["id"])}
    if not jobs.reopen(tx, kept["id"]):
        jobs.add(tx, **kept, tenant_id=letter.tenant_id, dialog=letter.dialog)
    lines.wake_job(tx, letter.tenant_id, kept["id"], kept["type"])


def _turn(tx: Transaction, dialog: Dialog, payload: Any) -> None:
    turns.move_to_end_of_line(tx, payload["turn"], dialog.id, dialog.last_seq + 1)
    lines.wake_turn(tx, dialog.tenant.id, dialog.id)


def _step(tx: Transaction, dialog: Dialog, payload: Any) -> None:
    """A new revision, which runs every failed step again and so answers all the run's letters."""
    run_id, step = UUID(payload["run_id"]), payload["step"]
    run = runs.locked(tx, run_id)
    if not run or run_id != dialog.run_id or run.status == "cancelled":
        raise Conflict("id", Translatable("its run is no longer the dialog's run"))
    result = steps.results_of(tx, run_id).get(step)
    if run.status != "failed" and not (result and result.error):
        raise Conflict("id", Translatable("its run has been revised since"))
    funnel = dialog.tenant.funnel
    candidates = (funnel.stage(dialog.state.stage), *funnel.stages)
    if not (stage := next((s for s in candidates if s and s.workflow == run.workflow), None)):
        raise Conflict("id", Translatable("the funnel no longer has its workflow"))
    # A run that ends leaves the stage that the dialog is in, so that must be the run's own.
    dialogs.save(tx, dialog, dialog.state.model_copy(update={"stage": stage.code}), run_id)
    control.revise(tx, run_id)
    dead_letters.remove_those_of_run(tx, dialog.id, run_id)


def _delivery(tx: Transaction, dialog: Dialog, payload: Any) -> None:
    """With its first idempotency key."""
    outgoing.enqueue(tx, dialog, **payload)


_IN_A_DIALOG = {"turn": _turn, "step": _step, "delivery": _delivery}
