"""A button's data is `QUESTION:NUMBER`, so that it can never answer a later question.

The question is a checkpoint's id in hex, or `t` and the id of the turn that offered options.
"""

import re
from collections.abc import Iterable
from uuid import UUID

from elo.channels.replies import Button
from elo.store.database import Transaction
from elo.store.dialogs import Dialog, chats

_DATA = re.compile(r"(?:t(\d{1,18})|([0-9a-f]{32})):(\d{1,3})", re.ASCII)


class Stale(Exception):
    """The button's question is closed, or was never asked in this dialog."""


def under(question: int | UUID, labels: Iterable[str]) -> list[Button]:
    name = question.hex if isinstance(question, UUID) else f"t{question}"
    return [Button(label=label, data=f"{name}:{index}") for index, label in enumerate(labels)]


def label_of(tx: Transaction, dialog: Dialog, data: str) -> str | None:
    return _offer(tx, dialog, data)[0]


def require_open(tx: Transaction, dialog: Dialog, data: str) -> None:
    if not _offer(tx, dialog, data)[1]:
        raise Stale


def _offer(tx: Transaction, dialog: Dialog, data: str) -> tuple[str | None, bool]:
    if not (match := _DATA.fullmatch(data)):
        return None, False
    turn, checkpoint, index = match.groups()
    labels, is_open = chats.offer_of(tx, dialog, int(turn) if turn else UUID(checkpoint))
    return dict(enumerate(labels)).get(int(index)), is_open
