"""What the bot says and listens for in every funnel, in one language."""

import re
from collections.abc import Collection, Mapping

from pydantic import Field, model_validator

from elo.domain.catalog.booking import BookingWording
from elo.domain.catalog.old_wording import converted
from elo.domain.prices.wording import PriceWording
from elo.domain.text.phrases import FaqEntry, Phrases, Words
from elo.domain.text.templates import Source
from elo.domain.text.words import fold, split
from elo.domain.values import Code, Value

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
    # A language may lack the rest. `elo config check` names them, and the bot does without.
    did_you_mean: Source = "{{ values | join(', ') }}?"
    confirm_cancel: Source = ""
    confirm_restart: Source = ""
    kept: Source = ""
    no_answer_to: Source = ""
    suggestions: Source = "{{ menu }}"
    pick: Source = "{{ menu }}"
    stuck: Source = ""
    still_needed: Source = ""
    take_your_time: Source = ""
    not_followed: Source = ""
    no_series: Source = ""
    urgent: Source = ""
    late: Source = ""
    turn_failed: Source = ""
    nobody_answered: Source = ""
    please_type: Source = ""
    visit_reminder: Source = ""
    we_booked: Source = ""
    we_moved: Source = ""
    we_changed_staff: Source = ""
    we_cancelled: Source = ""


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
    bare_noes: Phrases = ()
    """Open a correction as often as a refusal."""
    fillers: Phrases = ()
    """Add nothing to a value, as in "it's the 14"."""
    bystanders: Phrases = ()
    """Show that a value is somebody else's, or of another time."""
    hedges: Phrases = ()
    """Open a clause that takes back some of what was just said."""
    supposing: Phrases = ()
    """Open a clause about what might happen."""
    alternatives: Phrases = ()
    hypotheticals: Phrases = ()
    """Make talk of an act a question about it."""
    polite_orders: Phrases = ()
    """Make a question an order."""
    question_words: Phrases = ()
    small_words: Phrases = ()
    """Say little of what a question is about."""
    joiners: Phrases = ()
    """Stand between two questions, or two things to do."""
    bookings: Phrases = ()
    """Speak of a booking that was made before."""
    mail_endings: re.Pattern[str] | None = None
    """A line, in lower case, at which the customer's own part of a mail is over."""
    ordinals: tuple[Phrases, ...]
    option_words: Phrases
    hello: str = Field(min_length=1)
    """What pressing a messenger's Start button counts as saying."""
    stale_button: str
    """Shown when a button of a closed checkpoint is pressed."""
    replies: Replies
    refusals: dict[str, Source]
    answers: tuple[FaqEntry, ...] = ()
    """To questions about the bot itself. A tenant's own knowledge comes first."""
    examples: dict[Code, Phrases] = {}
    """Sentences by what they are for, as well as those in the language's folder."""
    prices: PriceWording = PriceWording()
    requests: dict[Code, Words] = {}
    options: dict[Code, str] = {}
    """What requests are called when they are offered as options."""
    booking: BookingWording | None = None
    """For a tenant that keeps a diary. English stands in where a language has none."""

    @model_validator(mode="before")
    @classmethod
    def _from_any_release(cls, written: object) -> object:
        return converted(written) if isinstance(written, dict) else written


class Marks:
    """The small words of all of a tenant's languages together, since customers mix them."""

    def __init__(self, wordings: Collection[Wording]) -> None:
        def every(key: str) -> tuple[str, ...]:
            return tuple(fold(phrase) for each in wordings for phrase in getattr(each, key))

        self.absences = frozenset(every("absences"))
        self.bare_noes = frozenset(every("bare_noes"))
        self.bridges = frozenset(every("bridges"))
        self.fillers = frozenset(every("fillers"))
        self.small_words = frozenset(every("small_words"))
        self.bookings = every("bookings")
        self.bystanders = every("bystanders")
        self.corrections = every("corrections")
        self.supposing, self.alternatives = every("supposing"), frozenset(every("alternatives"))
        self.hedges = every("hedges")
        self.hypotheticals = every("hypotheticals")
        self.joiners = every("joiners")
        self.polite_orders = every("polite_orders")
        self.question_words = every("question_words")
        self.option_words = frozenset(every("option_words"))
        self.mail_endings = tuple(each.mail_endings for each in wordings if each.mail_endings)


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
