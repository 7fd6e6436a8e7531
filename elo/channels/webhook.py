"""Posts a delivery to Block 3 or to the receiver of events."""

from elo import allowed_hosts, outbound, signing
from elo.channels.errors import Undelivered
from elo.settings import settings
from elo.store.catalog import tenants
from elo.store.outbox import Delivery

TIMEOUT = 10.0


def send(delivery: Delivery) -> None:
    body = signing.json_body(delivery.payload)
    headers = {"Content-Type": "application/json", "Idempotency-Key": delivery.idempotency_key}
    try:
        response = allowed_hosts.request(
            "POST",
            delivery.address,
            content=body,
            headers=headers | signing.headers(_keys_for(delivery), delivery.idempotency_key, body),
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


def _keys_for(delivery: Delivery) -> list[bytes]:
    if delivery.address in settings().webhook_urls:
        return signing.keys_for(None)
    if tenant := tenants.all().get(delivery.tenant_id):
        return signing.keys_for(tenant)
    raise Undelivered("its tenant is no longer in the configuration", is_refusal=True)
