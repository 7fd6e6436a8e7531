"""Words after a price: `100 per nail`, `£95 for both` and `£42 (£28 with booster)`."""

import re
from typing import NamedTuple

from elo.configuration.prices.amounts import plain
from elo.configuration.prices.cells import words

_LONGEST = 200  # characters of a cell that is looked into


class Remarked(NamedTuple):
    price: object
    per: str | None = None
    remark: str | None = None
    beside: tuple[str, str] | None = None  # another price, and the service that it goes with


def split_off(cell: object) -> Remarked:
    """Parts a cell into its price and the words after it. Words of no known kind stay with it."""
    if not isinstance(cell, str) or len(cell) > _LONGEST:
        return Remarked(cell)
    cell = cell.strip()
    joining = "|".join(words("beside"))
    if found := re.fullmatch(rf"(.*\d.*?) ?(\((.*\d.*?) (?:{joining}) (\D+)\))", cell, re.I):
        return Remarked(found[1], remark=found[2], beside=(found[3], found[4]))
    last_digit = max((m.end() for m in re.finditer(r"\d", cell)), default=len(cell))
    for gap in re.compile(r" |(?=/)").finditer(cell, last_digit):
        price, rest = cell[: gap.start()], cell[gap.start() :].strip()
        if (said := plain(rest).strip("()")) in words("whole"):
            return Remarked(price, remark=rest)
        opener, *item = re.findall(r"/|[^\W\d]+", said) or [""]
        is_item = item and not any(item[-1] in words("units", unit) for unit in "mhd")
        if said in words("each") or (opener in words("per") and is_item):
            return Remarked(price, per=rest)
    return Remarked(cell)
