"""A CSV or xlsx table as people save it, read into rows that remember their file and number."""

import csv
import io
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from elo.configuration.yaml_files import ConfigError, Mistake
from elo.domain.text.words import fold

SUFFIXES = (".csv", ".tsv", ".xlsx")
MOST_MEGABYTES = 10
MOST_ROWS = 20_000

_MOST_UNPACKED_MEGABYTES = 50
_MOST_COLUMNS = 100  # of a sheet; the rest are not read
_MOST_TITLE_ROWS = 20
_DELIMITERS = ",;\t"
_FORMULA_ERRORS = {"#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#N/A", "#NUM!", "#NULL!"}

Columns = Mapping[str, Collection[str]]
"""Each column's name, with the other headings that it may have."""

_Line = tuple[int, Sequence[object]]


class Row(NamedTuple):
    file: Path
    sheet: str | None  # only in a workbook that has several tables
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]
    """Trimmed text for every column: by its name if it was expected, else by its folded heading."""
    typed: dict[str, object]
    """The cells that a workbook holds as numbers, dates or times, and so are not ambiguous."""

    def mistake(self, cause: str) -> Mistake:
        return Mistake(self.file, self.number, f"{self.sheet}: {cause}" if self.sheet else cause)


def read_table(file: Path, required: Columns, optional: Columns | None = None) -> list[Row]:
    """The header is the first row that has the required columns. Empty rows are left out."""
    header = _Header(required, optional or {})
    is_workbook = file.suffix.lower() == ".xlsx"
    sheets = _sheets(file, header) if is_workbook else _delimited(file, header)
    if not sheets:
        names = " and ".join(f"`{name}`" for name in required)
        cause = (
            f"has no header with {names}, in columns apart, in its first {_MOST_TITLE_ROWS} rows"
        )
        raise ConfigError(Mistake(file, 0, cause))
    return [
        row
        for sheet, lines in sheets.items()
        for row in _rows(file, sheet if len(sheets) > 1 else None, lines, header)
    ]


def is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # such as a name that is too long
        return False


def read_text(file: Path) -> str:
    saved = _saved(file)
    try:
        text = saved.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = saved[: error.start].count(b"\n") + 1
        cause = 'is not UTF-8 text; save it in that encoding (in Excel, as "CSV UTF-8" or xlsx)'
        raise ConfigError(Mistake(file, line, cause)) from None
    if "\0" in text:
        raise ConfigError(Mistake(file, 0, "holds a NUL character; save it as UTF-8 text"))
    return io.StringIO(text, newline=None).read()


class _Header:
    def __init__(self, required: Columns, optional: Columns) -> None:
        self.required, self.expected = set(required), {**required, **optional}
        self._names = {
            _heading(spelling): name
            for name, spellings in self.expected.items()
            for spelling in (name, *spellings)
        }

    def names_in(self, cells: Sequence[object]) -> list[str]:
        return [self._names.get(heading, heading) for heading in map(_heading, cells)]

    def place_in(self, lines: Iterable[_Line]) -> int | None:
        for place, (_, cells) in enumerate(islice(lines, _MOST_TITLE_ROWS)):
            if self.required <= set(self.names_in(cells)):
                return place
        return None


def _rows(file: Path, sheet: str | None, lines: list[_Line], header: _Header) -> Iterator[Row]:
    (top, headings), *body = lines
    names = header.names_in(headings)
    if twice := next((name for name in names if name and names.count(name) > 1), None):
        raise ConfigError(Row(file, sheet, top, {}, {}).mistake(f"has two columns `{twice}`"))
    width = max(place for place, name in enumerate(names, 1) if name)
    blank = dict.fromkeys([*filter(None, names), *header.expected], "")
    for number, cells in body:
        named = {name: cell for name, cell in zip(names, cells, strict=False) if name}
        texts = blank | {name: _text(cell) for name, cell in named.items()}
        typed = {name: cell for name, cell in named.items() if not isinstance(cell, str | None)}
        row = Row(file, sheet, number, texts, typed)
        if stray := next(filter(None, map(_text, cells[width:])), None):
            cause = f"“{stray[:40]}” is under no heading; add one, or put its cell in quotes"
            raise ConfigError(row.mistake(cause))
        if broken := next((n for n in header.expected if texts[n] in _FORMULA_ERRORS), None):
            raise ConfigError(row.mistake(f"{broken}: is a broken formula, {texts[broken]}"))
        is_header_again = all(
            _heading(texts[name]) == _heading(headings[names.index(name)])
            for name in header.required
        )
        if any(texts.values()) and not is_header_again:
            yield row


def _delimited(file: Path, header: _Header) -> dict[str, list[_Line]]:
    """The delimiter is the one that gives the header its columns."""
    text = read_text(file)
    for delimiter in _DELIMITERS:
        with suppress(ConfigError):
            top = header.place_in(_filled(file, _records(file, text, delimiter, strict=False)))
            if top is not None:
                break
    else:
        return {}
    return {"": list(_filled(file, _records(file, text, delimiter, strict=True)))[top:]}


def _records(file: Path, text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    number = 1
    try:
        for record in csv.reader(
            io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
        ):
            yield record
            number += 1
    except csv.Error as error:
        cause = f'a quote is not closed, or is not doubled ("") inside a quoted cell: {error}'
        raise ConfigError(Mistake(file, number, cause)) from None


def _sheets(file: Path, header: _Header) -> dict[str, list[_Line]]:
    """Each visible sheet that has the header, from that row on."""
    import openpyxl  # only where a workbook is read: it weighs megabytes

    saved, tables = io.BytesIO(_saved(file)), {}
    try:
        if sum(part.file_size for part in ZipFile(saved).filelist) > _MOST_UNPACKED_MEGABYTES << 20:
            cause = f"unpacks to over {_MOST_UNPACKED_MEGABYTES} MB; save the table alone"
            raise ConfigError(Mistake(file, 0, cause))
        with (
            warnings.catch_warnings(action="ignore"),  # of styles and other parts that go unread
            closing(openpyxl.load_workbook(saved, read_only=True, data_only=True)) as book,
        ):
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs misstate them
                lines = _filled(file, sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True))
                first = list(islice(lines, _MOST_TITLE_ROWS))
                if (top := header.place_in(first)) is not None:
                    tables[sheet.title] = [*first[top:], *lines]
    except ConfigError:
        raise
    except Exception as error:  # openpyxl lets through whatever zip and XML parsers raise
        cause = f"is not an xlsx workbook, or has a password ({error})"
        raise ConfigError(Mistake(file, 0, cause)) from None
    return tables


def _filled(file: Path, records: Iterable[Sequence[object]]) -> Iterator[_Line]:
    count = 0
    for number, cells in enumerate(records, 1):
        if cells.count(None) < len(cells) and any(map(_text, cells)):
            if (count := count + 1) > MOST_ROWS:
                raise ConfigError(Mistake(file, number, f"has over {MOST_ROWS:,} rows"))
            yield number, cells


def _saved(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            saved = stream.read((MOST_MEGABYTES << 20) + 1)
    except OSError as error:
        raise ConfigError(Mistake(file, 0, f"cannot be read: {error.strerror}")) from None
    if len(saved) > MOST_MEGABYTES << 20:
        raise ConfigError(Mistake(file, 0, f"is over {MOST_MEGABYTES} MB"))
    return saved


def _heading(cell: object) -> str:
    return " ".join(fold(_text(cell)).split()).rstrip(" :")


def _text(cell: object) -> str:
    return "" if cell is None else str(cell).strip()
