"""A web chat's visitors. A token's hash names its dialog, so no token is stored anywhere."""

import secrets
from contextlib import suppress
from hashlib import sha256

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.inbound import Inbound
from elo.domain.incoming import Conflict
from elo.services.turns.accept import accept
from elo.store import dialogs
from elo.store.database import Transaction, lone_statements, transaction
from elo.store.dialogs import Dialog, chats, intake
from elo.store.views import spoken

CHANNEL = "web"


class _Repeat(Exception):
    pass


def chat_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()[:32]


def admit(tenant: Tenant) -> str:
    """Begins a dialog, and returns the only token that opens it."""
    token = secrets.token_urlsafe(32)
    with transaction() as tx:
        chats.bind(tx, tenant, CHANNEL, chat_of(token))
    return token


def dialog_of(tenant: Tenant, chat: str) -> Dialog | None:
    """None also once it has been erased."""
    with lone_statements() as tx:
        dialog = chats.find(tx, tenant, CHANNEL, chat)
    return dialog if dialog and dialog.bound_channel == CHANNEL else None


def say(dialog: Dialog, message_id: str, text: str, pressed_under: str | None) -> None:
    """A button answers only the line that it stood under, which is checked with the row locked."""
    tenant, trace_id = dialog.tenant, f"{dialog.dialog_id}-{message_id}"

    def check(tx: Transaction) -> None:
        locked = dialogs.find(tx, tenant, dialog.id, lock=True)
        if intake.find(tx, tenant.id, trace_id):
            raise _Repeat
        if pressed_under:
            offer = spoken.of(tx, locked).offer
            if not offer or offer.under != pressed_under:
                wording = tenant.wordings[tenant.language(locked.state.language)]
                raise Conflict("under", wording.stale_button)

    message = Inbound(
        tenant_id=tenant.id,
        dialog_id=dialog.dialog_id,
        trace_id=trace_id,
        channel=CHANNEL,
        external_chat_id=dialog.bound_chat,
        client_id=dialog.bound_chat,
        text=text,
    )
    with suppress(_Repeat):
        accept(tenant, message, may_refuse=True, first=check)
