"""Carries out what the funnel decided, inside the transaction that holds the dialog."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from uuid import UUID

from elo.domain.dialog.decision import Decision
from elo.domain.dialog.engine import decide
from elo.domain.dialog.events import Event
from elo.domain.jobs.kinds import CONFIGS, JobRequest
from elo.domain.scheduling.appointments import Taken
from elo.services import leads
from elo.services.appointments import changes, customers
from elo.services.deliveries import outgoing
from elo.services.jobs import intake as job_intake
from elo.services.replay import recording
from elo.services.replay.diaries import WatchedDiary
from elo.services.runs import control
from elo.store import dialogs
from elo.store.appointments.diary import diary_of
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, handoffs


def diary_for(tx: Transaction, dialog: Dialog, now: datetime) -> WatchedDiary | None:
    """Returns the diary for one decision, if the tenant keeps one."""
    return WatchedDiary(diary_of(tx, dialog, now)) if dialog.tenant.settings.schedule else None


def reach(
    tx: Transaction, dialog: Dialog, event: Event, diary: WatchedDiary | None = None
) -> Decision:
    """Decides, and writes the diary. If another dialog got the time first, decides again.

    `diary` is the one that the event was understood by, which need not be asked the same again.
    """
    while True:
        diary = diary or diary_for(tx, dialog, event.now)
        decision = decide(dialog.tenant, dialog.state, event, diary)
        with suppress(Taken):
            changes.apply(tx, dialog, decision.changes, event.now)
            recording.note(tx, dialog, event, diary, decision)
            return decision
        diary = None


def carry_out(tx: Transaction, dialog: Dialog, decision: Decision) -> UUID | None:
    """Returns the id of the run that the dialog now has."""
    actions = {action.type: action.config for action in decision.funnel.actions}
    run_id = dialog.run_id
    if run_id and (answer := actions.get("answer_checkpoint")):
        control.answer(tx, run_id, answer["option"])
    if run_id and (decision.funnel.changed or decision.began_again):
        control.cancel(tx, dialog, run_id)
    if decision.began_again:
        leads.close_request(tx, dialog)
        run_id = None
    if "start_workflow" in actions:
        run_id = control.start_or_revise(tx, dialog, decision.state, run_id)
    if (dialog.state.mode, decision.state.mode) == ("bot", "operator"):
        handoffs.begin(tx, dialog.id)
    if handoff := actions.get("notify_operator"):
        outgoing.send_event(tx, replace(dialog, state=decision.state), "handoff", **handoff)
    for action in decision.funnel.actions:
        if action.type in CONFIGS:
            request = JobRequest.model_validate({"type": action.type, "config": action.config})
            job_intake.add(
                tx, "funnel", request, dialog.tenant.id, dialog=dialog.id, key=action.key
            )
    customers.note_typed_number(tx, dialog, decision.state)
    dialogs.save(tx, dialog, decision.state, run_id)
    return run_id
