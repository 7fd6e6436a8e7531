"""Since when a customer whom the bot handed off has had no sign of a person."""

from sqlalchemy import func, update

from elo.store.database import Transaction
from elo.store.tables import dialogs


def begin(tx: Transaction, dialog: int) -> None:
    tx.execute(update(dialogs).where(dialogs.c.id == dialog).values(handed_off_at=func.now()))


def mark_answered(tx: Transaction, dialog: int) -> None:
    """Also stops the timer, which would hand the dialog back to the bot."""
    waiting = update(dialogs).where(dialogs.c.id == dialog, dialogs.c.handed_off_at.is_not(None))
    tx.execute(waiting.values(handed_off_at=None, timer_at=None))
