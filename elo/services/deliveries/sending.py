"""Emptying one dialog's outbox, oldest first."""

import logging
from datetime import timedelta

from elo import logs, tracing
from elo.channels import webhook
from elo.channels.errors import ChannelError
from elo.services.channels import sending as to_chat
from elo.services.deliveries import failures
from elo.services.holding import holding
from elo.services.staff import notices
from elo.services.staff import sending as to_staff
from elo.store import database, dialogs, tables
from elo.store.catalog import tenants
from elo.store.database import transaction
from elo.store.dialogs import delivery_states, outbox
from elo.store.dialogs.outbox import Delivery

log = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(hours=24)
TRIES_WHEN_REFUSED = 5
LONGEST_PAUSE = 30.0


def empty_outbox(dialog: int, channel: str) -> None:
    while True:
        with transaction() as tx:
            if not (delivery := outbox.claim(tx, dialog, channel)):
                return
        traceparent = delivery.subject.get(tracing.TRACEPARENT)
        with (
            logs.about(**delivery.subject | {"channel": channel}),
            tracing.span("elo.delivery", traceparent, channel=channel),
        ):
            _attempt(delivery)


def _attempt(delivery: Delivery) -> None:
    try:
        with holding(tables.deliveries, delivery.id, delivery.attempt):
            message_id = send(delivery)
    except ChannelError as failure:
        log.warning("not delivered", extra=logs.fields(cause=str(failure), tries=delivery.tries))
        tracing.mark_failed(failure.verdict)
        _retry_or_give_up(delivery, failure)
    else:
        with transaction() as tx:
            dialogs.hold_off_erasure(tx, delivery.dialog)
            delivery_states.note(tx, delivery.idempotency_key, "sent", message_id=message_id)
            outbox.remove(tx, delivery)  # second, as a status that comes now locks them
        log.info("delivered")


def send(delivery: Delivery) -> str | None:
    try:
        if delivery.channel.startswith((notices.CHANNEL, to_staff.TO_CUSTOMER)):
            to_staff.send(delivery)
            return None
        return (webhook.send if delivery.channel == "webhook" else to_chat.send)(delivery)
    except (ChannelError, *database.UNREACHABLE):
        raise
    except Exception as error:  # or it would block its dialog's outbox for ever
        raise ChannelError(f"sending crashed with {type(error).__name__}", "refused") from error


def _retry_or_give_up(delivery: Delivery, failure: ChannelError) -> None:
    """An outage is waited out for a day. A refusal, such as a 4xx, is final after five tries."""
    is_refused = failure.verdict == "refused" and delivery.tries >= TRIES_WHEN_REFUSED
    is_final = is_refused or failure.verdict == "give_up"
    tenant = tenants.all().get(delivery.tenant_id, delivery.tenant_id)
    with transaction() as tx:
        dialogs.hold_off_erasure(tx, delivery.dialog)
        if not is_final and delivery.age <= GIVE_UP_AFTER:
            backoff = min(0.5 * 2 ** min(delivery.tries - 1, 10), LONGEST_PAUSE)
            pause = timedelta(seconds=min(failure.retry_after or backoff, 3600))
            outbox.postpone(tx, delivery, pause)
            delivery_states.note_hold_up(tx, delivery.dialog, delivery.channel, str(failure))
        elif outbox.remove(tx, delivery):
            lost = failures.Undelivered(
                delivery.channel, delivery.address, delivery.idempotency_key, delivery.payload
            )
            failures.give_up(tx, tenant, delivery.dialog, lost, str(failure))
