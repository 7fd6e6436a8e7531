"""A button's data is `QUESTION:NUMBER`, so that it can never answer a later question.

The question is a checkpoint's id in hex, or `t` or `e` and the id of the turn or event that asked.
"""

import re
from collections.abc import Iterable
from uuid import UUID

from elo.channels.replies import Button
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, chats, delivery_states
from elo.store.dialogs.delivery_states import Owner

_DATA = re.compile(r"(?:([te])(\d{1,18})|([0-9a-f]{32})):(\d{1,3})", re.ASCII)


class Stale(Exception):
    """The button's question is closed, or was never asked in this dialog."""


def under(question: Owner | UUID, labels: Iterable[str]) -> list[Button]:
    name = question.hex if isinstance(question, UUID) else f"{question[0][0]}{question[1]}"
    return [Button(label=label, data=f"{name}:{index}") for index, label in enumerate(labels)]


def label_of(tx: Transaction, dialog: Dialog, data: str) -> str | None:
    return _offer(tx, dialog, data)[0]


def require_open(tx: Transaction, dialog: Dialog, data: str) -> None:
    if not _offer(tx, dialog, data)[1]:
        raise Stale


def is_last_word(tx: Transaction, dialog: Dialog, message_id: str) -> bool:
    """Whether this is elo's latest message in the dialog, and the customer has not answered it."""
    owner = delivery_states.owner_of(tx, dialog.id, message_id)
    return bool(owner and _offer_of(tx, dialog, *owner)[1])


def _offer_of(tx: Transaction, dialog: Dialog, kind: str, number: int) -> chats.Offer:
    return (chats.offer_of_turn if kind == "turn" else chats.offer_of_event)(tx, dialog, number)


def _offer(tx: Transaction, dialog: Dialog, data: str) -> tuple[str | None, bool]:
    if not (match := _DATA.fullmatch(data)):
        return None, False
    kind, number, checkpoint, index = match.groups()
    if checkpoint:
        labels, is_open = chats.offer_of_checkpoint(tx, dialog, UUID(checkpoint))
    else:
        labels, is_open = _offer_of(tx, dialog, "turn" if kind == "t" else "event", int(number))
    return dict(enumerate(labels)).get(int(index)), is_open
