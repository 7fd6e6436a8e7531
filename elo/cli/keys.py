"""Commands for tenants' API keys, and for the secrets that sign webhooks."""

import sys
import time
from typing import Annotated

import typer

from elo.cli.common import console, loaded_tenant, print_table, tenant_name, with_servers
from elo.store import keys

commands = typer.Typer(help="Make, list and revoke tenants' API keys.", no_args_is_help=True)


@commands.command()
def create(
    tenant: str, name: Annotated[str | None, typer.Option(help="What it is for.")] = None
) -> None:
    """Print a new key, which sees this tenant alone."""
    with with_servers():
        key, text = keys.create(loaded_tenant(tenant).id, name)
    print(f"This is key {key.id}. Keep it: it is not shown again.", file=sys.stderr)
    print(text)


@commands.command("list")
def list_keys(tenant: Annotated[str | None, typer.Argument()] = None) -> None:
    """Show one tenant's keys, or everyone's."""
    with with_servers():
        rows = [
            (k.id, tenant_name(k.tenant_id), f"...{k.ending}", k.name, k.created_at, k.revoked_at)
            for k in keys.listed(loaded_tenant(tenant).id if tenant else None)
        ]
    print_table(("Id", "Tenant", "Key", "Name", "Created", "Revoked"), rows, "There are no keys.")


@commands.command()
def revoke(id: int) -> None:
    """Stop a key for good. Once this returns, no process takes it."""
    with with_servers():
        keys.revoke(id)
    time.sleep(keys.FRESH_SECONDS)
    console.print(f"Key {id} is revoked.")
