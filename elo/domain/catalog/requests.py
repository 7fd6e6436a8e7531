"""What a customer can ask to have done, and the words for it at each stage."""

from collections.abc import Collection, Iterator, Sequence

from elo.domain.catalog.calls import CallToAction
from elo.domain.catalog.levels import Global
from elo.domain.catalog.wording import Wording
from elo.domain.text.phrases import Cue

REQUESTS = {
    "urgent": "is hurt, in distress or in danger, or their animal is",
    "person": "asks for a person",
    "complaint": "complains about work that we did before, or wants money back",
    "cancel": "tells us to cancel",
    "restart": "wants to start over",
    "move": "wants to move an appointment that they have",
    "cannot_come": "cannot come to their appointment",
    "late": "is running late",
    "when": "asks when their appointment is",
    "free_times": "asks what times are free",
    "agree": "says yes to our question",
    "decline": "says no to our question",
}
"""The closed list, the weightiest first, as a model is told it."""

REQUEST_OF = {
    **{code: code for code in REQUESTS if code not in ("when", "free_times", "agree")},
    "show": "when",
    "times": "free_times",
    "yes": "agree",
    "no": "decline",
    "later": "decline",
    "never_mind": "cancel",
}
"""The request that each of the examples' intents makes, if it makes one."""

INTENT_OF = {code: code for code in REQUESTS} | {
    "when": "show",
    "free_times": "times",
    "agree": "yes",
    "decline": "no",
}

ANSWERS = ("agree", "decline")
DESTRUCTIVE = ("cancel", "restart")

_OFTEN_ASKED = ("person", "move", "cannot_come", "late", "when", "free_times")


def cues_for(
    calls: Sequence[CallToAction], shared: Global, wordings: Collection[Wording]
) -> tuple[Cue, ...]:
    """The phrases that a business wrote for requests. Of two calls of one code, the first's."""
    by_code = {call.code: call for call in reversed(calls)}
    own = [call.code for call in calls if call.code not in REQUESTS]
    return tuple(
        cue
        for code in dict.fromkeys([*own, *REQUESTS])
        for cue in _cues_of(code, by_code.get(code), shared, wordings)
        if cue.has_words
    )


def replaces_words(call: CallToAction) -> bool:
    return bool(call.phrases) or (call.has_words and call.code in REQUESTS.keys() - ANSWERS)


def _cues_of(
    code: str, call: CallToAction | None, shared: Global, wordings: Collection[Wording]
) -> Iterator[Cue]:
    in_questions = call.in_questions if call else code in _OFTEN_ASKED
    stock = Cue(code=code, in_questions=in_questions or code == "person")
    more = (*shared.more_phrases.get(code, ()), *(call.more_phrases if call else ()))
    yield stock.model_copy(update={"phrases": more})
    if call:
        yield call
    if call and replaces_words(call):
        return
    replaced = {"phrases": ()} if code in shared.phrases else {}
    yield stock.model_copy(update={"phrases": shared.phrases.get(code, ())})
    for wording in wordings:
        if words := wording.requests.get(code):
            yield stock.model_copy(update=dict(words) | replaced)
