"""Erasing one client. Everything of a dialog hangs from its row, and goes with it."""

import json
import re
from collections.abc import Collection
from typing import Any, NamedTuple
from uuid import UUID

from sqlalchemy import ColumnElement, delete, or_, select

from elo.store.database import Transaction, transaction
from elo.store.dialogs import chats, copies
from elo.store.tables import dead_letters, dialogs, turns

# How messengers' updates name a chat or a person. It reads text, since an update may be cut short.
_PARTY = re.compile(
    r"""
    (?: "(?:(?:chat|user|peer|from|author|recipient|wa)_id|from|to)"
      | "(?:chat|from)" \s*:\s* \{ [^{}]*? "id" )
    \s*:\s* "? ([^\s",{}\[\]]+)
    """,
    re.VERBOSE,
)


class Erased(NamedTuple):
    dialogs: int
    refused_messages: int  # dead letters that never became a turn


def erase_client(tenant_id: UUID, client_id: str) -> Erased:
    """Every dialog that the client wrote in, even if another has written in it since."""
    wrote_in = select(turns.c.dialog).where(
        turns.c.tenant_id == tenant_id, turns.c.message["client_id"].astext == client_id
    )
    is_theirs = (dialogs.c.client_id == client_id) | dialogs.c.id.in_(wrote_in)
    with transaction() as tx:
        gone = _erase_dialogs(tx, tenant_id, is_theirs)
        return Erased(len(gone), _erase_messages(tx, tenant_id, gone, [client_id]))


def erase_dialog(tenant_id: UUID, dialog_id: str) -> Erased:
    with transaction() as tx:
        gone = _erase_dialogs(tx, tenant_id, dialogs.c.dialog_id == dialog_id)
        return Erased(len(gone), _erase_messages(tx, tenant_id, [dialog_id], []))


def _erase_dialogs(tx: Transaction, tenant_id: UUID, which: ColumnElement[bool]) -> list[str]:
    """With their forks in the playground, and those forks' own."""
    erasing = delete(dialogs).where(dialogs.c.tenant_id == tenant_id, which)
    gone = tx.execute(erasing.returning(dialogs.c.id, dialogs.c.dialog_id)).all()
    forks = [dialogs.c.dialog_id.startswith(copies.prefix_of(row.id)) for row in gone]
    forks_gone = _erase_dialogs(tx, tenant_id, or_(*forks)) if forks else []
    return [*(row.dialog_id for row in gone), *forks_gone]


def _erase_messages(
    tx: Transaction, tenant_id: UUID, dialog_ids: Collection[str], client_ids: Collection[str]
) -> int:
    """These were refused, so they are read more loosely than a sound message is."""
    named = {("dialog_id", _loose(each)) for each in dialog_ids}
    named |= {("client_id", _loose(each)) for each in client_ids}
    letters = select(*dead_letters.c["id", "tenant_id", "payload"])
    theirs = []
    for letter in tx.execute(letters.where(dead_letters.c.kind == "message")):
        fields = _fields_in(json.loads(letter.payload))
        if named & fields and (
            letter.tenant_id == tenant_id or ("tenant_id", str(tenant_id)) in fields
        ):
            theirs.append(letter.id)
    return tx.execute(delete(dead_letters).where(dead_letters.c.id.in_(theirs))).rowcount


def _fields_in(message: Any) -> set[tuple[str, str]]:
    match message:
        case {"channel": str(channel), "update": update} if len(message) == 2:
            return _parties_in(channel, update)
        case {"update_id": _}:  # from the release that had one channel, and did not name it
            return _parties_in("telegram", message)
        case dict():
            return {(_loose(name), _loose(value)) for name, value in message.items()}
    return set()


def _parties_in(channel: str, update: Any) -> set[tuple[str, str]]:
    parties = _PARTY.findall(update if isinstance(update, str) else json.dumps(update))
    clients = {("client_id", _loose(each)) for each in parties}
    return clients | {("dialog_id", _loose(chats.dialog_id(channel, each))) for each in parties}


def _loose(written: Any) -> str:
    return str(written).strip().lower()
