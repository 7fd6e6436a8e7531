"""Links to a run's documents, for chats that take no files. Whoever has one can open it."""

import hmac
import time
from contextlib import suppress
from datetime import timedelta
from typing import Any
from urllib.parse import quote
from uuid import UUID

from elo import channels
from elo.channels.errors import ChannelError
from elo.channels.protocol import Channel, is_same
from elo.store.catalog import tenants

LIFETIME = timedelta(days=7)


def link_to(channel: Channel[Any], run_id: UUID, name: str) -> str:
    if not channel.public_url:
        cause = f"{channel.title} takes this document only as a link, which needs a public_url"
        raise ChannelError(cause, "give_up")
    expires = int(time.time() + LIFETIME.total_seconds())
    grant = f"{channel.tenant.id.hex}.{channel.name}.{run_id.hex}.{expires}"
    return f"{_folder(channel)}{grant}.{_signature(channel, grant, name)}/{quote(name, '')}"


def is_in(text: str, channel: Channel[Any]) -> bool:
    return bool(channel.public_url) and _folder(channel) in text


def granted_by(token: str, name: str) -> tuple[UUID, UUID] | None:
    """The tenant and the run, if the link is elo's own and has not expired."""
    with suppress(ValueError, KeyError, ChannelError):
        grant, _, signature = token.rpartition(".")
        tenant_id, channel_name, run_id, expires = grant.split(".")
        channel = channels.of(tenants.all()[UUID(tenant_id)].settings)[channel_name]
        if is_same(signature, _signature(channel, grant, name)) and time.time() < int(expires):
            return channel.tenant.id, UUID(run_id)
    return None


def _folder(channel: Channel[Any]) -> str:
    return f"{channel.public_url}/documents/"


def _signature(channel: Channel[Any], grant: str, name: str) -> str:
    """Keyed by the channel's own secret, so that there is no further one to keep."""
    key = channel.secret(channel.variables[0]).encode()
    return hmac.new(key, f"elo document {grant}/{name}".encode(), "sha256").hexdigest()[:32]
