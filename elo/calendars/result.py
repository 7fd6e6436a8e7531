"""What comes of reading a calendar, and the limits on reading one."""

from datetime import datetime
from typing import NamedTuple

MAX_BYTES = 50_000_000
MAX_OCCURRENCES = 20_000
MAX_MEMORY = 500_000_000
MAX_CPU_SECONDS = 30

Span = tuple[datetime, datetime]


class CalendarContents(NamedTuple):
    busy: list[Span]
    free_days: list[Span]
    """All-day events that block nothing."""
    faulty_events: list[str]
    """Each is named by its UID and date, with the cause. Titles are private, and never read."""


class UnreadableCalendar(ValueError):
    """The file as a whole cannot be used. The message holds none of its text."""
