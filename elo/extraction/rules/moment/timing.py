"""The bounds that a message sets, and every day and time that it speaks of, for the diary."""

from datetime import date, time, timedelta
from typing import Any

from elo.domain.facts.entities import Timing
from elo.extraction.rules.grammar.clock import Clock
from elo.extraction.rules.grammar.days import Day
from elo.extraction.rules.moment.reader import MomentReader
from elo.extraction.rules.numeric.sentence import Sentence

_MOST_MENTIONS = 8
_MOST_HOURS = 4


def timing_in(reader: MomentReader) -> Timing:
    sentence = reader.sentence
    bounds: dict[str, Any] = {}
    for place in filter(reader.is_expected, sentence.places("limit")):
        earliest, latest = (_value(reader, edge) for edge in sentence[place]["limit"])
        if hour := _hour_after_a_day(reader, place):
            bounds |= {"first_day": earliest, "last_day": earliest}
            earliest, latest = None, hour
        if reader.cues.rule_out(place):
            if not (reader.is_asked or reader.is_invited) or bool(earliest) == bool(latest):
                continue
            earliest, latest = latest, earliest  # "I can't before 5"
        elif isinstance(latest, date) and not earliest:
            latest -= timedelta(days=1)
        for edge, for_day, for_time in (
            (earliest, "first_day", "earliest"),
            (latest, "last_day", "before"),
        ):
            if edge:
                bounds[for_day if isinstance(edge, date) else for_time] = edge
    for place in filter(reader.is_expected, sentence.places("weekdays")):  # "only Fridays"
        day = Day(weekday=int(sentence[place]["weekdays"])).next_from(reader.today)
        bounds |= {} if reader.cues.rule_out(place) else {"first_day": day, "last_day": day}
    places = sentence.places("date", "clock")[:_MOST_MENTIONS]
    values = [_value(reader, sentence[p].tags.get("date") or sentence[p]["clock"]) for p in places]
    names_a_week = any("zone_word" not in sentence[p + 1] for p in sentence.places("which"))
    return Timing(
        weekdays=tuple(
            value
            for place, value in zip(places, values, strict=True)
            if isinstance(value, date) and not names_a_week
            if all(part.has("weekday", "on", "the") for part in sentence.parts(place))
        ),
        days=tuple(each for each in values if isinstance(each, date)),
        times=tuple(each for each in values if isinstance(each, time)),
        minutes=_minutes(sentence),
        is_refusal=any(map(reader.cues.is_refused, places)),
        is_announced=bool(reader.cues.places),
        **bounds,
    )


def _minutes(sentence: Sentence) -> int | None:
    """The grammar reads "на 2 часа" as two o'clock, and it may as well be two hours."""
    for place in reversed(sentence.places("minutes", "clock")):
        if "minutes" in (token := sentence[place]):
            return None if "from_now" in token else int(token["minutes"])
        first, *rest = sentence.parts(place)
        is_in_hours = any(part.tags.get("unit") == "hour" for part in rest)
        if "for" in first and is_in_hours and token["clock"].hour <= _MOST_HOURS:
            return int(token["clock"].hour * 60 + token["clock"].minute)
    return None


def _hour_after_a_day(reader: MomentReader, place: int) -> date | time | None:
    """The grammar reads "завтра до 12" as from tomorrow to the twelfth."""
    parts = reader.sentence.parts(place)
    first, last = parts[0], parts[-1]
    is_bare = last.text.isdigit() and int(last.text) < 24 and len(parts) <= 4
    names_a_day = any(part.has("days_ahead", "weekday") for part in parts[:2])
    if is_bare and names_a_day and "since" not in first:
        return _value(reader, Clock(int(last.text)))
    return None


def _value(reader: MomentReader, said: Clock | Day | None) -> date | time | None:
    if not isinstance(said, Clock):
        return said.next_from(reader.today) if said else None
    hour = said._replace(half=said.half or reader.half).hour_of_day(reader.earliest_hour)
    return time(hour, said.minute) if hour < 24 and said.minute < 60 else None
