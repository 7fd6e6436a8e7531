"""Commands for tenants' API keys, and for the secrets that sign webhooks."""

import sys
import time
from typing import Annotated
from urllib.parse import urlsplit

import segno
import typer

from elo.cli.common import (
    CommandError,
    console,
    loaded_tenant,
    print_table,
    tenant_name,
    with_servers,
)
from elo.domain.hosts import is_loopback
from elo.domain.signatures import secret_for
from elo.local.home import Home
from elo.local.servers import adopt
from elo.net import signing
from elo.net.outbound import OutboundError
from elo.settings import settings
from elo.store.access import keys, sessions

commands = typer.Typer(help="Make, list and revoke tenants' API keys.", no_args_is_help=True)


@commands.command()
def create(
    tenant: str,
    name: Annotated[str | None, typer.Option(help="What it is for.")] = None,
    owner: Annotated[bool, typer.Option("--owner", help="It may also change settings.")] = False,
) -> None:
    """Print a new key, which sees this tenant alone."""
    with with_servers():
        key, text = keys.create(loaded_tenant(tenant).id, name, is_owner=owner)
    print(f"This is key {key.id}. Keep it: it is not shown again.", file=sys.stderr)
    print(text)


@commands.command("list")
def list_keys(tenant: Annotated[str | None, typer.Argument()] = None) -> None:
    """Show one tenant's keys, or everyone's."""
    with with_servers():
        rows = [
            (
                k.id,
                tenant_name(k.tenant_id),
                f"...{k.ending}",
                k.name,
                k.created_at,
                k.revoked_at,
                "owner" if k.is_owner else None,
            )
            for k in keys.listed(loaded_tenant(tenant).id if tenant else None)
        ]
    print_table(
        ("Id", "Tenant", "Key", "Name", "Created", "Revoked", "Role"), rows, "There are no keys."
    )


@commands.command()
def revoke(id: int) -> None:
    """Stop a key for good. Once this returns, no process takes it."""
    with with_servers():
        keys.revoke(id)
    time.sleep(keys.FRESH_SECONDS)
    console.print(f"Key {id} is revoked.")


@commands.command()
def link() -> None:
    """Show a link and a QR code that sign the administrator in to the console, once."""
    if not sys.stdout.isatty():
        raise CommandError("The link is as secret as the key, so it is shown only on a terminal.")
    running = Home(settings().home).running() or {}
    adopt({name: running[name] for name in ("ELO_API_KEY", "ELO_CONSOLE_URL") if name in running})
    if not (settings().api_key and (address := settings().console_url)):
        raise CommandError("Start `elo up` first, or set ELO_API_KEY and ELO_CONSOLE_URL.")
    with with_servers():
        url = sessions.new_link(address, None)
    print(f"\nSign in once, within 10 minutes (`elo keys link` makes another):\n{url}")
    if not is_loopback(urlsplit(address).hostname or ""):
        segno.make_qr(url).terminal(compact=True)


def webhook_secret(tenant: Annotated[str | None, typer.Argument()] = None) -> None:
    """Print the secret that verifies webhooks: the operator's, or that of a tenant's own URLs."""
    if not settings().webhook_secret:
        print(f"ELO_WEBHOOK_SECRET is not set; {_adopt_default_secret()}:", file=sys.stderr)
    owner = None
    if tenant:
        with with_servers():
            owner = loaded_tenant(tenant)
    try:
        print(*map(secret_for, signing.keys_for(owner)), sep="\n")
    except OutboundError as error:
        raise CommandError(str(error)) from None


def _adopt_default_secret() -> str:
    """Says whose it is."""
    given = settings()
    home = Home(given.home)
    running = home.running() or {}
    if not running and given.api_key and given.database_url and given.redis_url:
        return "the Procfile's processes derive this from ELO_API_KEY"
    adopt({"ELO_WEBHOOK_SECRET": running.get("ELO_WEBHOOK_SECRET") or home.webhook_secret()})
    return f"`elo up` in {home.path} uses"
