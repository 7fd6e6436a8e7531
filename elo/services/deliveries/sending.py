"""Emptying one dialog's outbox, oldest first."""

import logging
from datetime import timedelta

from elo import channels, logs
from elo.channels import Undelivered
from elo.services.holding import holding
from elo.store import tables
from elo.store.database import transaction
from elo.store.dialogs import outbox
from elo.store.dialogs.outbox import Delivery
from elo.store.upkeep import dead_letters

log = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(hours=24)
TRIES_WHEN_REFUSED = 5
LONGEST_PAUSE = 30.0


def empty_outbox(dialog: int, channel: str) -> None:
    while True:
        with transaction() as tx:
            if not (delivery := outbox.claim(tx, dialog, channel)):
                return
        with logs.about(**delivery.subject, channel=channel):
            _send(delivery)


def _send(delivery: Delivery) -> None:
    try:
        with holding(tables.deliveries, delivery.id, delivery.attempt):
            channels.send(delivery)
    except Undelivered as failure:
        log.warning("not delivered", extra=logs.fields(cause=str(failure), tries=delivery.tries))
        _retry_or_give_up(delivery, failure)
    else:
        with transaction() as tx:
            outbox.remove(tx, delivery)
        log.info("delivered")


def _retry_or_give_up(delivery: Delivery, failure: Undelivered) -> None:
    """An outage is waited out for a day. A refusal, such as a 4xx, is final after five tries."""
    is_final = failure.is_final or (failure.is_refusal and delivery.tries >= TRIES_WHEN_REFUSED)
    with transaction() as tx:
        if not is_final and delivery.age <= GIVE_UP_AFTER:
            backoff = min(0.5 * 2 ** min(delivery.tries - 1, 10), LONGEST_PAUSE)
            pause = timedelta(seconds=min(failure.retry_after or backoff, 3600))
            outbox.postpone(tx, delivery, pause)
        elif outbox.remove(tx, delivery):
            kept = ("channel", "address", "idempotency_key", "payload")
            letter = {name: getattr(delivery, name) for name in kept}
            tenant_id, dialog = delivery.tenant_id, delivery.dialog
            dead_letters.add(
                tx, "delivery", str(failure), letter, tenant_id=tenant_id, dialog=dialog
            )
