"""Tells the headings of a price list's sections from its services."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import takewhile

from elo.configuration.prices.amounts import plain
from elo.configuration.prices.cells import words
from elo.configuration.prices.columns import LENGTH_UNITS
from elo.configuration.tables import Row


def headings_among(rows: Sequence[Row]) -> list[Row]:
    """Finds the headings among rows with a name alone; the rest are services on request.

    It is a heading if it stands above a fuller row and is set off, or the list opens with one of
    several such rows, or every fuller row has a length.
    """
    full = [place for place, row in enumerate(rows) if not _title(row)]
    if not full:
        return []
    bare = [row for row in rows[: full[-1]] if _title(row)]
    are_timed = all(any(rows[place].cells[name] for name in LENGTH_UNITS) for place in full)
    has_sections = are_timed or (full[0] > 0 and len(bare) > 1)
    return [row for row in bare if has_sections or is_set_off(row)]


def is_set_off(row: Row) -> bool:
    """Says whether a row is written as only a heading would be."""
    name = row.cells["service"]
    return row.is_bold or not name or name.endswith(":") or (name.isupper() and len(name) > 4)


def opens_like_the_rest(row: Row, headings: Sequence[Row], services: Sequence[Row]) -> bool:
    """Says whether a heading is above every service of its sheet, and all are in capitals."""
    is_first = all(row.number < each.number for each in services if each.sheet == row.sheet)
    return is_first and len(headings) > 1 and all(_title(each).isupper() for each in headings)


def is_footnote(row: Row) -> bool:
    """Says whether a row holds nothing but a sentence, such as "All prices include VAT."."""
    text = _title(row)
    return text.startswith("*") or (text.endswith((".", "!")) and len(text.split()) > 3)


def notes_below(rows: Sequence[Row]) -> list[Row]:
    """Finds the rows of four words or more that stand alone below the last price."""
    below = [*takewhile(_title, reversed(rows))] if not all(map(_title, rows)) else []
    return [row for row in reversed(below) if len(_title(row).split()) > 3]


def services_among(
    rows: Sequence[Row], headings: Sequence[Row], facts: Collection[str]
) -> list[Row]:
    """Leaves the headings out. A name that two sections price apart becomes "Haircut (Men)"."""
    skipped = {(row.sheet, row.number) for row in headings}
    listed: list[tuple[Row, str, tuple[str, ...]]] = []
    sections, terms = defaultdict(set), defaultdict(set)
    heading = ""
    for row in rows:
        if (row.sheet, row.number) in skipped:
            heading = _title(row).rstrip(": ")
            continue
        section = next(filter(None, map(row.cells.get, words("columns", "section"))), heading)
        key = tuple(plain(row.cells[column]) for column in ("service", "code", *facts))
        listed.append((row, section, key))
        sections[key].add(section)
        terms[key].add(tuple(row.cells[column] for column in ("price", *LENGTH_UNITS)))
    return [
        _named_after(section, row) if len(sections[key]) > 1 and len(terms[key]) > 1 else row
        for row, section, key in listed
    ]


def _title(row: Row) -> str:
    """Returns the row's only text, unless that is a price or a length."""
    filled = [column for column, text in row.cells.items() if text]
    is_bare = len(filled) == 1 and filled[0] not in ("price", *LENGTH_UNITS)
    return row.cells[filled[0]] if is_bare else ""


def _named_after(section: str, row: Row) -> Row:
    names = {
        column: f"{text} ({section})"
        for column, text in row.cells.items()
        if text and section and (column == "service" or column.startswith("name "))
    }
    return row._replace(cells=row.cells | names)
