"""Finds the time zone that a calendar means by a name."""

import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

import icalendar

_OFFSET = re.compile(r"(?:GMT|UTC) ?([+-])([01]?\d)(?::?([0-5]\d))?\b(\) *\w)?", re.I)


class Zones:
    """The zones of one file. `home` is the tenant's."""

    def __init__(self, home: ZoneInfo, default_name: str | None) -> None:
        self.home = home
        self._defined: dict[str, tzinfo] = {}
        self._default_name = default_name

    def define(self, text: bytes) -> None:
        """A faulty definition is passed over, and events that need it have an unknown zone."""
        with suppress(Exception):
            zone = icalendar.Timezone.from_ical(text)
            assert isinstance(zone, icalendar.Timezone)
            self._defined[zone.tz_name] = zone.to_tz()

    @property
    def default(self) -> tzinfo | None:
        return self.named(self._default_name) if self._default_name else None

    def named(self, name: str) -> tzinfo | None:
        """Tries the file's definitions, then IANA's and Windows' names, then an offset."""
        return self._defined.get(name) or icalendar.timezone.tzp.timezone(name) or self._at(name)

    def _at(self, name: str) -> tzinfo | None:
        if not (found := _OFFSET.search(name)):
            return None
        sign, hours, minutes, place = found.groups()
        offset = int(f"{sign}1") * timedelta(hours=int(hours), minutes=int(minutes or 0))
        # "(UTC-05:00) Eastern Time" gives only the winter's offset. The tenant's zone has both.
        seasons = (datetime.now(self.home).replace(month=month, day=1) for month in (1, 7))
        winter = min(moment.utcoffset() or timedelta() for moment in seasons)
        return self.home if place and offset == winter else timezone(offset)
