"""The secrets that sign webhooks, written as the Standard Webhooks specification writes them."""

import base64
import hashlib
import hmac
from functools import cache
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


@cache
def from_password(password: str) -> bytes:
    """Slow on purpose: a receiver could otherwise try guesses at the password on a signature."""
    return hashlib.pbkdf2_hmac("sha256", password.encode(), b"elo webhooks", 100_000)


def _key_in(secret: str) -> bytes:
    if not secret.startswith(_PREFIX):
        raise ValueError
    return base64.b64decode(secret.removeprefix(_PREFIX), validate=True)
