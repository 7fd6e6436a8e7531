"""What operators and other apps do to a dialog from outside its chat."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from uuid import UUID

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog import commands
from elo.domain.incoming import Conflict
from elo.domain.values import Json
from elo.domain.workflows.agent import Question
from elo.services import decisions
from elo.services.deliveries import outgoing
from elo.store import dialogs, runs
from elo.store.catalog import tenants
from elo.store.database import NotFound, Transaction, transaction
from elo.store.dialogs import Dialog
from elo.store.views import run_views


def take_over(tenant: Tenant, dialog_id: str) -> None:
    with _locked(tenant, dialog_id) as (tx, dialog):
        silence_bot(tx, dialog)


def silence_bot(tx: Transaction, dialog: Dialog) -> None:
    """The dialog must be locked."""
    if dialog.state.mode == "bot":
        state = dialog.state.model_copy(update={"mode": "operator"})
        dialogs.save(tx, dialog, state, dialog.run_id)
        outgoing.send_event(tx, dialog, "takeover")


def release(tenant: Tenant, dialog_id: str) -> None:
    """A checkpoint that opened while the bot was silent is put to the customer now."""
    with _locked(tenant, dialog_id) as (tx, dialog):
        if dialog.state.mode == "operator":
            state = dialog.state.model_copy(update={"mode": "bot"})
            dialogs.save(tx, dialog, state, dialog.run_id)
            checkpoint = run_views.open_checkpoint(tx, dialog.run_id) if dialog.run_id else None
            outgoing.send_event(tx, dialog, "release", checkpoint.text if checkpoint else None)


def reply(tenant: Tenant, dialog_id: str, text: str) -> None:
    with _locked(tenant, dialog_id) as (tx, dialog):
        if dialog.state.mode != "operator":
            raise Conflict("dialog_id", "take the dialog over before you reply")
        outgoing.send_event(tx, dialog, "operator_reply", text)


def correct(tenant: Tenant, dialog_id: str, changes: Json) -> None:
    with _locked(tenant, dialog_id) as (tx, dialog):
        now = datetime.now(UTC)
        decide = partial(commands.correct, tenant, dialog.state, changes, now)
        decision = decisions.reach(tx, dialog, now, decide)
        outgoing.send_event(tx, dialog, "correction", decision.reply, fields=list(changes))
        decisions.carry_out(tx, dialog, decision)


def start_run(tenant: Tenant, dialog_id: str, facts: Json, language: str | None) -> UUID:
    """Repeating it with the same facts gives the same run; with other facts, a new revision."""
    with transaction() as tx:
        dialog = dialogs.find_or_begin(tx, tenant, dialog_id)
        decision = commands.start_run(tenant, dialog.state, facts, language, datetime.now(UTC))
        run_id = decisions.carry_out(tx, dialog, decision)
    assert run_id is not None
    return run_id


def answer_checkpoint(
    checkpoint_id: UUID, tenant_id: UUID | None, answer: str | None, changes: Json
) -> UUID:
    """Returns the run's id. `tenant_id` keeps the search to one tenant's checkpoints."""
    with transaction() as tx:
        found = runs.find_checkpoint(tx, checkpoint_id)
    if not found or tenant_id not in (None, found.tenant_id):
        raise NotFound("id", "there is no such checkpoint")
    tenant = tenants.get(found.tenant_id)
    with _locked(tenant, found.dialog) as (tx, dialog):
        checkpoint = runs.find_checkpoint(tx, checkpoint_id) or found  # nobody else can answer now
        if checkpoint.status != "open":
            raise Conflict("id", f"the checkpoint is no longer open: it is {checkpoint.status}")
        question = Question.model_validate(checkpoint.question)
        now = datetime.now(UTC)
        decide = partial(commands.answer, tenant, dialog.state, question, answer, changes, now)
        decisions.carry_out(tx, dialog, decisions.reach(tx, dialog, now, decide))
    return UUID(str(found.run_id))


@contextmanager
def _locked(tenant: Tenant, key: int | str) -> Iterator[tuple[Transaction, Dialog]]:
    with transaction() as tx:
        yield tx, dialogs.find(tx, tenant, key, lock=True)
