"""A time that was said in another zone, as the business's clock shows it."""

from datetime import UTC, datetime, time

from elo.domain.facts.entities import Doubt, Found, Unsure
from elo.extraction.rules.base import Findings, Reading
from elo.extraction.rules.grammar.zones import UNKNOWN, Zone
from elo.extraction.rules.numeric.grounding import as_date
from elo.extraction.rules.numeric.sentence import Sentence
from elo.extraction.rules.numeric.whole import judged


def zone_of(sentence: Sentence, place: int) -> tuple[Zone, str] | None:
    """The zone of the time at `place`, and its words. "Central" counts only right after it."""
    beside = (place + 1, place + 1 + sentence[place + 1].has("comma", "in"))
    named = [at for at in sentence.places("zone") if at in beside or "homonym" not in sentence[at]]
    if not named or sentence[place].has("minutes", "now"):  # "in an hour" is the same everywhere
        return None
    nearest = min(named, key=lambda at: abs(at - place))
    return Zone.of(sentence[nearest]), sentence.quote(nearest)


def in_own_zone(
    reading: Reading, found: Findings, fields: tuple[str, str], zone: Zone, words: str
) -> Findings:
    """The findings that change: the time, and the day if the time crosses midnight."""
    date_field, time_field = fields
    day, hour, now = found.get(date_field), found[time_field], reading.message.sent_at
    if isinstance(hour, Doubt):
        return {}
    if zone.name == UNKNOWN:
        return {time_field: Doubt(reason="unknown_zone", words=words)}
    known = as_date(day.value if isinstance(day, Found | Unsure) else reading.current(date_field))
    there = datetime.combine(known or now.date(), time.fromisoformat(hour.value))
    here = zone.converted(there, now.tzinfo or UTC)
    is_same_day = here.date() == there.date()
    is_sure = isinstance(hour, Found) and (is_same_day or bool(known))
    changed: Findings = {time_field: judged(f"{here:%H:%M}", hour.words, is_sure)}
    if known and not is_same_day and not isinstance(day, Doubt):
        is_sure &= not isinstance(day, Unsure)
        changed[date_field] = judged(str(here.date()), hour.words, is_sure)
    return changed
