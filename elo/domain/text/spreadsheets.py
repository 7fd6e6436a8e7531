"""Rows as a CSV file that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_LOSES_DIGITS = re.compile(r"0\d+|\d{12,}")  # a leading zero, or all but the first few
_PIECE = 64_000  # characters


def as_csv(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    return "".join(csv_pieces(rows, delimiter))


def csv_pieces(rows: Iterable[Iterable[object]], delimiter: str = ",") -> Iterator[str]:
    """Where decimals have a comma, as in Russian, a spreadsheet expects semicolons."""
    sheet = io.StringIO()
    sheet.write("\N{BYTE ORDER MARK}")  # without it, Excel garbles Cyrillic
    # Text is always quoted, so that a spreadsheet that expects another delimiter cannot cut it.
    writer = csv.writer(sheet, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(_cell(value, delimiter) for value in row)
        if sheet.tell() >= _PIECE:
            yield sheet.getvalue()
            sheet.seek(0)
            sheet.truncate()
    yield sheet.getvalue()


def is_formula(text: str) -> bool:
    """Whether a spreadsheet would compute it."""
    return text.lstrip().startswith(_FORMULA_SIGNS)


def _cell(value: object, delimiter: str) -> object:
    if isinstance(value, float) and delimiter == ";":
        return str(value).replace(".", ",")  # or 1.5 would open as the first of May
    is_misread = isinstance(value, str) and (is_formula(value) or _LOSES_DIGITS.fullmatch(value))
    return f"'{value}" if is_misread else value
