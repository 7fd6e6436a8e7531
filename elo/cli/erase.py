"""`elo erase`: one client's data, gone."""

from typing import Annotated
from uuid import UUID

import typer
from pydantic import TypeAdapter, ValidationError

from elo.cli.common import CommandError, console, loaded_tenant, with_servers
from elo.domain.incoming import Identifier
from elo.store.upkeep import erasure


def erase(
    tenant: str,
    client_id: str,
    dialog: Annotated[bool, typer.Option("--dialog", help="The id is a dialog_id.")] = False,
) -> None:
    """Erase a client's dialogs, with their turns, appointments, runs, jobs and dead letters."""
    try:
        name = TypeAdapter(Identifier).validate_python(client_id)
    except ValidationError as error:
        raise CommandError(f"That is not an id: {error.errors()[0]['msg']}") from None
    with with_servers():
        erasing = erasure.erase_dialog if dialog else erasure.erase_client
        erased = erasing(_tenant_id(tenant), name)
    if not any(erased):
        raise CommandError(f"{tenant} has nothing of {'dialog' if dialog else 'client'} {name}.")
    console.print(f"Erased dialogs: {erased.dialogs}; refused messages: {erased.refused_messages}.")


def _tenant_id(tenant: str) -> UUID:
    """An id works even for a tenant that has left the configuration."""
    try:
        return UUID(tenant.strip())
    except ValueError:
        return loaded_tenant(tenant).id
