"""Acts on a messenger's later word about a message that it had taken."""

import logging
from datetime import timedelta

from elo import logs
from elo.channels.errors import ChannelError, WindowClosed
from elo.channels.events import Status
from elo.domain.catalog.tenant import Tenant
from elo.services.channels import health
from elo.services.deliveries import failures
from elo.store import dialogs
from elo.store.database import Record, Transaction, transaction
from elo.store.dialogs import Dialog, delivery_states, outbox

log = logging.getLogger(__name__)

PAUSES = [timedelta(seconds=seconds) for seconds in (1, 5, 30, 180)]  # before each further try


def take(tenant: Tenant, channel: str, status: Status) -> None:
    """Statuses repeat and come in any order, so none counts after that try's failure."""
    with transaction() as tx:
        state = delivery_states.find_locked(tx, tenant.id, status.key, status.id)
        if state and (state.status == "failed" or status.id in state.failed_ids):
            return
        if state and status.failure:
            delivery_states.change(tx, state.key, failed_ids=[*state.failed_ids, status.id])
            _retry_or_give_up(tx, dialogs.find(tx, tenant, state.dialog), state, status.failure)
        elif state:
            delivery_states.change(tx, state.key, status="sent", cause=None, message_id=status.id)
    if status.failure:
        log.warning("not delivered", extra=logs.fields(cause=str(status.failure)))
        health.failed(tenant, channel, "delivering", status.failure)
    else:
        health.worked(tenant, channel, "delivering")
        if state and state.is_late:
            health.worked(tenant, channel, "templates")


def _retry_or_give_up(
    tx: Transaction, dialog: Dialog, state: Record, failure: ChannelError
) -> None:
    assert dialog.bound_channel and dialog.bound_chat
    channel, chat = dialog.bound_channel, dialog.bound_chat
    outbox.withdraw(tx, dialog.id, state.key)  # the status may have overtaken the answer
    delivery_states.change(tx, state.key, status="sending", cause=str(failure))
    needs_template = isinstance(failure, WindowClosed) and not state.is_late
    pauses = PAUSES[len(state.failed_ids) :]
    if state.payload and pauses and (needs_template or failure.verdict == "retry"):
        delivery_states.change(tx, state.key, is_late=needs_template or state.is_late)
        outbox.add(tx, dialog, channel, chat, state.payload, state.key, pause=pauses[0])
    else:
        lost = failures.Undelivered(channel, chat, state.key, state.payload or {})
        failures.give_up(tx, dialog.tenant, dialog.id, lost, str(failure))
