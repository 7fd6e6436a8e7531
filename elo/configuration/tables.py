"""Reads a CSV or xlsx table as people save it, into rows that know their file and number."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from elo.configuration import files
from elo.configuration.cells import Cell, Line
from elo.configuration.yaml_files import ConfigError, Mistake
from elo.domain.text.translatable import Translatable, prefixed
from elo.domain.text.words import fold

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx")
MOST_ROWS = 20_000

_MOST_TITLE_ROWS = 20
_LONGEST_HEADING = 100
_DELIMITERS = ",;\t"
_FORMULA_ERROR = re.compile(
    r"#(REF!|VALUE!|NAME\?|DIV/0!|N/A|NUM!|NULL!|ERROR!|ССЫЛКА!|ЗНАЧ!|ИМЯ\?|ДЕЛ/0!|Н/Д|##+)"
)

Columns = Mapping[str, Collection[str] | re.Pattern[str]]
"""Each column's name, with the other headings that it may have, or a pattern of them."""


class Row(NamedTuple):
    file: Path
    sheet: str | None  # only in a workbook that has several tables
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]
    """Trimmed text for every column: by its name if it was expected, else by its folded heading."""
    typed: dict[str, object]
    """The cells that a workbook holds as numbers, dates or times, and so are not ambiguous."""
    headings: Mapping[str, str] = {}
    """Each column's heading as this table has it, folded."""
    links: Mapping[str, str] = {}
    is_bold: bool = False

    def mistake(self, cause: str) -> Mistake:
        return Mistake(self.file, self.number, prefixed(self.sheet, cause))


def read_table(
    file: Path,
    required: Columns,
    optional: Columns | None = None,
    typical_row: re.Pattern[str] | None = None,
) -> list[Row]:
    """Returns the filled rows below the header, which is the first row with the required columns.

    A sheet with no header is passed over, unless one of its rows, joined by tabs, is like
    `typical_row`: then it is refused, since it was probably meant to be read.
    """
    header = Header(required, optional or {})
    sheets = sheets_in(file, header)
    tops = {sheet: header.place_in(lines) for sheet, lines in sheets.items()}
    tables = {sheet: sheets[sheet][top:] for sheet, top in tops.items() if top is not None}
    if not tables:
        raise ConfigError(Mistake(file, 0, header.absence))
    for sheet in (each for each in sheets if each not in tables):
        for line in sheets[sheet][:_MOST_TITLE_ROWS]:
            if typical_row and typical_row.search("\t".join(t[-80:] for t in line.texts if t)):
                cause = Translatable(
                    "%(sheet)s: %(absence)s; add one, or hide the sheet",
                    sheet=sheet,
                    absence=header.absence,
                )
                raise ConfigError(Mistake(file, line.number, cause))
    return [
        row
        for sheet, lines in tables.items()
        for row in _rows(file, sheet if len(tables) > 1 else None, lines, header)
    ]


def has_header(file: Path, required: Columns) -> bool:
    """Tells a text file that is a table from one that is prose."""
    return bool(delimiter_of(file, Header(required, {})))


def delimiter_of(file: Path, header: "Header") -> str | None:
    """A workbook has none."""
    is_workbook = file.suffix.lower() == ".xlsx"
    return None if is_workbook else _delimiter(file, files.read_text(file), header)


class Header:
    def __init__(self, required: Columns, optional: Columns) -> None:
        self.required, self.expected = list(required), {**required, **optional}
        self._names = {
            _heading(spelling): name
            for name, spellings in self.expected.items()
            for spelling in (name, *(() if isinstance(spellings, re.Pattern) else spellings))
        }
        self._patterns = {n: p for n, p in self.expected.items() if isinstance(p, re.Pattern)}

    @property
    def absence(self) -> str:
        names = " and ".join(f"`{name}`" for name in self.required)
        return Translatable(
            "has no header that names the columns %(names)s (in its first %(most)s rows)",
            names=names,
            most=_MOST_TITLE_ROWS,
        )

    def names_in(self, texts: Sequence[str]) -> list[str]:
        return [self._name_of(heading) for heading in map(_heading, texts)]

    def _name_of(self, heading: str) -> str:
        like = (name for name, pattern in self._patterns.items() if pattern.fullmatch(heading))
        return self._names.get(heading) or next(like, heading)

    def is_in(self, line: Line) -> bool:
        return {*self.required} <= {*self.names_in(line.texts)}

    def place_in(self, lines: Iterable[Line]) -> int | None:
        first = islice(lines, _MOST_TITLE_ROWS)
        return next((place for place, line in enumerate(first) if self.is_in(line)), None)


