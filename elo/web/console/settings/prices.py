"""The price list: edited as a table, or replaced by an uploaded one."""

from fastapi import Response

from elo.configuration import tables
from elo.configuration.editing.grids import Column, Grid
from elo.configuration.prices import columns
from elo.domain.incoming import Refused
from elo.domain.prices.price_list import PriceList
from elo.domain.text.translatable import Translatable
from elo.store.catalog.file_versions import digest_of
from elo.store.database import NotFound
from elo.web.console.language import _
from elo.web.console.pages import page, see
from elo.web.console.routing import owners_router
from elo.web.console.settings import grid_fields
from elo.web.console.settings.edits import Edit, Editing, upload
from elo.web.console.settings.grid_fields import Skipped, Sought
from elo.web.console.settings.price_grid import grid_of, notes_in

router = owners_router()

_CHANGED = Translatable("changed the price list")


@router.get("/{tenant}/settings/prices")
def show_prices(edit: Editing, q: Sought = "", skip: Skipped = 0) -> Response:
    grid = _grid(edit)
    for column in _spare_columns(grid):
        grid.add_column(column)
    return page(
        edit.visit,
        "settings/prices",
        shown=grid_fields.shown_of(grid, q, skip),
        sought=q,
        unseen=sorted({heading for heading, _text in notes_in(grid)}),
        state=_state(edit),
        kinds=tables.SUFFIXES,
    )


@router.post("/{tenant}/settings/prices")
def change_prices(edit: Editing) -> Response:
    edit.require_seen(_state(edit))
    grid = _grid(edit)
    for column in _used_spare_columns(edit):
        grid.add_column(column)
    fields = grid_fields.fill(grid, edit.form)
    path = _write(edit, grid.as_csv(), grid_fields.suffix_for(_price_list(edit).file))
    edit.save(_CHANGED, grid_fields.blaming_rows(path, fields))
    return see(edit.visit.back(f"{edit.visit.base}/settings/prices"))


@router.post("/{tenant}/settings/prices/upload")
def upload_prices(edit: Editing) -> Response:
    edit.require_seen(_state(edit))
    if not (sent := upload(edit.visit, "file", tables.SUFFIXES)):
        raise Refused("file", _("choose a file"))
    _write(edit, sent[0], sent[2])
    edit.save(_CHANGED, lambda _: "file", shows_all="prices")
    return see(f"{edit.visit.base}/settings/prices")


def length_column() -> Column:
    """Its heading is one that the reader knows, in each language of the console."""
    return Column("length", _("Length"))


def _write(edit: Edit, content: bytes, suffix: str) -> str:
    old = _price_list(edit).file
    path = edit.draft.write(content, suffix, old, f"prices/{edit.tenant.name}")
    if path != old:
        edit.draft.put(("price_list",), path)
    return path


def _price_list(edit: Edit) -> PriceList:
    if not (listed := edit.tenant.settings.price_list) or listed.is_from_data:
        raise NotFound("tenant", _("this business has no price list"))
    return listed


def _state(edit: Edit) -> str | None:
    return digest_of(edit.content_of(_price_list(edit).file))


def _grid(edit: Edit) -> Grid:
    return grid_of(edit.tenant, _price_list(edit), edit.draft.files)


def _spare_columns(grid: Grid) -> list[Column]:
    """A list is shown with columns for lengths and for other words, also if it has none."""
    own = {each.name for line in grid.lines for each in line.columns}
    lengths = [length_column()] if own.isdisjoint(columns.LENGTH_UNITS) else []
    return lengths if "words" in own else [*lengths, Column("words", _("Other words"))]


def _used_spare_columns(edit: Edit) -> list[Column]:
    """They are kept up to the last that was typed in, since a field goes by its column's place."""
    for column in (spare := _spare_columns(grid := _grid(edit))):
        grid.add_column(column)
    grid_fields.fill(grid, edit.form)
    used = {column for line in grid.lines for _place, column, text in line.cells if text}
    while spare and spare[-1] not in used:
        spare.pop()
    return spare
