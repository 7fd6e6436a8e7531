"""Converts the phrase lists that example sentences have replaced, as a wording is read."""

from collections.abc import Mapping

from pydantic import TypeAdapter

from elo.domain.catalog.booking import BookingWords
from elo.domain.text.phrases import Phrases
from elo.domain.values import Json

_PHRASES: TypeAdapter[tuple[str, ...]] = TypeAdapter(Phrases)
_INTENTS = {
    "approvals": "yes",
    "hesitations": "hold",
    "objections": "decline",
    "reservations": None,
}
_BOOKING_INTENTS = {
    "no_option": "other_times",
    "other_staff": "other_staff",
    "any_staff": "any_staff",
    "moving": "move",
    "cancelling": "cancel",
    "keeping": "keep",
    "coming": "coming",
    "arriving": "coming",
    "deferring": "later",
    "for_oneself": "another",
    "after_all": "yes",
    "asking_what": "show",
    "asking_hours": "hours",
    "that_option": "yes",
    # These marked words inside a sentence, which the examples now weigh.
    **dict.fromkeys(("busy", "picking", "but_staff", "targets", "one_more", "visits", "same")),
    **dict.fromkeys(("on_behalf", "needing", "as_well", "making_sure", "changing", "fees", "own")),
}


def converted(written: Json) -> Json:
    """Each old list that stood for a meaning becomes examples of that meaning."""
    wording = {key: value for key, value in written.items() if key not in _INTENTS}
    lists = [(_INTENTS[key], written[key]) for key in _INTENTS if key in written]
    if isinstance(booking := written.get("booking"), Mapping):
        words = dict(booking.get("words") or {})
        gone = _BOOKING_INTENTS.keys() & words.keys() - BookingWords.model_fields.keys()
        lists += [(_BOOKING_INTENTS[key], words.pop(key)) for key in sorted(gone)]
        another = booking.get("another") or {}
        lists += [("another", another.get(key, ())) for key in ("phrases", "alone")]
        wording["booking"] = {k: v for k, v in booking.items() if k != "another"} | {"words": words}
    examples = dict(wording.get("examples") or {})
    for intent, phrases in lists:
        if intent and (
            sentences := [each.rstrip("*") for each in _PHRASES.validate_python(phrases)]
        ):
            examples[intent] = [*_PHRASES.validate_python(examples.get(intent, ())), *sentences]
    return wording | ({"examples": examples} if examples else {})