def _rows(file: Path, sheet: str | None, lines: list[Line], header: Header) -> Iterator[Row]:
    """A header that comes again names the columns from there on."""
    for line in lines:
        at = Row(file, sheet, line.number, {}, {})
        if header.is_in(line):
            names = header.names_in(line.texts)
            if twice := next((name for name in names if name and names.count(name) > 1), None):
                raise ConfigError(
                    at.mistake(Translatable("has two columns `%(twice)s`", twice=twice))
                )
            headings = dict(zip(names, map(_heading, line.texts), strict=True))
            width = max(place for place, name in enumerate(names, 1) if name)
            blank = dict.fromkeys([*filter(None, names), *header.expected], "")
            continue
        if stray := next(filter(None, line.texts[width:]), None):
            cause = Translatable(
                "“%(stray)s” is under no heading; add one, or put its cell in quotes",
                stray=stray[:40],
            )
            raise ConfigError(at.mistake(cause))
        filled = {n: cell for n, cell in zip(names, line.cells, strict=False) if n and cell.text}
        for name, cell in filled.items():
            if name in header.expected and (fault := _fault_in(cell)):
                raise ConfigError(at.mistake(prefixed(name, fault)))
        if filled:
            yield at._replace(
                cells=blank | {name: cell.text for name, cell in filled.items()},
                typed={name: cell.typed for name, cell in filled.items() if cell.typed is not None},
                headings=headings,
                links={name: cell.link for name, cell in filled.items() if cell.link},
                is_bold=all(cell.is_bold for cell in filled.values()),
            )


def _fault_in(cell: Cell) -> str:
    is_broken = _FORMULA_ERROR.fullmatch(cell.text)
    return (
        Translatable("is a broken formula, %(text)s", text=cell.text) if is_broken else cell.fault
    )


def sheets_in(file: Path, header: Header) -> dict[str, list[Line]]:
    """A text file is one sheet, with no title."""
    if file.suffix.lower() == ".xlsx":
        from elo.configuration.workbooks import read_sheets  # here: openpyxl weighs megabytes

        return {title: _limited(file, lines) for title, lines in read_sheets(file).items()}
    text = files.read_text(file)
    delimiter = _delimiter(file, text, header)
    return {"": _limited(file, _records(file, text, delimiter, strict=True))} if delimiter else {}


def _delimiter(file: Path, text: str, header: Header) -> str | None:
    """Finds the delimiter that gives the header its columns."""
    for delimiter in _DELIMITERS:
        with suppress(ConfigError):
            if header.place_in(_records(file, text, delimiter, strict=False)) is not None:
                return delimiter
    return None


def _records(file: Path, text: str, delimiter: str, *, strict: bool) -> Iterator[Line]:
    number = 1
    try:
        for record in csv.reader(
            io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
        ):
            if any(map(str.strip, record)):
                yield Line(number, [Cell(cell.strip()) for cell in record])
            number += 1
    except csv.Error as error:
        cause = Translatable(
            'a quote is not closed, or is not doubled ("") inside a quoted cell: %(error)s',
            error=error,
        )
        raise ConfigError(Mistake(file, number, cause)) from None


def _limited(file: Path, lines: Iterable[Line]) -> list[Line]:
    kept = list(islice(lines, MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise ConfigError(
            Mistake(
                file,
                kept[-1].number,
                Translatable("has over %(most)s rows", most=format(MOST_ROWS, ",")),
            )
        )
    return kept


@lru_cache(maxsize=1024)
def _heading(text: str) -> str:
    return " ".join(fold(text[:_LONGEST_HEADING]).split()).rstrip(" :*")
