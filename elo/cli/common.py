"""What several commands need."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from uuid import UUID

from rich.console import Console

from elo import configuration
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.tenant import Tenant
from elo.local.home import Home
from elo.local.servers import DATABASE_URL, adopt, servers
from elo.settings import SHIPPED_CONFIG, Settings, settings
from elo.store import catalog

console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)


class CommandError(Exception):
    """The message is for whoever typed the command."""


def chosen_folder() -> Path | None:
    """Returns ELO_CONFIG, or else the folder of the `elo up` that runs on the same database."""
    given = settings()
    if "config" in given.model_fields_set:
        return given.config
    if not (running := Home(given.home).running()):
        return None
    its_database = Settings.model_validate({DATABASE_URL: running[DATABASE_URL]}).database_url
    return Path(running["ELO_CONFIG"]) if given.database_url in (None, its_database) else None


def config_folder() -> Path:
    return chosen_folder() or SHIPPED_CONFIG


def read_catalog(folder: Path | None = None) -> Catalog:
    return configuration.read(folder or config_folder())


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
