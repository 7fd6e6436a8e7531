"""Whole or unsure: whether a value took in all of its run of words, and is meant as a value."""

from collections.abc import Collection
from typing import Any, Literal

from elo.domain.facts.entities import Found, Unsure
from elo.extraction.rules.numeric.sentence import GLUE, Sentence

Kind = Literal["time", "date", "amount", "count"]

# What can only be a piece of such a value, and what may join that piece to it.
_PIECES: dict[Kind, tuple[str, ...]] = {
    "time": ("number", "minutes", "half", "quarter", "minus", "meridiem", "nth", "span", "clock"),
    "date": ("minute", "nth", "month", "year"),
    "amount": (
        "number",
        "scale",
        "scale_letter",
        "half",
        "quarter",
        "and_a_half",
        "cents",
        "amount",
    ),
    "count": ("minute", "half"),
}
_LINKS: dict[Kind, tuple[str, ...]] = {
    "time": ("past", "short_of", "dash", "point", "of", "or", "mark"),
    "date": ("slash", "of", "or"),
    "amount": ("point", "plus", "of"),
    "count": ("point",),
}
_OWN_A_NUMBER = ("word", "for", "of", "group_of", "we_are", "aged", "with")
_NOUNS = ("word", "people", "members", "companion", "couples", "measure", "compound", "old")
_POINT_AT_A_DAY = ("on", "since", "through", "start_cue", "end_cue", "booking_cue", "or", "move")
_NEVER_BEFORE_A_DAY = ("a", "my", "subject", "cardinal")
_VALUES = ("date", "clock", "limit", "daypart", "hour", "span", "or")
_REACH = 12
_MONTH_REACH = 3


def judged(value: Any, words: str, is_sure: bool) -> Found | Unsure:
    return (Found if is_sure else Unsure)(value=value, words=words)


def is_whole(sentence: Sentence, place: int, kind: Kind, read: Collection[int] = ()) -> bool:
    """Whether nothing of the value is left beside it. `read` are the places of other values."""
    if "shaky" in sentence[place] or (kind == "date" and _leaves_a_month(sentence, place)):
        return False
    is_led = kind == "time" and "at" in sentence.parts(place)[0]  # "for 4 at 7pm"
    for step in (1,) if is_led else (-1, 1):
        near = place + step
        near += step * sentence[near].has(*_LINKS[kind])
        if near not in read and _is_stray(sentence, near, kind):
            return False
    return True


def _is_stray(sentence: Sentence, place: int, kind: Kind) -> bool:
    token = sentence[place]
    if kind == "time" and token.tags.get("unit") == "minute":
        return True
    if not token.has(*_PIECES[kind]) or token.has("homonym", "pair", "from_now"):
        return False
    if "number" not in token:
        return True
    is_hour = kind == "date" and "or" in sentence[place + 1] and "clock" in sentence[place + 2]
    is_owned = sentence[place - 1].has(*_OWN_A_NUMBER) or sentence[place + 1].has(*_NOUNS)
    return not (is_hour or is_owned)


def _leaves_a_month(sentence: Sentence, place: int) -> bool:
    """As in "a Friday in June", which is not the coming Friday."""
    day = sentence[place].tags.get("date")
    return bool(day and not day.day) and any(
        "homonym" not in sentence[near] or sentence[near + 1].has("stop", "number")
        for near in sentence.after(place, _MONTH_REACH)
        if "month" in sentence[near]
    )


def day_standing(sentence: Sentence, place: int) -> Literal["sure", "unsure"] | None:
    """How far a day that is also an everyday word ("sat", "second") is meant as a day."""
    before, after = sentence[place - 1], sentence[place + 1]
    if "everyday" not in sentence[place]:
        return "sure"
    if before.has(*_NEVER_BEFORE_A_DAY):
        return None
    if before.has(*_POINT_AT_A_DAY, "clock") or after.has("clock", "limit", "daypart"):
        return "sure"
    message = range(max(place - _REACH, 0), min(place + _REACH, len(sentence.tokens)))
    if all(sentence[near].has(*GLUE, *_VALUES, "booking_cue") for near in message):
        return "sure"
    return "unsure" if after.has("stop", "comma", "filler") else None
