"""Symmetric signatures, as the Standard Webhooks specification defines them."""

import base64
import hmac
from collections.abc import Sequence
from uuid import UUID

_PREFIX = "whsec_"
_SHORTEST_KEY = 24  # bytes


def secret_for(key: bytes) -> str:
    return _PREFIX + base64.b64encode(key).decode()


def keys_in(secrets: str) -> list[bytes]:
    """Several secrets, between spaces, are all in use while one replaces another."""
    try:
        keys = [_key_in(secret) for secret in secrets.split()]
    except ValueError:
        keys = []
    if not keys or any(len(key) < _SHORTEST_KEY for key in keys):
        raise ValueError(f"must be {_PREFIX} and then the output of `openssl rand -base64 32`")
    return keys


def derived(key: bytes, tenant_id: UUID) -> bytes:
    """A tenant's key, which tells nothing of `key` or of any other tenant's.

    Whatever `key` signs has full stops in it, so no signature can be one of these.
    """
    return hmac.digest(key, f"tenant {tenant_id}".encode(), "sha256")


def headers(keys: Sequence[bytes], message_id: str, timestamp: int, body: bytes) -> dict[str, str]:
    signed = f"{message_id}.{timestamp}.".encode() + body
    digests = (base64.b64encode(hmac.digest(key, signed, "sha256")).decode() for key in keys)
    return {
        "webhook-id": message_id,
        "webhook-timestamp": str(timestamp),
        "webhook-signature": " ".join(f"v1,{digest}" for digest in digests),
    }


def _key_in(secret: str) -> bytes:
    if not secret.startswith(_PREFIX):
        raise ValueError
    return base64.b64decode(secret.removeprefix(_PREFIX), validate=True)
