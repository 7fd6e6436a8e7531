"""The kinds of harm, and how two lists differ in their terms."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple


class Harm(StrEnum):
    LOST = "lost"
    DOUBLED = "doubled"
    OUT_OF_ORDER = "out of order"
    DOUBLE_BOOKED = "double-booked"
    STUCK = "stuck"
    DEAD_LETTER = "dead letters"


class Finding(NamedTuple):
    harm: Harm
    what: str


def compare(noun: str, expected: Sequence[str], seen: Sequence[str]) -> Iterator[Finding]:
    missing, extra = Counter(expected) - Counter(seen), Counter(seen) - Counter(expected)
    for name in missing.elements():
        yield Finding(Harm.LOST, f"no {noun} {name!r}")
    for name in extra.elements():
        yield Finding(Harm.DOUBLED, f"one more {noun} {name!r}")
    common = [name for name in dict.fromkeys(expected) if name in seen]
    is_in_order = common == [name for name in dict.fromkeys(seen) if name in expected]
    if not is_in_order or (not missing and not extra and list(expected) != list(seen)):
        yield Finding(Harm.OUT_OF_ORDER, f"{noun}s came as {list(seen)}")
