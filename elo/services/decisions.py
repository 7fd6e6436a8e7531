"""Carries out what the funnel decided, inside the transaction that holds the dialog."""

from uuid import UUID

from elo.domain.dialog.decision import Decision
from elo.store import dialogs, jobs, runs
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, outbox


def carry_out(tx: Transaction, dialog: Dialog, decision: Decision) -> UUID | None:
    """Returns the id of the run that the dialog now has."""
    actions = {action.type: action.config for action in decision.funnel.actions}
    run_id = dialog.run_id
    if run_id and (answer := actions.get("answer_checkpoint")):
        runs.record_answer(tx, run_id, answer["option"])
    if run_id and (decision.funnel.changed or decision.began_again):
        runs.cancel(tx, dialog, run_id)
    if decision.began_again:
        run_id = None
    if "start_workflow" in actions:
        run_id = runs.start_or_revise(tx, dialog, decision.state, run_id)
    if handoff := actions.get("notify_operator"):
        outbox.send_event(tx, dialog, "handoff", **handoff)
    jobs.start_actions(tx, dialog, decision.funnel.actions)
    dialogs.save(tx, dialog, decision.state, run_id)
    return run_id
