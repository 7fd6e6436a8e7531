"""The columns that tell a service's rows apart, beside the funnel's own fields."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from elo.configuration.prices import cells
from elo.configuration.prices.amounts import plain
from elo.configuration.tables import Row
from elo.domain.prices.price_list import Fact, key_of
from elo.domain.scheduling.schedule import Schedule
from elo.domain.text.translatable import Translatable
from elo.domain.text.words import split

MOST_OPTIONS = 50  # of one question


def facts_among(rows: Sequence[Row], unread: Iterable[str], known: Iterable[str]) -> dict[str, str]:
    """Returns, with a path for each, the columns without which two rows of a service would clash.

    A column that only describes, such as a warranty, asks the customer nothing.
    """
    known, needed = ["code", *known], list(unread)
    most = _told_apart(rows, [*known, *needed])
    for column in reversed(needed.copy()):
        if _told_apart(rows, [*known, *(each for each in needed if each != column)]) == most:
            needed.remove(column)
    return {column: "details." + "_".join(w.text for w in split(column)) for column in needed}


def fact_in(rows: Sequence[Row], column: str) -> Fact:
    """Raises a ValueError if a customer could not choose among its values."""
    values: dict[str, str] = {}
    for row in rows:
        for value in cells.listed_in(row.cells.get(column, "")):
            if plain(value) not in cells.words("any"):
                values.setdefault(key_of(value), value)
    if len(values) > MOST_OPTIONS or not split(column) or "{" in "".join([column, *values]):
        raise ValueError(
            Translatable(
                "the column `%(column)s` tells rows apart, so customers would be asked "
                "it; it needs a heading in words, at most %(most)s values and no braces",
                column=column,
                most=MOST_OPTIONS,
            )
        )
    return Fact(label=column, values=tuple(values.values()))


def staff_names(schedule: Schedule) -> dict[str, str]:
    """Returns each member of staff's code by their names, and by any word that is theirs alone."""
    whole, by_word = {}, defaultdict(set)
    for code in schedule.staff:
        for name in (code, *schedule.resources[code].names.values()):
            whole[plain(name)] = code
            for word in plain(name).split():
                by_word[word].add(code)
    return {word: min(codes) for word, codes in by_word.items() if len(codes) == 1} | whole


def staff_in(cell: str, names: Mapping[str, str]) -> tuple[str, ...]:
    if plain(cell) in cells.words("any"):
        return ()
    listed = cells.listed_in(cell)
    if unknown := next((each for each in listed if plain(each) not in names), None):
        staff = ", ".join(dict.fromkeys(names.values()))
        raise ValueError(
            Translatable(
                '"%(unknown)s" is not one of the schedule\'s staff: %(staff)s',
                unknown=unknown[:40],
                staff=staff,
            )
        )
    return tuple(names[plain(each)] for each in listed)


def _told_apart(rows: Sequence[Row], columns: Sequence[str]) -> int:
    """Counts the rows that differ in name or in these columns. A blank name is the one above."""
    seen, name = set(), ""
    for row in rows:
        name = plain(row.cells["service"]) or name
        seen.add((name, *(plain(row.cells.get(column, "")) for column in columns)))
    return len(seen)
