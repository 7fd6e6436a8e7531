"""Gives up on a delivery, and tells the business if a customer was left without a message."""

from typing import NamedTuple
from uuid import UUID

from elo.domain.catalog.tenant import Tenant
from elo.domain.values import Json
from elo.services.deliveries import outgoing
from elo.store import dialogs
from elo.store.database import Transaction
from elo.store.dialogs import delivery_states
from elo.store.upkeep import dead_letters


class Undelivered(NamedTuple):
    """What a dead letter keeps, so that it can be sent again."""

    channel: str
    address: str
    idempotency_key: str
    payload: Json


def give_up(
    tx: Transaction, tenant: Tenant | UUID, dialog: int, lost: Undelivered, cause: str
) -> None:
    """`tenant` is only an id if it has left the configuration, and then nobody can be told."""
    if lost.payload:
        tenant_id = tenant if isinstance(tenant, UUID) else tenant.id
        dead_letters.add(tx, "delivery", cause, lost._asdict(), tenant_id=tenant_id, dialog=dialog)
    was_for_customer = delivery_states.note(tx, lost.idempotency_key, "failed", cause)
    if was_for_customer and isinstance(tenant, Tenant):
        its_dialog = dialogs.find(tx, tenant, dialog)
        unsent = lost.payload.get("text") or lost.payload.get("reply")
        data = {"channel": lost.channel, "cause": cause, "unsent": unsent}
        outgoing.report_failed_message(tx, its_dialog, data)
