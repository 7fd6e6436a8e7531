"""`elo replay`: what another configuration would have done in the stored dialogs."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from elo.cli import period
from elo.cli.common import CommandError, read_catalog, tenant_named, with_servers
from elo.domain.catalog.tenant import Tenant
from elo.services.replay.playing import Difference, Past, first_difference
from elo.services.replay.scenes import Reader
from elo.settings import ExtractionMode, settings
from elo.store import catalog, dialogs
from elo.store.database import NotFound, snapshot
from elo.store.views import customers
from elo.store.views.customers import Selection


def replay(
    tenant: str,
    config: Annotated[
        Path | None, typer.Option(help="The configuration to try; ELO_CONFIG by default.")
    ] = None,
    first: period.From = None,
    last: period.To = None,
    dialog: Annotated[str | None, typer.Option(help="Only the dialog with this id.")] = None,
    afresh: Annotated[bool, typer.Option("--afresh", help="Reuse no stored reading.")] = False,
    model: Annotated[
        bool, typer.Option("--model", help="Let a model read what has to be read again.")
    ] = False,
) -> None:
    """Play stored dialogs against a configuration, and show where they differ. Changes nothing."""
    wanted = Selection(*period.days(first, last))
    reader = Reader(tenant_named(tenant, read_catalog(config)), _mode(model), afresh)
    with with_servers(), closing(Report(reader.tenant)) as report:
        if reader.tenant.id not in catalog.tenants.all():
            raise CommandError(f"No loaded tenant has the id of {tenant}, {reader.tenant.id}.")
        chosen, count = _one(reader.tenant, dialog) if dialog else _many(reader.tenant, wanted)
        bar = Console(stderr=True)
        for row, dialog_id in track(
            chosen, "Replaying", count, console=bar, transient=True, disable=not bar.is_terminal
        ):
            past = Past(reader, row)
            report.add(dialog_id, first_difference(past), past.left_out)
        report.show()
    raise typer.Exit(bool(report.differing))


def _mode(may_call_model: bool) -> ExtractionMode:
    if not may_call_model:
        return "rules"
    if settings().extraction_mode == "rules":
        raise CommandError("--model needs ELO_LLM_BASE_URL, and ELO_EXTRACTION other than rules.")
    return settings().extraction_mode


def _one(tenant: Tenant, dialog_id: str) -> tuple[Iterable[tuple[int, str]], int]:
    try:
        with snapshot() as tx:
            return [(dialogs.find(tx, tenant, dialog_id.strip()).id, dialog_id)], 1
    except NotFound:
        raise CommandError(f"{tenant.name} has no dialog {dialog_id}.") from None


def _many(tenant: Tenant, wanted: Selection) -> tuple[Iterable[tuple[int, str]], int]:
    with snapshot() as tx:
        count = customers.count(tx, tenant, wanted)
    return ((row.id, row.dialog_id) for row in customers.every(tenant, wanted)), count


class Report:
    """Differences wait in a temporary file, so that grouping them takes no memory."""

    def __init__(self, tenant: Tenant) -> None:
        self._tenant = tenant
        self.played = self.differing = self.left_out = 0
        self._file = sqlite3.connect("")
        self._file.execute("CREATE TABLE differences (kind, words)")

    def close(self) -> None:
        self._file.close()

    def add(self, dialog_id: str, difference: Difference | None, left_out: int) -> None:
        self.played += 1
        self.left_out += left_out
        if difference:
            self.differing += 1
            kind, words = _kind_of(difference), self._words(dialog_id, difference)
            self._file.execute("INSERT INTO differences VALUES (?, ?)", (kind, words))

    def show(self) -> None:
        """The commonest kind first."""
        rows = self._file.execute(
            "SELECT kind, count(*) OVER (PARTITION BY kind) AS size, words FROM differences "
            "ORDER BY size DESC, kind, rowid"
        )
        shown = None
        for kind, size, words in rows:
            if kind != shown:
                print(f"{_counted(size, 'dialog')}: {kind}\n")
            print(words, end="\n\n")
            shown = kind
        if self.left_out:
            turns = _counted(self.left_out, "turn")
            print(f"Left out: {turns}, stored by an earlier release with no commands.")
        print(f"{_counted(self.played, 'dialog')} replayed, {self.differing:,} different")

    def _words(self, dialog_id: str, difference: Difference) -> str:
        scene = difference.scene
        cause = f"turn {scene.seq}" if scene.seq else scene.cause
        said: list[tuple[str, str | None]] = [("customer", scene.text)] if scene.text else []
        said += [(c.what, f"{c.was} → {c.now}") for c in difference.changes if c.what != "reply"]
        said += [("was", scene.happened.reply), ("now", difference.reply)]
        return "\n".join(
            [
                f"  {_safe(dialog_id)}, {cause}, {self._tenant.local(scene.at):%Y-%m-%d %H:%M}",
                *(f"    {label}: {_safe(text or '(no reply)')}" for label, text in said),
            ]
        )


def _kind_of(difference: Difference) -> str:
    """By its first change, which is the cause of the others. Facts' values vary by customer."""
    what, was, now = difference.changes[0]
    is_general = what in ("stage", "mode", "reply", "failure")
    return _safe(f"{what} {was} → {now}" if is_general else f"{what} differs")


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _safe(text: str) -> str:
    """Customers' text gets no chance to steer the terminal."""
    lines = ("".join(c if c.isprintable() else " " for c in line) for line in text.split("\n"))
    return "\n         ".join(lines)
