"""The process that `reader.read` starts: a calendar on its input, the result on its output."""

import os
import pickle
import resource
import sys
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from elo.calendars.contents import contents_of
from elo.calendars.result import MAX_CPU_SECONDS, MAX_MEMORY, CalendarContents, UnreadableCalendar


def main(timezone: str, start: str, end: str) -> None:
    os.nice(10)
    resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    window = datetime.fromisoformat(start), datetime.fromisoformat(end)
    outcome: CalendarContents | UnreadableCalendar
    try:
        outcome = contents_of(sys.stdin.buffer.read(), window, ZoneInfo(timezone))
    except UnreadableCalendar as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    main(*sys.argv[1:])
