"""Compares what the repair shop's customers were told with what its diary holds."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import combinations
from typing import NamedTuple

from elo.domain.text.display import clock, day

_TOLD = re.compile(r"(booked|moved|cancelled)\b(?: it\.\n)?[^.?\n]*? (\w+ \d+ at \d+:\d\d [AP]M)")


class Row(NamedTuple):
    """Of the appointments' own table, and not of the one that the constraint guards."""

    dialog_id: str
    status: str
    start: datetime
    end: datetime
    resources: Sequence[str]


def in_words(moment: datetime) -> str:
    local = moment.astimezone(UTC)
    return f"{day(f'{local:%F}', 'en')} at {clock(f'{local:%H:%M}', 'en')}"


def told_in(replies: Sequence[str]) -> list[str]:
    """Such as "moved March 5 at 3:00 PM". Saying again what stands is no news."""
    news, standing = [], None
    for what, moment in (found for reply in replies for found in _TOLD.findall(reply)):
        if (what, moment) != ("booked", standing):
            news.append(f"{what} {moment}")
        standing = None if what == "cancelled" else moment
    return news


def believed(news: Sequence[str]) -> list[str]:
    """The rows that a customer who was told this expects: each one's status and time."""
    rows: list[str] = []
    for what, _, moment in (each.partition(" ") for each in news):
        if what != "booked":
            del rows[-1:]
        rows.append(f"{'cancelled' if what == 'cancelled' else 'booked'} {moment}")
    return rows


def overlaps(rows: Sequence[Row]) -> Iterator[str]:
    booked = [row for row in rows if row.status == "booked"]
    for row in booked:
        if not row.resources:
            yield f"{row.dialog_id} is booked with nobody"
    for one, other in combinations(booked, 2):
        is_at_once = one.start < other.end and other.start < one.end
        if is_at_once and (shared := set(one.resources) & set(other.resources)):
            yield f"{one.dialog_id} and {other.dialog_id} have {min(shared)} at once"
