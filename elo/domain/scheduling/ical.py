"""Writes the diary as an iCalendar feed. The library is large, so import this only where used."""

from collections.abc import Iterable
from datetime import UTC, datetime

import icalendar

from elo.domain.scheduling import FEED_UID_SUFFIX
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.schedule import Schedule


def feed(
    title: str, schedule: Schedule, language: str, entries: Iterable[Appointment], now: datetime
) -> bytes:
    calendar = icalendar.Calendar()
    for key, value in {"prodid": "-//elo//diary//EN", "version": "2.0"}.items():
        calendar.add(key, value)
    calendar.add("x-wr-calname", title)
    for entry in entries:
        what = "Blocked" if entry.is_block else schedule.service(entry.service).name(language)
        lines = [", ".join(schedule.names_of(entry.resources, language)), entry.phone]
        lines += [entry.for_whom, entry.reason, *entry.notes]
        status = "TENTATIVE" if entry.needs_attention else "CONFIRMED"
        properties = {
            "uid": f"{entry.id}{FEED_UID_SUFFIX}",
            "sequence": entry.sequence,
            "dtstamp": now.astimezone(UTC),
            "dtstart": entry.start.astimezone(UTC),
            "dtend": entry.end.astimezone(UTC),
            "summary": f"{entry.name}: {what}" if entry.name else what,
            "description": "\n".join(filter(None, lines)),
            "status": "CANCELLED" if entry.status == "cancelled" else status,
        }
        event = icalendar.Event()
        for key, written in properties.items():
            event.add(key, written)
        calendar.add_component(event)
    if not calendar.subcomponents:  # RFC 5545 asks for at least one
        calendar.add_component(icalendar.Timezone.from_tzid("Etc/UTC"))
    return bytes(calendar.to_ical())
