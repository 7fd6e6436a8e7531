"""Commands for the configuration and the schema."""

import json
import time
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import typer

from elo import configuration
from elo.cli.common import CommandError, apply, console, read_catalog, with_servers
from elo.cli.hosts import warn_of_refused_hosts
from elo.configuration.json_schema import json_schema
from elo.settings import settings
from elo.store import catalog, schema

commands = typer.Typer(help="Check the configuration, or apply it.", no_args_is_help=True)

Folder = Annotated[Path | None, typer.Argument(help="ELO_CONFIG if left out.")]

_STARTER = Path(__file__).parent / "starter"


def init(folder: Path) -> None:
    """Start a configuration: one small tenant, its price list, its funnel and its test."""
    sources = [*_STARTER.rglob("*.yaml"), *_STARTER.glob("*.csv")]
    files = {folder / file.relative_to(_STARTER): file for file in sources}
    if taken := [str(path) for path in files if path.exists()]:
        raise CommandError(f"Nothing was written, since this is there already: {', '.join(taken)}")
    for path, source in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source.read_text("utf-8").replace("NEW-ID", str(uuid4())), "utf-8")
    (folder / "elo.schema.json").write_text(json.dumps(json_schema(), indent=1), "utf-8")
    console.print(f"Started {folder}. Next:\n  export ELO_CONFIG={folder.absolute()}")
    console.print(f"  elo test {folder / 'tests'}\n  elo chat salon")


@commands.command()
def check(folder: Folder = None) -> None:
    """Say where the configuration is wrong, if anywhere. Needs no servers."""
    checked = read_catalog(folder)
    warn_of_refused_hosts(checked)
    for warning in configuration.warnings_about(folder or settings().config, checked):
        console.print(f"Warning: {warning}", style="yellow")
    console.print(f"The configuration is sound. Tenants: {', '.join(checked.tenants)}.")


@commands.command()
def load(folder: Folder = None) -> None:
    """Apply the configuration, all at once. Running workers pick it up."""
    loaded = read_catalog(folder)
    with with_servers():
        version = apply(loaded)
    time.sleep(catalog.FRESH_SECONDS)  # so that the caller's next message meets it
    console.print(f"Version {version} is loaded. Tenants: {', '.join(loaded.tenants)}.")


@commands.command("schema")
def show_schema() -> None:
    """Print the JSON Schema of the configuration's files, for editors."""
    print(json.dumps(json_schema(), indent=1))


def migrate() -> None:
    """Bring the database's schema up to date."""
    with with_servers():
        schema.upgrade()
    console.print("The schema is up to date.")
