"""Commands for tenants' channels."""

from typing import Annotated

import typer

from elo import channels
from elo.channels.errors import ChannelError, unexpected_answers_as_errors
from elo.cli.common import CommandError, console, read_catalog, tenant_named

commands = typer.Typer(help="Tenants' messengers.", no_args_is_help=True)


@commands.command()
def connect(
    tenant: Annotated[str | None, typer.Argument(help="Every tenant, if left out.")] = None,
    channel: Annotated[str | None, typer.Option(help="Only this one.")] = None,
) -> None:
    """Register webhooks where there is a public_url, and switch the rest to polling."""
    catalog = read_catalog()
    chosen = [
        (named.name, each)
        for named in (
            tenant_named(name, catalog) for name in ([tenant] if tenant else catalog.tenants)
        )
        for each in channels.of(named.settings).values()
        if not channel or channel.lower() == each.name
    ]
    if not chosen:
        raise CommandError(f"No {channel or 'channel'} is set up for {tenant or 'any tenant'}.")
    faults = []
    for name, each in chosen:
        try:
            with unexpected_answers_as_errors():
                each.connect()
        except ChannelError as error:
            faults.append(f"Cannot connect {name} to {each.title}: {error}")
        else:
            goal = each.webhook_url or "the `poller` process"
            said = each.instructions or f"updates now go to {goal}."
            console.print(f"{each.title}, {name}: {said}")
    if faults:
        raise CommandError("\n".join(faults))
