"""A table's cell and line, whichever kind of file they came from."""

from collections.abc import Sequence
from typing import NamedTuple


class Cell(NamedTuple):
    text: str  # as its owner sees it, trimmed
    typed: object = None  # in a workbook, the number, date or time that it holds
    link: str = ""
    is_bold: bool = False
    fault: str = ""  # why the text cannot be trusted


class Line(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: Sequence[Cell]

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]


EMPTY = Cell("")
