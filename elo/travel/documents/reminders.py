"""What to do before leaving, by dates counted back from the departure."""

from dataclasses import dataclass
from datetime import date, timedelta

from elo.travel.steps.immigration import Permit
from elo.travel.wording import Wording

_DAYS_AHEAD = {"timed_tickets": 60, "bookings": 60, "week_before": 7, "day_before": 1}
_PASSPORT_DAYS = 60  # to get one, before a visa or a ticket asks for its number


@dataclass(frozen=True)
class Reminder:
    name: str
    due: date
    title: str
    lines: list[str]


def reminders(say: Wording, permit: Permit | None, leaves: date, today: date) -> list[Reminder]:
    """Lists what to do before leaving, earliest first. What is overdue is due today."""
    ahead = ({"permit": permit.days_ahead} if permit else {}) | _DAYS_AHEAD
    found = []
    for name, days in ({"passports": max(ahead.values()) + _PASSPORT_DAYS} | ahead).items():
        due = leaves - timedelta(days)
        if lines := say.lines(f"sections.{name}"):
            found.append(
                Reminder(name, max(due, min(today, leaves)), say(f"headings.{name}"), lines)
            )
    return found
