"""Times the reading of large and runaway calendars, in processor time, with the reader's memory.

Fails when ten times the size takes over twelve times as long, or a runaway one over ten seconds.
"""

import random
import resource
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context

from elo.calendars import reader
from elo.calendars.result import UnreadableCalendar

NOW = datetime(2030, 3, 1, tzinfo=UTC)
GROWTH_LIMIT, RUNAWAY_LIMIT_SECONDS = 12, 10

EVERY_MINUTE = "FREQ=DAILY;BYHOUR={};BYMINUTE={}".format(
    *(",".join(map(str, range(count))) for count in (24, 60))
)
RUNAWAYS = {
    "an interval of 0": ["FREQ=DAILY;INTERVAL=0"],
    "every minute": [EVERY_MINUTE],
    "every second": ["FREQ=SECONDLY"],
    "a rule that never matches": ["FREQ=SECONDLY;BYSETPOS=2"],
    "a hundred of them": ["FREQ=SECONDLY"] * 100,
}


def main() -> int:
    small, large = (_report(f"{size} MB", _history(size * 10**6)) for size in (2, 20))
    print(f"Ten times the size takes {large / small:.1f} times as long.\n")
    slowest = max(_report(name, _repeating(rules)) for name, rules in RUNAWAYS.items())
    return int(large > small * GROWTH_LIMIT or slowest > RUNAWAY_LIMIT_SECONDS)


def _report(name: str, events: Iterator[str]) -> float:
    # A new process for each, since the system keeps one peak for all of a process's children.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        file = f"BEGIN:VCALENDAR\r\n{''.join(events)}END:VCALENDAR\r\n".encode()
        seconds, megabytes, outcome = pool.submit(_measure, file).result()
    print(f"{name:28}{seconds:5.1f} s {megabytes:5.0f} MB  {outcome}")
    return seconds


def _measure(file: bytes) -> tuple[float, float, str]:
    try:
        found = reader.read(file, (NOW, NOW + timedelta(days=365)), "Europe/Berlin")
        outcome = f"{len(found.busy)} busy, {len(found.faulty_events)} faulty"
    except UnreadableCalendar as refusal:
        outcome = f"refused: {refusal}"
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime, used.ru_maxrss / 1000, outcome


def _history(size: int) -> Iterator[str]:
    """Ten years past and half a year to come. One event in twenty repeats for three months."""
    chance = random.Random(1)
    while size > 0:
        start = NOW + timedelta(hours=chance.randrange(-24 * 3650, 24 * 180))
        until = f"{start + timedelta(days=90):%Y%m%dT%H%M%SZ}"
        event = _event(size, start, f"FREQ=WEEKLY;UNTIL={until}" if chance.random() < 0.05 else "")
        size -= len(event)
        yield event


def _repeating(rules: list[str]) -> Iterator[str]:
    return (_event(uid, NOW.replace(year=2020), rule) for uid, rule in enumerate(rules))


def _event(uid: int, start: datetime, rule: str) -> str:
    lines = [
        "BEGIN:VEVENT",
        f"UID:{uid}@example.com",
        f"DTSTART;TZID=Europe/Berlin:{start:%Y%m%dT%H%M%S}",
        f"DTEND;TZID=Europe/Berlin:{start + timedelta(hours=1):%Y%m%dT%H%M%S}",
        *([f"RRULE:{rule}"] if rule else []),
        "SUMMARY:A meeting",
        "DESCRIPTION:" + "\r\n ".join(["What was agreed, and who will do it. " * 2] * 4),
        *(f"ATTENDEE;PARTSTAT=ACCEPTED:mailto:guest{n}@example.com" for n in range(3)),
        "END:VEVENT\r\n",
    ]
    return "\r\n".join(lines)


if __name__ == "__main__":
    raise SystemExit(main())
