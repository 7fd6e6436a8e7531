"""Ends a loop with a customer's phone that answers each message by itself."""

from elo.domain.dialog.decision import Decision
from elo.domain.text.auto_replies import SAME_SENTENCE, Exchange, is_loop
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, turns


def without_looping_reply(
    tx: Transaction, dialog: Dialog, text: str, decision: Decision
) -> Decision:
    """Drops the reply to a message that repeats itself and changes nothing."""
    has_effect = decision.changes or decision.state.context != dialog.state.context
    if has_effect or not decision.reply or dialog.last_seq < SAME_SENTENCE:
        return decision
    earlier = turns.last_exchanges(tx, dialog.id)
    if not is_loop([*earlier, Exchange(text, decision.reply)]):
        return decision
    return decision.model_copy(update={"reply": None, "options": (), "answers": ()})
