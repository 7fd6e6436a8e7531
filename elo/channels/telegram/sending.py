"""Sends one delivery to a chat: a part of a reply, or a document."""

from uuid import UUID

from elo.channels.errors import Undelivered
from elo.channels.telegram.bot import Bot, BotError
from elo.domain.workflows.agent import Document
from elo.store.catalog import tenants
from elo.store.database import transaction
from elo.store.dialogs.outbox import Delivery
from elo.store.views import run_views


def send(delivery: Delivery) -> None:
    tenant, payload = tenants.all().get(delivery.tenant_id), delivery.payload
    if not tenant or not tenant.settings.telegram:
        raise Undelivered("the tenant no longer has a Telegram bot", is_refusal=True)
    try:
        bot = Bot.of(tenant.settings)
        if "text" in payload:
            bot.call("sendMessage", chat_id=int(delivery.address), **payload)
        elif document := _document(UUID(payload["run_id"]), payload["document"]):
            bot.send_document(delivery.address, document)
    except BotError as error:
        # A missing or revoked token is waited out like an outage, since the operator can mend it.
        raise Undelivered(
            str(error),
            is_refusal=error.status in (400, 413),
            is_final=error.status == 403,  # the customer has blocked the bot
            retry_after=error.retry_after,
        ) from None


def _document(run_id: UUID, name: str) -> Document | None:
    """None if the run has been revised meanwhile. The new revision will send its own."""
    with transaction() as tx:
        return next((d for d in run_views.documents_of(tx, run_id) if d.name == name), None)
