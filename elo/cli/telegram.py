"""Commands for tenants' Telegram bots."""

import typer

from elo.channels.telegram.bot import Bot, BotError
from elo.cli.common import CommandError, console, read_catalog, tenant_named

commands = typer.Typer(help="Tenants' Telegram bots.", no_args_is_help=True)


@commands.command()
def connect(tenant: str) -> None:
    """Register the bot's webhook if it has a public_url, or else remove any webhook."""
    named = tenant_named(tenant, read_catalog())
    try:
        bot = Bot.of(named.settings)
        bot.connect()
    except BotError as error:
        raise CommandError(f"Cannot connect {named.name}: {error}") from None
    console.print(f"Updates now go to {bot.webhook_url or 'the `telegram` process'}.")
