"""Accepting what came through a tenant's own bot. Only this makes the bot answer in a dialog."""

from contextlib import suppress

from sqlalchemy import select
from sqlalchemy.dialects.postgresql import insert

from elo.channels.telegram.parts import Button
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.inbound import Inbound
from elo.domain.workflows.agent import Question
from elo.services.turns import accept as intake
from elo.store.database import Transaction, transaction
from elo.store.dialogs.turns import is_unfinished
from elo.store.runs import IS_OPEN
from elo.store.tables import checkpoints, dialogs, runs, turns

_TEXT = turns.c.message["text"].astext


class _NothingNew(Exception):
    pass


class _TooLate(Exception):
    pass


def accept(tenant: Tenant, message: Inbound) -> None:
    intake.accept(tenant, message, first=lambda tx: _bind_chat(tx, message))


def accept_edit(tenant: Tenant, edit: Inbound, original: str) -> None:
    """Telegram also reports edits that change no word. Taking one would bring back old facts."""

    def check(tx: Transaction) -> None:
        is_version = (turns.c.trace_id == original) | turns.c.trace_id.startswith(f"{original}-")
        versions = select(_TEXT).where(turns.c.dialog == _bind_chat(tx, edit), is_version)
        if tx.execute(versions.order_by(turns.c.id.desc()).limit(1)).scalar() == edit.text:
            raise _NothingNew

    with suppress(_NothingNew):
        intake.accept(tenant, edit, first=check)


def label_of(tenant: Tenant, button: Button) -> tuple[str | None, str | None]:
    """The option's label and its language, if there ever was such a button."""
    with transaction() as tx:
        row = tx.first(
            select(checkpoints.c.question, runs.c.language)
            .join(runs)
            .where(checkpoints.c.id == button.checkpoint, runs.c.tenant_id == tenant.id)
        )
    if not row:
        return None, None
    options = Question.model_validate(row.question).options
    return dict(enumerate(option.label for option in options)).get(button.option), row.language


def accept_press(tenant: Tenant, press: Inbound, button: Button) -> bool:
    """False unless the button's checkpoint is open in this very dialog.

    The dialog is locked meanwhile, so any later checkpoint opens after this turn was accepted,
    and cannot be answered by it.
    """

    def check(tx: Transaction) -> None:
        dialog = _bind_chat(tx, press)
        its_own = (checkpoints.c.id == button.checkpoint, runs.c.dialog == dialog)
        if not tx.first(select(checkpoints.c.id).join(runs).where(*its_own, IS_OPEN)):
            raise _TooLate
        waiting = select(_TEXT).where(turns.c.dialog == dialog, is_unfinished())
        if press.text in tx.execute(waiting).scalars().all():  # a double tap
            raise _NothingNew

    try:
        with suppress(_NothingNew):
            intake.accept(tenant, press, first=check)
    except _TooLate:
        return False
    return True


def _bind_chat(tx: Transaction, message: Inbound) -> int:
    """Also locks the dialog's row. Returns its id."""
    chat = {"telegram_chat": message.external_chat_id}
    bound = (
        insert(dialogs)
        .values(tenant_id=message.tenant_id, dialog_id=message.dialog_id, **chat)
        .on_conflict_do_update(index_elements=["tenant_id", "dialog_id"], set_=chat)
    )
    return int(tx.execute(bound.returning(dialogs.c.id)).scalar_one())
