"""Reads by example sentences what a clause is for, and whether each value in it is wanted."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from elo import encoder
from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.clauses import GOOD, Stance
from elo.extraction.requests import patterns, stances
from elo.extraction.requests.classifier import Samples
from elo.extraction.requests.patterns import Example, Pattern
from elo.extraction.requests.training import MEANING_IN_INTENTS, classifiers, shipped, vectors_of

_LIKE_OWN_EXAMPLE = 0.72  # from this likeness on, a tenant's own example decides
_MOST_INTENTS = 4
_CLOSE = 0.08  # a wish that scores this near the best says more of how its values are meant
_BEYOND_DOUBT = 0.8  # from which a second reading is not worth the encoder's time
_WITHOUT_VALUES = ("question", "hours", "chat", "person", "later", "decline", "other_staff")


class Verdict(NamedTuple):
    intents: dict[str, float]
    stances: tuple[Stance, ...]


def is_an_example(tenant: Tenant, pattern: Pattern) -> bool:
    return pattern in _own(tenant) or pattern in shipped()


def read(tenant: Tenant, clauses: Sequence[Pattern]) -> list[Verdict]:
    """A clause that is itself an example needs no encoder."""
    return [
        _verdict(tenant, each, encoder.current())
        if each and not is_an_example(tenant, each)
        else _of_example(tenant, each)
        for each in clauses
    ]


def unless_literal(tenant: Tenant, literal: Pattern, masked: Verdict) -> Verdict:
    """Prefers the reading of a clause's own words, if that is surer and has no use for values."""
    if (rival := max(GOOD, *masked.intents.values())) >= _BEYOND_DOUBT:
        return masked
    [(intents, _)] = read(tenant, [literal])
    best, score = next(iter(intents.items()), ("", 0))
    if best in _WITHOUT_VALUES and score > rival:
        return Verdict(intents, tuple("mentioned" for _ in masked.stances))
    return masked


def taught(tenant: Tenant, pattern: Pattern) -> dict[str, float]:
    """The intent of the tenant's own example that the clause is like, if there is one."""
    if not (pattern and (own := list(_own(tenant).values()))):
        return {}
    [vector] = vectors_of([pattern])
    likeness = _own_samples(tenant, encoder.current()).likeness(
        patterns.spelling_of(pattern), vector
    )
    nearest, score = own[int(likeness.argmax())], round(float(likeness.max()), 2)
    return {nearest.intent: score} if score >= _LIKE_OWN_EXAMPLE else {}


def _of_example(tenant: Tenant, pattern: Pattern) -> Verdict:
    example = _own(tenant).get(pattern) or shipped().get(pattern)
    return Verdict({example.intent: 1.0}, example.stances) if example else Verdict({}, ())


@lru_cache(maxsize=512)  # with their values masked, customers' clauses are often the same
def _verdict(tenant: Tenant, pattern: Pattern, model: "encoder.Encoder | None") -> Verdict:
    [vector] = vectors_of([pattern])
    fitted = classifiers(patterns.language_of(pattern), model)
    spelling = list(patterns.spelling_of(pattern))
    scores = fitted["intent"].scores(spelling, vector)
    intents = {intent: round(score, 2) for intent, score in islice(scores.items(), _MOST_INTENTS)}
    intents = taught(tenant, pattern) or intents
    best = next(iter(intents))
    best = "want" if intents.get("want", 0) + _CLOSE >= intents[best] else best
    weighed = [
        fitted[pattern[at][1:-1]].scores(patterns.surroundings_of(pattern, at, best), vector)
        for at in patterns.placeholders_in(pattern)
    ]
    return Verdict(intents, stances.settled(pattern, weighed))


@lru_cache(maxsize=256)
def _own(tenant: Tenant) -> dict[Pattern, Example]:
    every = (
        patterns.example_of(sentence, intent)
        for wording in tenant.wordings.values()
        for intent, sentences in wording.examples.items()
        for sentence in sentences
    )
    return {each.pattern: each for each in every if each.pattern}


@lru_cache(maxsize=256)
def _own_samples(tenant: Tenant, model: "encoder.Encoder | None") -> Samples:
    own = list(_own(tenant))
    spellings = [patterns.spelling_of(each) for each in own]
    return Samples.of(spellings, vectors_of(own, are_examples=True), MEANING_IN_INTENTS)
