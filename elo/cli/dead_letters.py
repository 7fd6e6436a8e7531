"""Commands for work that was given up on."""

import json
from collections.abc import Callable
from typing import Annotated

import typer

from elo.cli.common import (
    CommandError,
    console,
    loaded_tenant,
    print_table,
    tenant_name,
    with_servers,
)
from elo.domain.incoming import Refused
from elo.services.redrive import redrive
from elo.store.database import NotFound
from elo.store.upkeep import dead_letters
from elo.store.upkeep.dead_letters import Kind, Letter

commands = typer.Typer(help="List, show, replay and drop dead letters.", no_args_is_help=True)

Ids = Annotated[list[int] | None, typer.Argument(metavar="ID...")]
All = Annotated[bool, typer.Option("--all", help="Every letter that --tenant and --kind leave.")]
OfTenant = Annotated[str | None, typer.Option(help="Only this tenant's.")]
OfKind = Annotated[Kind | None, typer.Option(help="Only this kind.")]


@commands.command("list")
def list_letters(
    tenant: OfTenant = None,
    kind: OfKind = None,
    before: Annotated[int | None, typer.Option(help="Only those with a lower id.")] = None,
    limit: Annotated[int, typer.Option(min=1)] = 50,
) -> None:
    """Newest first."""
    with with_servers():
        rows = [
            (x.id, x.created_at, x.kind, tenant_name(x.tenant_id), x.dialog_id, x.reason[:100])
            for x in _page(tenant, kind, before, limit)
        ]
    headings = ("Id", "When", "Kind", "Tenant", "Dialog", "Reason")
    print_table(headings, rows, "There are no dead letters.")


@commands.command()
def show(id: int) -> None:
    """Print a whole letter as JSON."""
    with with_servers():
        letter = dead_letters.find(id).model_dump(exclude={"dialog"})
    shown = json.dumps(letter, indent=2, ensure_ascii=False, default=str)
    print(shown.encode(errors="backslashreplace").decode())


@commands.command()
def replay(
    ids: Ids = None, every: All = False, tenant: OfTenant = None, kind: OfKind = None
) -> None:
    """Put the work back in line, oldest first. A letter that cannot be replayed stays."""
    with with_servers(redis=True):
        _for_each(_chosen(ids, every, tenant, kind), redrive, "Replayed", every)


@commands.command()
def drop(ids: Ids = None, every: All = False, tenant: OfTenant = None, kind: OfKind = None) -> None:
    """Delete letters for good."""
    with with_servers():
        _for_each(_chosen(ids, every, tenant, kind), dead_letters.drop, "Dropped", every)


def _page(
    tenant: str | None, kind: Kind | None, before: int | None = None, limit: int | None = None
) -> list[Letter]:
    tenant_id = loaded_tenant(tenant).id if tenant else None
    return dead_letters.page(tenant_id, kind=kind, before=before, limit=limit)


def _chosen(ids: list[int] | None, every: bool, tenant: str | None, kind: Kind | None) -> list[int]:
    if bool(ids) == every or (ids and (tenant or kind)):
        raise CommandError("Give the letters' ids, or else --all with any --tenant and --kind.")
    return sorted(set(ids or (letter.id for letter in _page(tenant, kind))))


def _for_each(ids: list[int], act: Callable[[int], None], done: str, may_be_gone: bool) -> None:
    """One replay of a step takes its run's other letters with it, so those may be gone."""
    failures = []
    for letter_id in ids:
        try:
            act(letter_id)
        except (Refused, NotFound) as error:
            if not (may_be_gone and isinstance(error, NotFound) and error.field == "id"):
                cause = error if error.field == "id" else f"{error.field}: {error}"
                failures.append(f"Letter {letter_id}: {cause}")
    console.print(f"{done} {len(ids) - len(failures)} of {len(ids)}.")
    if failures:
        raise CommandError("\n".join(failures))
