"""A price list or a question table as lines of text, to be edited and saved as CSV."""

import csv
import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from elo.configuration import snapshots, tables
from elo.configuration.cells import Line
from elo.configuration.documents.blocks import with_link
from elo.domain.text.spreadsheets import is_formula


class Column(NamedTuple):
    name: str  # as the reader knows it
    heading: str


class GridLine(NamedTuple):
    texts: list[str]
    columns: list[Column]
    """Of the header above it. A header has none, nor has a title above the first header."""

    @property
    def cells(self) -> list[tuple[int, Column, str]]:
        """Each cell that has a heading, with its place."""
        texts = [*self.texts, *[""] * len(self.columns)]
        return [(n, column, texts[n]) for n, column in enumerate(self.columns) if column.heading]


@dataclass
class Grid:
    lines: list[GridLine]
    last_columns: list[Column]
    delimiter: str = ","

    @classmethod
    def read(cls, path: str, content: bytes, header: tables.Header) -> Self:
        """A workbook's sheets follow each other, each under its own header."""
        with snapshots.unpacked({path: content}) as folder:
            sheets = tables.sheets_in(folder / path, header)
            grid = cls([], [], tables.delimiter_of(folder / path, header) or ",")
        for lines in sheets.values():
            if (top := header.place_in(lines)) is not None:
                for line in lines[top if grid.lines else 0 :]:
                    if header.is_in(line):
                        grid.add_header(map(Column, header.names_in(line.texts), line.texts))
                    else:
                        grid.lines.append(GridLine(_texts(line, grid), grid.last_columns))
        return grid

    def add_header(self, columns: Iterable[Column]) -> None:
        self.last_columns = [*columns]
        while not self.last_columns[-1].heading:
            self.last_columns.pop()
        self.lines.append(GridLine([column.heading for column in self.last_columns], []))

    def add_row(self, cells: Mapping[str, str]) -> None:
        texts = [cells.get(column.name, "") for column in self.last_columns]
        self.lines.append(GridLine(texts, self.last_columns))

    def add_column(self, column: Column) -> None:
        """Adds it to every header."""
        lines, self.lines, above = self.lines, [], None
        for line in lines:
            if line.columns and line.columns is not above:
                above = line.columns
                self.lines.pop()
                self.add_header([*above, column])
            self.lines.append(GridLine(line.texts, line.columns and self.last_columns))

    def as_csv(self) -> bytes:
        """The reader trims a cell, so a space before `=` keeps it text in a spreadsheet too."""
        written = io.StringIO()
        writer = csv.writer(written, delimiter=self.delimiter, lineterminator="\n")
        for line in self.lines:
            writer.writerow(f" {t}" if is_formula(t) and t[1:] else t for t in line.texts)
        text = written.getvalue()
        return text.encode("utf-8" if text.isascii() else "utf-8-sig")  # as Excel needs it


def _texts(line: Line, grid: Grid) -> list[str]:
    """Writes out what only a workbook can show: a heading in bold, and an answer's link."""
    filled = [cell for cell in line.cells if cell.text]
    is_heading = grid.last_columns and len(filled) == 1 and filled[0].is_bold
    answers = [n for n, column in enumerate(grid.last_columns) if column.name == "answer"]
    texts = [
        with_link(cell.text, cell.link) if n in answers else cell.text
        for n, cell in enumerate(line.cells)
    ]
    while len(texts) > len(grid.last_columns) and not texts[-1]:
        texts.pop()
    return [text and f"{text.rstrip(':')}:" for text in texts] if is_heading else texts
