"""Reads an xlsx workbook as its owner sees it: formats, merges, links and hidden parts count."""

import io
import re
import warnings
from collections.abc import Iterator
from datetime import time
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.cell import Cell as SheetCell
from openpyxl.cell.cell import MergedCell
from openpyxl.utils import range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from elo.configuration import files
from elo.configuration.cells import EMPTY, Cell, Line
from elo.configuration.number_formats import shown
from elo.configuration.yaml_files import ConfigError, Mistake
from elo.domain.text.translatable import Translatable

_MOST_CELLS = 500_000
_MOST_COLUMNS = 100  # of a sheet; the rest are not read
_ROWS_OF_A_SHEET = 2**20
_CELL = re.compile(rb"<(?:\w+:)?c[ >]")
_RANGE = re.compile(rb"<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?\bref=[\"']([^\"']*)")
_LINK_FORMULA = re.compile(r'=HYPERLINK\(\s*"([^"#][^"]*)"\s*[,;)]', re.IGNORECASE)
_PLAIN_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_STRUCK_OUT = "is struck out; delete the row, or write what holds now"
_UNCOMPUTED = Translatable(
    "is a formula with no saved result; open the workbook in a spreadsheet and save it"
)


def read_sheets(file: Path) -> dict[str, list[Line]]:
    """Returns the filled, visible rows of each visible sheet, by its title."""
    with (
        files.refused_unless(file, Translatable("an xlsx workbook, or has a password")),
        warnings.catch_warnings(action="ignore"),  # of the parts that go unread
    ):
        saved = files.read_archive(file)
        if _cells_in(saved) > _MOST_CELLS:
            cause = f"has over {_MOST_CELLS:,} cells, with the merged and the formatted ones"
            raise ConfigError(Mistake(file, 0, f"{cause}; copy the table to a new workbook"))
        values = openpyxl.load_workbook(saved, data_only=True)
        formulas = openpyxl.load_workbook(saved, read_only=True)
        return {
            sheet.title: list(_lines(sheet, _as_typed(formulas[sheet.title])))
            for sheet in values.worksheets
            if sheet.sheet_state == "visible"
        }


def _cells_in(saved: io.BytesIO) -> int:
    """Counts cells ahead of openpyxl, which makes an object for each cell of a merged range."""
    archive, count = ZipFile(saved), 0
    for xml in map(archive.read, archive.namelist()):
        count += len(_CELL.findall(xml))
        for cells in _RANGE.findall(xml):
            left, top, right, bottom = (edge or 0 for edge in range_boundaries(cells.decode()))
            count += (abs(right - left) + 1) * (abs(bottom - top) + 1)
    return count


def _as_typed(sheet: Any) -> dict[tuple[int, int], object]:
    """Returns what was typed into each filled cell, a value or a formula, by row and column."""
    sheet.reset_dimensions()  # some programs misstate them
    rows = islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), _ROWS_OF_A_SHEET)
    return {
        (row, column): value
        for row, values in enumerate(rows, 1)
        if values.count(None) < len(values)
        for column, value in enumerate(values, 1)
        if value is not None
    }


def _lines(sheet: Worksheet, written: dict[tuple[int, int], object]) -> Iterator[Line]:
    """Yields the visible rows. A merged value holds for each of its rows, in its first column."""
    hidden = {
        column
        for group in sheet.column_dimensions.values()
        if group.hidden and group.min
        for column in range(group.min, min(group.max or group.min, _MOST_COLUMNS) + 1)
    }
    columns = [n for n in range(1, min(sheet.max_column, _MOST_COLUMNS) + 1) if n not in hidden]
    tops = {
        (row, merged.min_col): merged.min_row
        for merged in sheet.merged_cells.ranges
        for row in range(merged.min_row, merged.max_row + 1)
    }
    is_filtered = bool(sheet.auto_filter.filterColumn) or any(
        table.autoFilter and table.autoFilter.filterColumn for table in sheet.tables.values()
    )
    for number in sorted({row for row, _ in (*written, *tops)}):
        places = [(tops.get((number, column), number), column) for column in columns]
        cells = [_cell(sheet.cell(*at), written[at]) if at in written else EMPTY for at in places]
        shape = sheet.row_dimensions[number]
        if shape.hidden and (is_filtered or shape.outlineLevel):
            fault = "is hidden by a filter or a collapsed group; show the row, or delete it"
            cells = [cell._replace(fault=fault) if cell.text else cell for cell in cells]
        elif shape.hidden or all(cell.fault == _STRUCK_OUT for cell in cells if cell != EMPTY):
            continue
        yield Line(number, cells)


def _cell(cell: SheetCell | MergedCell, formula: object) -> Cell:
    value = cell.value
    typed: object
    if value is None:
        is_uncomputed = formula is not None and cell.data_type == "n"
        return Cell(str(formula), fault=_UNCOMPUTED) if is_uncomputed else EMPTY
    if isinstance(value, int | float) and not isinstance(value, bool):
        text = shown(value, cell.number_format)
        typed = float(text) if _PLAIN_NUMBER.fullmatch(text) else text
    else:
        text = f"{value:%H:%M}" if isinstance(value, time) else str(value).strip()
        typed = None if isinstance(value, str) else value
    linked = _LINK_FORMULA.match(str(formula))
    link = cell.hyperlink.target if cell.hyperlink else linked and linked[1]
    fault = _STRUCK_OUT if cell.font.strike else ""
    return Cell(text, typed, link or "", bool(cell.font.bold), fault) if text else EMPTY
