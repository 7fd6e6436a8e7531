"""Making a folder the configuration that runs, for every command that does."""

import shlex
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

from elo import encoder, knowledge
from elo.cli.common import CommandError, console
from elo.cli.hosts import warn_of_refused_hosts
from elo.configuration import snapshots
from elo.configuration.yaml_files import Mistake
from elo.domain.catalog.levels import Catalog
from elo.domain.catalog.tenant import Tenant
from elo.extraction.requests import fitted_before
from elo.services.settings import folders
from elo.settings import SHIPPED_CONFIG
from elo.store import catalog, schema
from elo.store.catalog.in_use import tenants_with_coming_visits, tenants_with_data


def apply(
    folder: Path, drop: Collection[str] = (), overwrite: Collection[str] = ()
) -> tuple[int, Catalog]:
    """Migrates, and saves the folder's files with the console's edits. Returns what it saved.

    It refuses to drop a tenant that has data, unless `drop` names that tenant, and to lose an
    edit, unless `overwrite` names that file.
    """
    is_shipped = folder.resolve() == SHIPPED_CONFIG.resolve()  # whose place changes with a release
    version = None
    while not version:
        merged = _merged(folder, [*drop, *overwrite])
        loaded, warnings = snapshots.read(merged.files, folder)
        schema.upgrade()
        _refuse_to_drop(loaded, folder, drop)
        _refuse_to_close_a_diary(loaded, folder, drop)
        _encode_passages(loaded)
        _fit_examples()
        version = folders.save(merged, loaded, None if is_shipped else folder.absolute())
    previewed = {folder / path for path in merged.kept if not snapshots.tenant_of(path)}
    warn_about(loaded, [each for each in warnings if each.file not in previewed])
    if merged.kept:
        console.print(f"Kept as the console has them: {', '.join(merged.kept)}.")
        console.print("`elo config pull DIR` writes them to a folder.", style="dim")
    return version, loaded


def warn_about(read: Catalog, warnings: list[Mistake]) -> None:
    """Prints what loads, but may not work as its author meant."""
    warn_of_refused_hosts(read)
    for warning in warnings:
        console.print(f"Warning: {warning}", style="yellow")


def _merged(folder: Path, overwrite: Collection[str]) -> folders.Merged:
    try:
        return folders.merge(folder, overwrite)
    except folders.BothChanged as both:
        raise CommandError(
            f"Nothing was loaded. These files were changed both in {folder} and in the console: "
            f"{', '.join(both.paths)}.\n`elo config pull ANOTHER_FOLDER` shows the console's. "
            "Once yours have what you want of them, run:\n"
            f"  {_load_command(folder, '--overwrite', both.paths)}"
        ) from None


def _refuse_to_drop(loaded: Catalog, folder: Path, drop: Collection[str]) -> None:
    kept = {tenant.id for tenant in loaded.tenants.values()}
    missing = [name for its_id, name in tenants_with_data().items() if its_id not in kept]
    if unasked := [name for name in missing if name not in drop]:
        raise CommandError(
            f"Nothing was loaded. {folder} lacks these tenants, or gives them another id, and they "
            f"have data: {', '.join(unasked)}.\nIf that is the wrong folder, set ELO_CONFIG. "
            "To take them offline, which keeps their data, run:\n"
            f"  {_load_command(folder, '--drop', missing)}"
        )


def _refuse_to_close_a_diary(loaded: Catalog, folder: Path, drop: Collection[str]) -> None:
    """With no schedule, the chat would promise times that are taken."""
    booked = tenants_with_coming_visits()
    catalog.tenants.expire()
    booked &= {its_id for its_id, each in catalog.tenants.all().items() if each.settings.schedule}
    names = [name for name, each in loaded.tenants.items() if each.id in booked]
    closing = [name for name in names if not Tenant.of(loaded, name).settings.schedule]
    if unasked := [name for name in closing if f"{name}.schedule" not in drop]:
        raise CommandError(
            "Nothing was loaded. These tenants have coming visits, and their files no longer have "
            f"a `schedule`: {', '.join(unasked)}.\nTo go on without a diary, run:\n"
            f"  {_load_command(folder, '--drop', [f'{name}.schedule' for name in closing])}"
        )


def _encode_passages(loaded: Catalog) -> None:
    """Fetches the encoder and encodes new passages, so that this machine's workers find both."""
    if not (name := encoder.chosen()):
        return
    try:
        encoder.fetch(name)
    except encoder.EncoderError as error:
        console.print(str(error), style="yellow")
        return
    for tenant in (each for each, its in loaded.tenants.items() if its.knowledge):
        with console.status(f"Encoding the knowledge of {tenant}"):
            knowledge.prepare(Tenant.of(loaded, tenant))


def _fit_examples() -> None:
    """Fits the example sentences ahead of the workers, in a child that gives its memory back."""
    if fitted_before.mark().exists():
        return
    command = [sys.executable, "-m", "elo.extraction.requests"]
    with console.status("Learning the example sentences, for two minutes the first time"):
        fitted = subprocess.run(command, capture_output=True, text=True)
    if fitted.returncode:
        cause = fitted.stderr.strip().rpartition("\n")[2] or f"exit code {fitted.returncode}"
        console.print(f"Warning: the examples are left to the workers: {cause}", style="yellow")


def _load_command(folder: Path, option: str, values: list[str]) -> str:
    words = (word for value in values for word in (option, value))
    return shlex.join(["elo", "config", "load", str(folder), *words])
