"""Rows as a CSV file that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def as_csv(rows: Iterable[Iterable[object]], delimiter: str = ",") -> str:
    """Where decimals have a comma, as in Russian, a spreadsheet expects semicolons."""
    sheet = io.StringIO()
    sheet.write("\N{BYTE ORDER MARK}")  # without it, Excel garbles Cyrillic
    # Text is always quoted, so that a spreadsheet that expects another delimiter cannot cut it.
    writer = csv.writer(sheet, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_never_a_formula, row) for row in rows)
    return sheet.getvalue()


def _never_a_formula(cell: object) -> object:
    is_risky = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_risky else cell
