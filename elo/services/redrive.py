"""Putting a dead letter's work back in line. The letter goes as the work returns, so only once."""

from typing import Any
from uuid import UUID

from pydantic import ValidationError
from sqlalchemy import delete, func, select, update

from elo.domain.dialog.inbound import Inbound
from elo.domain.incoming import Conflict, faults_in
from elo.store import dialogs, jobs, leases, runs, tables
from elo.store.catalog import tenants
from elo.store.database import Transaction, transaction
from elo.store.dialogs import Dialog, intake, outbox
from elo.store.runs import steps
from elo.store.tables import turns
from elo.store.upkeep import dead_letters
from elo.store.upkeep.dead_letters import Letter


def replay(letter_id: int, tenant_id: UUID | None = None) -> None:
    """A letter that cannot be replayed stays, and a Conflict says why.

    `tenant_id` keeps the search to one tenant's letters.
    """
    letter = dead_letters.find(letter_id, tenant_id)
    if letter.kind == "message":
        _ingest(letter)
    tenant = tenants.get(letter.tenant_id) if letter.tenant_id else None
    with transaction() as tx:
        dialog = None
        if tenant and letter.dialog:
            dialog = dialogs.find(tx, tenant, letter.dialog, lock=True)
        dead_letters.remove(tx, letter.id)
        if letter.kind == "job":
            jobs.replay(tx, letter.payload, letter.tenant_id, letter.dialog)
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
    intake.accept(tenants.get(message.tenant_id), message.model_copy(update=known))


def _turn(tx: Transaction, dialog: Dialog, payload: Any) -> None:
    """To the end of the line. Its "tomorrow" is still the day after it was written."""
    seq = dialog.last_seq + 1
    its_row = tables.dialogs.c.id == dialog.id
    tx.execute(update(tables.dialogs).where(its_row).values(last_seq=seq, timer_at=None))
    written = func.jsonb_build_object("sent_at", turns.c.accepted_at)
    tx.execute(
        update(turns)
        .where(turns.c.id == payload["turn"], turns.c.status == "dead")
        .values(
            status="pending",
            seq=seq,
            first_seq=func.coalesce(turns.c.first_seq, turns.c.seq),
            message=written.concat(turns.c.message),
            accepted_at=func.now(),
            finished_at=None,
            **leases.awaiting_claim(turns),
        )
    )
    tx.wake("elo.turn.start", dialog.id)


def _step(tx: Transaction, dialog: Dialog, payload: Any) -> None:
    """A new revision, which runs every failed step again and so answers all the run's letters."""
    run_id, step = UUID(payload["run_id"]), payload["step"]
    run = tx.first(select(tables.runs).where(tables.runs.c.id == run_id))
    if not run or run_id != dialog.run_id or run.status == "cancelled":
        raise Conflict("id", "its run is no longer the dialog's run")
    result = steps.results_of(tx, run_id).get(step)
    if run.status != "failed" and not (result and result.error):
        raise Conflict("id", "its run has been revised since")
    funnel = dialog.tenant.funnel
    candidates = (funnel.stage(dialog.state.stage), *funnel.stages)
    if not (stage := next((s for s in candidates if s and s.workflow == run.workflow), None)):
        raise Conflict("id", "the funnel no longer has its workflow")
    # A run that ends leaves the stage that the dialog is in, so that must be the run's own.
    dialogs.save(tx, dialog, dialog.state.model_copy(update={"stage": stage.code}), run_id)
    runs.revise(tx, run_id)
    letters = tables.dead_letters
    of_the_run = (letters.c.kind == "step", letters.c.payload.contains(str(run_id)))
    tx.execute(delete(letters).where(letters.c.dialog == dialog.id, *of_the_run))


def _delivery(tx: Transaction, dialog: Dialog, payload: Any) -> None:
    """With its first idempotency key."""
    outbox.add(tx, dialog, **payload)


_IN_A_DIALOG = {"turn": _turn, "step": _step, "delivery": _delivery}
