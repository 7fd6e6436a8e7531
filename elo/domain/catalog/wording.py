"""What the bot says and listens for in every funnel, in one language."""

import re
from collections.abc import Mapping

from pydantic import Field

from elo.domain.text.phrases import Phrases
from elo.domain.text.templates import Source
from elo.domain.text.words import split
from elo.domain.values import Value

_EVIDENCE_TO_SWITCH = 2


class Replies(Value):
    noted: Source
    not_understood: Source
    media_only: Source
    no_answer: Source
    handoff: Source
    cancelled: Source
    finished: Source
    farewell: Source
    working: Source
    choose: Source
    what_to_change: Source
    run_failed: Source


class Wording(Value):
    region: str
    """How phone numbers and numeric dates are read, as an ISO country code."""
    alphabet: re.Pattern[str] | None = None
    """Letters that give the language away. Latin ones do not: brands use them everywhere."""
    common_words: Phrases
    negations: Phrases
    absences: Phrases = ()
    """Deny a thing, as in "no pain", but before a request they only answer the last question."""
    bridges: Phrases = ()
    """A negation reaches a call for a person only across these."""
    corrections: Phrases
    approvals: Phrases
    reservations: Phrases
    ordinals: tuple[Phrases, ...]
    option_words: Phrases
    hello: str = Field(min_length=1)
    """What pressing a messenger's Start button counts as saying."""
    stale_button: str
    """Shown when a button of a closed checkpoint is pressed."""
    replies: Replies
    refusals: dict[str, Source]


def language_of(text: str, wordings: Mapping[str, Wording], current: str | None) -> str | None:
    """The customer's language. A name or an "ok" is too little to change it."""
    words = [word.text for word in split(text)]
    evidence = {
        language: sum(
            word in wording.common_words or bool(wording.alphabet and wording.alphabet.match(word))
            for word in words
        )
        for language, wording in wordings.items()
    }
    likeliest = max(evidence, key=lambda language: (evidence[language], language == current))
    needed = _EVIDENCE_TO_SWITCH if current in wordings else 1
    if evidence[likeliest] >= needed:
        return likeliest
    return current if current in wordings else None
