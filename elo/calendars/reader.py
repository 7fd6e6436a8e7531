"""Reads a calendar in a child process that has a budget of time and memory.

A repeat rule can make the libraries loop for ever, which no thread could be made to stop. They also
remember each time zone's definition for the life of the process, which would mix up tenants' files.
"""

import pickle
import subprocess
import sys

from elo.calendars.result import MAX_CPU_SECONDS, CalendarContents, Span, UnreadableCalendar

TIMEOUT = 4 * MAX_CPU_SECONDS  # by the clock, since the child yields to every other process


def read(file: bytes, window: Span, timezone: str) -> CalendarContents:
    """Returns what touches the window. Days, and times with no zone, are in `timezone`."""
    arguments = [timezone, *(moment.isoformat() for moment in window)]
    command = [sys.executable, "-m", "elo.calendars.child", *arguments]
    try:
        child = subprocess.run(
            command, input=file, capture_output=True, timeout=TIMEOUT, check=True
        )
    except subprocess.SubprocessError:
        raise UnreadableCalendar("reading it takes too much time or memory") from None
    outcome: CalendarContents | UnreadableCalendar = pickle.loads(child.stdout)
    if isinstance(outcome, UnreadableCalendar):
        raise outcome
    return outcome
