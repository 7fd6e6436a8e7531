"""Posts a delivery to the output webhook or to the receiver of events."""

from elo.channels.errors import ChannelError
from elo.domain.catalog.tenant import Tenant
from elo.net import allowed_hosts, outbound, signing
from elo.settings import settings
from elo.store.catalog import tenants
from elo.store.dialogs.outbox import Delivery

TIMEOUT = 10.0


def output_url(tenant: Tenant) -> str | None:
    return tenant.settings.block3_url or settings().block3_url


def events_url(tenant: Tenant) -> str | None:
    return tenant.settings.events_url or settings().events_url


def send(delivery: Delivery) -> None:
    body = signing.json_body(delivery.payload)
    headers = {"Content-Type": "application/json", "Idempotency-Key": delivery.idempotency_key}
    try:
        url, keys = _receiver_of(delivery)
        response = allowed_hosts.request(
            "POST",
            url,
            content=body,
            headers=headers | signing.headers(keys, delivery.idempotency_key, body),
            timeout=TIMEOUT,
            trusted=settings().webhook_urls,
        )
    except outbound.OutboundError as error:
        is_lasting = isinstance(error, outbound.LastingError)
        raise ChannelError(str(error), "refused" if is_lasting else "retry") from None
    if not response.ok:
        raise ChannelError(
            f"the receiver answered {response.status}",
            "retry" if response.is_worth_retrying else "refused",
            response.retry_after,
        )


def _receiver_of(delivery: Delivery) -> tuple[str, list[bytes]]:
    """Returns the URL that is set now, which may have been corrected, and its signing keys."""
    url = delivery.address
    if tenant := tenants.all().get(delivery.tenant_id):
        url = (events_url if "event" in delivery.payload else output_url)(tenant) or url
    if url in settings().webhook_urls:
        return url, signing.keys_for(None)
    if not tenant:
        raise ChannelError("its tenant is no longer in the configuration", "refused")
    return url, signing.keys_for(tenant)
