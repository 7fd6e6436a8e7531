"""Posts a delivery to Block 3 or to the receiver of events."""

from elo import outbound
from elo.channels.errors import Undelivered
from elo.store.outbox import Delivery

TIMEOUT = 10.0
_WORTH_WAITING_OUT = (408, 409, 425, 429)


def send(delivery: Delivery) -> None:
    headers = {"Idempotency-Key": delivery.idempotency_key}
    try:
        response = outbound.request(
            "POST", delivery.address, json=delivery.payload, headers=headers, timeout=TIMEOUT
        )
    except outbound.OutboundError as error:
        raise Undelivered(str(error)) from None
    if not response.ok:
        raise Undelivered(
            f"the receiver answered {response.status}",
            is_refusal=response.status < 500 and response.status not in _WORTH_WAITING_OUT,
            retry_after=response.retry_after,
        )
