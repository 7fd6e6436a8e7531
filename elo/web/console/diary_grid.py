"""A day of the diary as a table: a column for each resource, a row wherever anything changes."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from itertools import groupby, pairwise
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from elo.domain.scheduling import opening
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.opening import ONE_DAY, Period
from elo.domain.scheduling.schedule import Schedule

ROW = timedelta(minutes=30)

_HELD: tuple[Literal["entry", "buffer"], ...] = ("entry", "buffer")


class Cell(NamedTuple):
    resource: str
    kind: Literal["entry", "buffer", "calendar", "free", "closed"]
    entry: Appointment | None = None
    rows: int = 1


class Row(NamedTuple):
    start: datetime
    cells: list[Cell]  # less those that began in an earlier row


def columns_of(schedule: Schedule, entries: Sequence[Appointment]) -> list[str]:
    """Also resources that have left the schedule, where they still have entries."""
    held = (code for entry in entries if entry.holds_its_time for code in entry.resources)
    return list(dict.fromkeys([*schedule.resources, *held]))


def rows_of(
    schedule: Schedule,
    zone: ZoneInfo,
    day: date,
    entries: Sequence[Appointment],
    outside: Sequence[tuple[str, Period]],
) -> list[Row]:
    """None for a day that is closed and has no visit."""
    entries = [entry for entry in entries if entry.holds_its_time and entry.resources]
    hours = {
        code: opening.at_work(schedule, resource, day - ONE_DAY, day, zone)
        for code, resource in schedule.resources.items()
    }
    whole = opening.whole_days(day, day, zone)
    shown = [period for periods in hours.values() for period in periods]
    shown += [Period(entry.start, entry.end) for entry in entries if not entry.is_block]
    if not (shown := [each for each in shown if each.start < whole.end and each.end > whole.start]):
        return []
    first = max(min(each.start for each in shown), whole.start)
    last = min(max(each.end for each in shown), whole.end)
    marks = {whole.start + ROW * n for n in range((whole.end - whole.start) // ROW)}
    marks |= {edge for each in (*shown, *(period for _, period in outside)) for edge in each}
    held = [(entry, entry.periods(with_buffer=False), entry.held) for entry in entries]
    marks |= {edge for _, *both in held for each in both for _, period in each for edge in period}
    edges = sorted({first, last} | {mark for mark in marks if first < mark < last})
    rows = [Row(opening.on_the_clock(start, zone), []) for start, _ in pairwise(edges)]
    for code in columns_of(schedule, entries):
        own = [
            (period, Cell(code, kind, entry))
            for entry, *both in held
            for kind, periods in zip(_HELD, both, strict=True)
            for resource, period in periods
            if resource == code
        ]
        busy = [period for resource, period in outside if resource == code]
        cells = [_cell(code, row.start, own, busy, hours.get(code, [])) for row in rows]
        for index, cell in _merged(cells):
            rows[index].cells.append(cell)
    return rows


def _cell(
    code: str, at: datetime, own: list[tuple[Period, Cell]], busy: list[Period], hours: list[Period]
) -> Cell:
    for (start, end), cell in own:
        if start <= at < end:
            return cell
    if any(start <= at < end for start, end in busy):
        return Cell(code, "calendar")
    return Cell(code, "free" if any(start <= at < end for start, end in hours) else "closed")


def _merged(cells: list[Cell]) -> Iterator[tuple[int, Cell]]:
    """Free cells stay apart, since each books its own time."""
    index = 0
    for cell, run in groupby(cells):
        length = len(list(run))
        if cell.kind == "free":
            yield from ((index + n, cell) for n in range(length))
        else:
            yield index, cell._replace(rows=length)
        index += length
