"""A table as a page of fields, and those fields written back into the table."""

from collections import Counter
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Annotated, NamedTuple

from fastapi import Query

from elo.configuration.editing.grids import Grid, GridLine
from elo.domain.incoming import Refused
from elo.domain.text.words import fold
from elo.services.acting import stamp
from elo.web.console.language import _
from elo.web.console.settings.edits import Blame

PAGE = 50
NEW_ROWS = 3

Sought = Annotated[str, Query(max_length=100)]
Skipped = Annotated[int, Query(ge=0, lt=2**31)]


class ShownRow(NamedTuple):
    key: str  # the same for as long as the row is, wherever it moves
    line: GridLine


class Shown(NamedTuple):
    rows: list[ShownRow]
    blank: list[ShownRow]
    skipped: int
    found: int


def shown_of(grid: Grid, sought: str = "", skipped: int = 0, blank: int = NEW_ROWS) -> Shown:
    rows = [ShownRow(key, line) for key, line in _keyed(grid) if line.columns]
    rows = [row for row in rows if fold(sought.strip()) in fold(" ".join(row.line.texts))]
    empty = [ShownRow(f"new{n}", GridLine([], grid.last_columns)) for n in range(blank)]
    return Shown(rows[skipped : skipped + PAGE], empty, skipped, len(rows))


def fill(grid: Grid, form: Mapping[str, str], blank: int = NEW_ROWS) -> dict[int, str]:
    """Writes the form's rows into the grid. Returns a field of each, by its line's number."""
    rows = [*_keyed(grid), *shown_of(grid, blank=blank).blank]
    sent = {name.removeprefix("row-") for name in form if name.startswith("row-")}
    if sent - {key for key, _ in rows}:
        raise Refused("seen", _("the form is out of date or from another site; reload it"))
    grid.lines, fields = [], {}
    for key, line in rows:
        if key in sent:
            texts = [*line.texts, *[""] * (len(line.columns) - len(line.texts))]
            for place, _column, _old in line.cells:
                texts[place] = form.get(f"cell-{key}-{place}", "").strip()
            line = GridLine([] if f"drop-{key}" in form else texts, line.columns)
        if any(line.texts):
            grid.lines.append(line)
            if key in sent:
                fields[len(grid.lines)] = f"cell-{key}-{line.cells[0][0]}"
    return fields


def blaming_rows(path: str, fields: Mapping[int, str]) -> Blame:
    return lambda mistake: fields.get(mistake.line) if mistake.file.as_posix() == path else None


def suffix_for(path: str) -> str:
    """A workbook is saved as CSV, and any other table as what it was."""
    return PurePosixPath(path).suffix.lower().replace(".xlsx", ".csv")


def _keyed(grid: Grid) -> list[tuple[str, GridLine]]:
    seen: Counter[str] = Counter()
    keyed = []
    for line in grid.lines:
        seen[digest := stamp(line.texts)[:10]] += 1
        keyed.append((f"{digest}{seen[digest]}", line))
    return keyed
