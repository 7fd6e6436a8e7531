"""Posts a delivery to Block 3 or to the receiver of events."""

from elo import allowed_hosts, outbound
from elo.channels.errors import Undelivered
from elo.settings import settings
from elo.store.outbox import Delivery

TIMEOUT = 10.0


def send(delivery: Delivery) -> None:
    headers = {"Idempotency-Key": delivery.idempotency_key}
    try:
        response = allowed_hosts.request(
            "POST",
            delivery.address,
            json=delivery.payload,
            headers=headers,
            timeout=TIMEOUT,
            trusted=settings().webhook_urls,
        )
    except outbound.OutboundError as error:
        raise Undelivered(str(error), is_refusal=isinstance(error, outbound.LastingError)) from None
    if not response.ok:
        raise Undelivered(
            f"the receiver answered {response.status}",
            is_refusal=not response.is_worth_retrying,
            retry_after=response.retry_after,
        )
