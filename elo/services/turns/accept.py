"""Accepting a message. Once `accept` returns, nothing can lose it."""

import logging
from collections.abc import Callable
from datetime import timedelta
from uuid import UUID, uuid4

from pydantic import ValidationError
from pydantic_core import to_json

from elo import logs, tracing
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.inbound import Inbound
from elo.domain.incoming import faults_in
from elo.domain.values import Value
from elo.services import lines
from elo.store import database
from elo.store.catalog import tenants
from elo.store.database import NotFound, Transaction, transaction
from elo.store.dialogs import intake
from elo.store.upkeep import dead_letters

log = logging.getLogger(__name__)


class Receipt(Value):
    trace_id: str
    dialog_id: str
    seq: int
    status: str

    @property
    def has_ended(self) -> bool:
        return self.status in ("done", "dead")


class _Repeat(Exception):
    """Rolls back the `seq` that a repeated message took."""


def accept(
    tenant: Tenant,
    message: Inbound,
    *,
    may_refuse: bool = False,
    first: Callable[[Transaction], object] | None = None,
) -> Receipt:
    """A repeated trace_id gets the receipt of the first message.

    `may_refuse` is for senders who will hear of a full backlog, and can send the message again.
    `first` runs in the same transaction, and may raise to keep the message out.
    """
    trace_id, burst = message.trace_id or str(uuid4()), tenant.settings.burst
    try:
        with tracing.span("elo.accept", tenant=tenant.name), transaction() as tx:
            if first:
                first(tx)
            if not (turn := intake.store(tx, message, trace_id, burst or timedelta())):
                raise _Repeat
            if may_refuse:
                intake.require_room(tx, tenant.id)
            if not burst:
                lines.wake_turn(tx, tenant.id, turn.dialog, turn.in_line)
    except _Repeat:
        return look_up(tenant.id, trace_id)[0]
    subject = logs.fields(trace_id=trace_id, tenant=tenant.name, dialog=message.dialog_id)
    log.info("accepted", extra=subject)
    return Receipt(trace_id=trace_id, dialog_id=message.dialog_id, seq=turn.seq, status="pending")


def look_up(tenant_id: UUID, trace_id: str) -> tuple[Receipt, bytes | None]:
    """Where a turn stands, and its output as JSON once it is done."""
    with transaction() as tx:
        if not (turn := intake.find(tx, tenant_id, trace_id)):
            raise NotFound("trace_id", "its turn has been erased")
    receipt = Receipt(trace_id=trace_id, dialog_id=turn.dialog_id, seq=turn.seq, status=turn.status)
    return receipt, to_json(turn.output) if turn.output else None


def accept_unattended(message: object, fallback_trace_id: str | None) -> str | None:
    """Accepts a message whose sender may not be listening.

    One that cannot be accepted is kept as a dead letter, and the reason is returned.
    """
    try:
        inbound = Inbound.model_validate(message)
        inbound = inbound.model_copy(update={"trace_id": inbound.trace_id or fallback_trace_id})
        accept(tenants.get(inbound.tenant_id), inbound)
        return None
    except ValidationError as error:
        told = reason = "; ".join("{field}: {cause}".format(**each) for each in faults_in(error))
    except NotFound as error:
        told = reason = f"{error.field}: {error}"
    except database.UNREACHABLE:
        raise
    except Exception as error:  # it would fail again, and hold up every message behind it
        told, reason = type(error).__name__, dead_letters.reason_for(error)
        log.error("A message could not be stored: %s", told)
    with transaction() as tx:
        dead_letters.add(tx, "message", reason, message)
    return told
