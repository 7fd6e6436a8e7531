"""Which secret signs a webhook. A tenant's receiver never holds one that signs for anyone else."""

import json
import os
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from standardwebhooks import Webhook

from elo.domain import signatures
from elo.domain.catalog.tenant import Tenant
from elo.net.outbound import OutboundError
from elo.settings import settings


def keys_for(tenant: Tenant | None) -> list[bytes]:
    """Returns the keys for the tenant's own receivers, or with no tenant, for the operator's."""
    if tenant and (variable := tenant.settings.webhook_secret_env):
        try:
            return signatures.keys_in(os.environ.get(variable, ""))
        except ValueError as error:  # the webhook waits for the secret; it never leaves unsigned
            raise OutboundError(f"{variable}: {error}") from None
    keys = _operators_keys()
    return [signatures.derived(key, tenant.id) for key in keys] if tenant else keys


def _operators_keys() -> list[bytes]:
    given = settings()
    if given.webhook_secret:
        return signatures.keys_in(given.webhook_secret.get_secret_value())
    if given.api_key:  # the one secret that a plain Procfile's processes share
        return [signatures.from_password(given.api_key.get_secret_value())]
    raise OutboundError("nothing can sign a webhook: set ELO_WEBHOOK_SECRET or ELO_API_KEY")


def headers(keys: Sequence[bytes], message_id: str, body: bytes) -> dict[str, str]:
    now = datetime.now(UTC)
    return {
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(Webhook(key).sign(message_id, now, body) for key in keys),
    }


def json_body(payload: Any) -> bytes:
    """Serializes the payload before the request is made, since a signature covers exact bytes."""
    return json.dumps(payload, ensure_ascii=False, separators=(",", ":")).encode()
