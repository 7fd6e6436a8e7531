"""What several commands need."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from uuid import UUID

from rich.console import Console

from elo import configuration
from elo.cli.hosts import warn_of_refused_hosts
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.tenant import Tenant
from elo.local.servers import adopt, servers
from elo.settings import settings
from elo.store import catalog, schema

console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)


class CommandError(Exception):
    """The message is for whoever typed the command."""


def read_catalog(folder: Path | None = None) -> Catalog:
    return configuration.read(folder or settings().config)


def tenant_named(name: str, among: Catalog) -> Tenant:
    """By name or by id."""
    for known, tenant in among.tenants.items():
        if name.strip().lower() in (known, str(tenant.id)):
            return Tenant.of(among, known)
    raise CommandError(f"There is no tenant {name}. Choose one of: {', '.join(among.tenants)}.")


def loaded_tenant(name: str) -> Tenant:
    """By name or by id, among those in the database."""
    known = catalog.tenants.all().values()
    for tenant in known:
        if name.strip().lower() in (tenant.name, str(tenant.id)):
            return tenant
    names = ", ".join(tenant.name for tenant in known) or "none; run `elo config load`"
    raise CommandError(f"There is no tenant {name}. Loaded tenants: {names}.")


def tenant_name(tenant_id: UUID | None) -> str | None:
    """The id stands in for a tenant that is no longer loaded."""
    if not tenant_id:
        return None
    tenant = catalog.tenants.all().get(tenant_id)
    return tenant.name if tenant else str(tenant_id)


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]], if_empty: str) -> None:
    """One line a row, however narrow the terminal, so that `grep` and `awk` can read it."""
    if not rows:
        print(if_empty)
        return
    lines = [[_cell(value) for value in row] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())


def _cell(value: object) -> str:
    """Customers' text gets no chance to steer the terminal."""
    if isinstance(value, datetime):
        return f"{value.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    return "-" if value is None else "".join(c if c.isprintable() else " " for c in str(value))


@contextmanager
def with_servers(*, redis: bool = False) -> Iterator[None]:
    """The servers in the settings, or those of `elo up`, or else this command's own."""
    with servers(settings(), redis=redis) as urls:
        adopt(urls)
        yield


def apply(loaded: Catalog) -> int:
    """Migrate, and make this the catalog. Returns its version."""
    warn_of_refused_hosts(loaded)
    schema.upgrade()
    return catalog.save(loaded)
