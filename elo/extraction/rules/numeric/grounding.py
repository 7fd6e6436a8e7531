"""Whether a message bears out a date that a model gave."""

from datetime import date, time
from typing import Any

from elo.extraction.rules.grammar.numerals import YEARS
from elo.extraction.rules.numeric.sentence import Sentence
from elo.extraction.rules.numeric.whole import day_standing, is_whole


def as_date(value: Any) -> date | None:
    try:
        day = date.fromisoformat(value)
    except (TypeError, ValueError):
        return None
    return day if day.year in YEARS else None


def as_time(value: Any) -> time | None:
    try:
        return time.fromisoformat(value.zfill(5))
    except (AttributeError, ValueError):
        return None


def bears_out_date(sentence: Sentence, day: date) -> bool:
    """A date that the message names, or one whose day and month both stand in it somewhere."""
    today = sentence.reading.message.sent_at.date()
    named = [
        place
        for place in sentence.places("date", "period")
        if not sentence.is_denied(place)
        and day_standing(sentence, place) == "sure"
        and is_whole(sentence, place, "date")
    ]
    tokens = [sentence[place] for place in named]
    said = [part for token in tokens for part in token.tags.get("period") or [token["date"]]]
    if any(part.next_from(today) == day for part in said):
        return True
    days = {part.day for part in said if not part.month}
    days |= {
        sentence[place]["day"] for place in sentence.places("day") if sentence.stands_alone(place)
    }
    months = {int(sentence[place]["month"]) for place in sentence.places("month")}
    months |= {part.month for part in said if part.month}
    years = {sentence[place]["year"] for place in sentence.places("year")}
    years |= {today.year, today.year + 1, *(part.year for part in said)}
    return day.day in days and day.month in months and day.year in years
