"""Commands for the configuration and the schema."""

import json
import time
from pathlib import Path
from typing import Annotated
from uuid import uuid4

import typer

from elo import configuration
from elo.cli.common import (
    CommandError,
    chosen_folder,
    config_folder,
    console,
    with_servers,
)
from elo.cli.loading import apply, warn_about
from elo.configuration.json_schema import json_schema
from elo.services.appointments import reconcile
from elo.services.settings import folders
from elo.settings import SHIPPED_CONFIG
from elo.store import catalog, schema

commands = typer.Typer(help="Check, apply or fetch the configuration.", no_args_is_help=True)

Folder = Annotated[Path | None, typer.Argument(help="ELO_CONFIG, or the running stack's.")]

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
    checked, warnings = configuration.read_with_warnings(folder or config_folder())
    warn_about(checked, warnings)
    console.print(f"The configuration is sound. Tenants: {', '.join(checked.tenants)}.")


@commands.command()
def load(
    folder: Folder = None,
    drop: Annotated[
        list[str] | None,
        typer.Option(
            metavar="TENANT", help="Drop this tenant, or TENANT.schedule, despite its data."
        ),
    ] = None,
    overwrite: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Take this file, and give up the console's edits of it."),
    ] = None,
) -> None:
    """Apply the configuration, all at once, and keep the console's edits. Workers pick it up."""
    with with_servers():
        folder = folder or chosen_folder() or _folder_loaded_last()
        schema.upgrade()
        promised = reconcile.coming_visits()
        version, loaded = apply(folder, drop or (), overwrite or ())
        time.sleep(catalog.FRESH_SECONDS)  # so that the caller's next message meets it
        touched = reconcile.touched_among(promised)
    console.print(f"Version {version} is loaded. Tenants: {', '.join(loaded.tenants)}.")
    console.print(f"It was read from {folder}.", style="dim")
    if touched:
        troubled = sum(1 for visit in touched if visit.needs_attention)
        console.print(
            f"Appointments touched: {len(touched)}. Needing attention: {troubled}."
            + " The console's Diary page lists them." * bool(troubled),
            style="yellow",
        )


@commands.command()
def pull(
    folder: Path,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Also replace edited files that you have changed.")
    ] = False,
) -> None:
    """Write the stored files, with the console's edits, to a folder."""
    try:
        with with_servers():
            written, left = folders.pull(folder, overwrite=overwrite)
    except OSError as error:
        raise CommandError(str(error)) from None
    except folders.BothChanged as both:
        raise CommandError(
            f"Nothing was written. These files were changed both in {folder} and in the console: "
            f"{', '.join(both.paths)}.\nPull to another folder and compare, or add --overwrite."
        ) from None
    console.print(f"Written to {folder}: {', '.join(written) or 'nothing, as it is up to date'}.")
    if left:
        console.print(f"Left as you have changed them: {', '.join(left)}.")


def _folder_loaded_last() -> Path:
    schema.upgrade()
    return catalog.last_folder() or SHIPPED_CONFIG


@commands.command("schema")
def show_schema() -> None:
    """Print the JSON Schema of the configuration's files, for editors."""
    print(json.dumps(json_schema(), indent=1))


def migrate() -> None:
    """Bring the database's schema up to date."""
    with with_servers():
        schema.upgrade()
    console.print("The schema is up to date.")
