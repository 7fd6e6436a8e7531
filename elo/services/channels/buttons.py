"""A button's data is `QUESTION:NUMBER`, so that it can never answer a later question.

The question is a checkpoint's id in hex, or `t` or `e` and the id of the turn or event that asked.
"""

import re
from collections.abc import Iterable
from uuid import UUID

from elo.channels.replies import Button
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, chats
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


def _offer(tx: Transaction, dialog: Dialog, data: str) -> tuple[str | None, bool]:
    if not (match := _DATA.fullmatch(data)):
        return None, False
    kind, number, checkpoint, index = match.groups()
    if checkpoint:
        labels, is_open = chats.offer_of_checkpoint(tx, dialog, UUID(checkpoint))
    else:
        offer_of = chats.offer_of_turn if kind == "t" else chats.offer_of_event
        labels, is_open = offer_of(tx, dialog, int(number))
    return dict(enumerate(labels)).get(int(index)), is_open
