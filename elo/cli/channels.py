"""Commands for tenants' channels."""

import typer

from elo import channels
from elo.channels.errors import ChannelError
from elo.cli.common import CommandError, console, read_catalog, tenant_named

commands = typer.Typer(help="Tenants' messengers.", no_args_is_help=True)


@commands.command()
def connect(tenant: str) -> None:
    """Register the tenant's webhooks if it has a public_url, or else switch to polling."""
    named = tenant_named(tenant, read_catalog())
    if not (its_channels := channels.of(named.settings)):
        raise CommandError(f"{named.name} has no channels.")
    for channel in its_channels.values():
        try:
            channel.connect()
        except ChannelError as error:
            raise CommandError(f"Cannot connect {named.name}: {error}") from None
        console.print(f"Updates now go to {channel.webhook_url or 'the `poller` process'}.")
