"""Cuts a calendar into its components before they are parsed.

Each is then parsed alone, so a faulty one spoils no other, and years of history are never parsed.
"""

import re
from collections.abc import Iterator
from datetime import date

from elo.calendars.result import UnreadableCalendar

_FOLD = re.compile(rb"\r?\n[ \t]")
_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*BEGIN:VCALENDAR", re.I)
_EDGE = re.compile(rb"\n(BEGIN|END):(VEVENT|VFREEBUSY|VTIMEZONE)\b", re.I)
_LINE_ABOUT_TIME = re.compile(
    rb"\n((?:UID|SEQUENCE|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|FREEBUSY"
    rb"|STATUS|TRANSP|X-MICROSOFT-CDO-BUSYSTATUS)[;:][^\r\n]*)",
    re.I,
)
_ALARM = re.compile(rb"\nBEGIN:VALARM.*?\nEND:VALARM", re.I | re.S)
_DAY = re.compile(rb"\n(DTSTART|DTEND|RECURRENCE-ID)[^\n]*?:((?:19|2\d)\d{6})", re.I)
_REPEATS = re.compile(rb"\n(?:RRULE|RDATE)|RANGE=THISANDFUTURE", re.I)
_OWN_ZONE = re.compile(rb"\nX-WR-TIMEZONE[^:\n]*:([^\r\n]+)", re.I)


def unfolded(file: bytes) -> bytes:
    """Returns the file with each property on one line, or refuses it if it is no whole calendar."""
    if not _OPENING.match(file):
        raise UnreadableCalendar("the reply is not an iCalendar file")
    if b"END:VCALENDAR" not in file[-1000:].upper():
        raise UnreadableCalendar("the file is cut short")
    return _FOLD.sub(b"", file)


def zone_name(file: bytes) -> str | None:
    """Returns the zone that Google and Apple name for the calendar as a whole."""
    return found[1].decode(errors="replace").strip() if (found := _OWN_ZONE.search(file)) else None


def components(file: bytes, since: date) -> Iterator[tuple[str, bytes]]:
    """Yields the kind and text of each component, less the events that ended before `since`."""
    last_day = f"{since:%Y%m%d}".encode()
    for kind, body in _bodies(file):
        if kind != b"VTIMEZONE":
            body = b"\n".join([b"", *_LINE_ABOUT_TIME.findall(_ALARM.sub(b"", body))])
        if not (kind == b"VEVENT" and _is_over(body, last_day)):
            yield kind.decode(), b"BEGIN:%s%s\nEND:%s\n" % (kind, body, kind)


def _bodies(file: bytes) -> Iterator[tuple[bytes, bytes]]:
    """A component that lacks its END line ends where the next begins."""
    opened = None
    for edge in _EDGE.finditer(file):
        if opened:
            yield opened[2].upper(), file[opened.end() : edge.start()]
        opened = edge if edge[1].upper() == b"BEGIN" else None
    if opened:
        yield opened[2].upper(), file[opened.end() :]


def _is_over(event: bytes, last_day: bytes) -> bool:
    days = {name.upper(): day for name, day in _DAY.findall(event)}
    return b"DTEND" in days and max(days.values()) < last_day and not _REPEATS.search(event)
