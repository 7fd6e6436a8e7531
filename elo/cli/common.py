"""What several commands need."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console

from elo import configuration
from elo.cli.hosts import warn_of_refused_hosts
from elo.domain.catalog import Catalog
from elo.domain.tenant import Tenant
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
