"""A business's price list as the table that its owner wrote."""

from elo.configuration import files, snapshots, tables
from elo.configuration.editing.grids import Grid
from elo.configuration.prices import cells, columns
from elo.domain.catalog.tenant import Tenant
from elo.domain.prices.price_list import PriceList


def grid_of(tenant: Tenant, listed: PriceList, among: snapshots.Files) -> Grid:
    required = columns.required_columns(listed.currency)
    header = tables.Header(required, columns.optional_columns(tenant))
    with files.priced_in(listed.currency):
        return Grid.read(listed.file, among[snapshots.normalized(listed.file)], header)


def notes_in(grid: Grid) -> set[tuple[str, str]]:
    """Returns the heading and the text of each cell in a column of notes, which nobody is told."""
    names = cells.words("columns", "notes")
    every = (cell for line in grid.lines for cell in line.cells)
    return {(column.heading, text) for _, column, text in every if text and column.name in names}
