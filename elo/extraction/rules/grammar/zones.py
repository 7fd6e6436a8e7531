"""Time zones: "EST", "UTC+3", "по московскому времени"."""

from datetime import UTC, datetime, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from elo.extraction.rules.grammar.clock import Clock
from elo.extraction.rules.grammar.forms import Grammar, Match
from elo.extraction.rules.grammar.tokens import Tags, Token
from elo.extraction.rules.lexicon import is_known

ZONES = Grammar()
LOCAL, UNKNOWN = "local", "unknown"


class Zone(NamedTuple):
    name: str  # IANA's, LOCAL or UNKNOWN
    ahead: timedelta = timedelta(0)

    @classmethod
    def of(cls, token: Token) -> "Zone":
        return cls(token["zone"], token.tags.get("zone_ahead", timedelta(0)))

    def converted(self, moment: datetime, home: tzinfo) -> datetime:
        """What the clocks at home show when this zone's show `moment`."""
        own = home if self.name == LOCAL else ZoneInfo(self.name)
        return (moment.replace(tzinfo=own).astimezone(UTC) - self.ahead).astimezone(home)


@ZONES.form("zone_base sign=plus|dash hour|colon", "sign=plus hour=colon")
def _with_offset(match: Match) -> Tags | None:
    base = match.slots.get("zone_base")
    if not (base or match.before.has("colon", "meridiem")):
        return None
    size = match.slots["hour"]
    hours, minutes, _ = Clock(size["hour"]) if "hour" in size else Clock.of(size.text)
    sign = -1 if "dash" in match.slots["sign"] else 1
    return {
        "zone": base["zone"] if base else "UTC",
        "zone_ahead": sign * timedelta(hours=hours, minutes=minutes),
    }


@ZONES.form("zone_lead? place=word zone_word")
def _unlisted(match: Match) -> Tags | None:
    """As in "Lagos time"."""
    place = match.slots["place"]
    if "zone" in place:
        return {"zone": place["zone"]}
    is_place = "zone_lead" in match or not is_known(place.text)
    return (
        {"zone": UNKNOWN, "homonym": True} if is_place and place.tags.keys() == {"word"} else None
    )
