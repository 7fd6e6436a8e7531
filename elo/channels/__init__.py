"""The messengers and the web chat. A channel's code is loaded when a tenant first uses it."""

from pkgutil import resolve_name
from typing import Any

from elo.channels.protocol import Channel
from elo.domain.catalog.tenant_settings import TenantSettings


def named(tenant: TenantSettings, name: str | None) -> Channel[Any] | None:
    return of(tenant).get(name or "")


def of(tenant: TenantSettings) -> dict[str, Channel[Any]]:
    return {
        name: resolve_name(f"elo.channels.{name}.channel:CHANNEL")(name, tenant, its_settings)
        for name, its_settings in tenant.channel_settings.items()
    }
