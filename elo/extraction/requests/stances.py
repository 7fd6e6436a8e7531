"""Settles how each value of a clause is meant, from the classifier's scores."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import cast

from elo.domain.facts.clauses import Stance
from elo.domain.text.words import mentions
from elo.extraction.requests.patterns import Pattern, placeholders_in
from elo.extraction.rules import lexicon

_SURE_WITHOUT_A_CUE = 0.8
_PLAIN = ("wanted", "mentioned")


def settled(pattern: Pattern, scores: Sequence[Mapping[str, float]]) -> tuple[Stance, ...]:
    """A value is wanted or merely mentioned, unless some word of the clause can say otherwise."""
    text, places = " ".join(pattern), placeholders_in(pattern)

    def is_borne_out(at: int, stance: str, score: float) -> bool:
        is_left = stance == "refused" and at > 0 and pattern[at - 1] in _cues("leaving")
        is_sure = stance in _PLAIN or score >= _SURE_WITHOUT_A_CUE
        return is_sure or is_left or mentions(_cues(stance), text)

    stances = [
        next(stance for stance, score in own.items() if is_borne_out(at, stance, score))
        for at, own in zip(places, scores, strict=True)
    ]
    for one, other in pairwise(range(len(places))):
        between = set(pattern[places[one] + 1 : places[other]])
        is_a_list = len(between) <= 2 and between & lexicon.listed("clauses", "alternatives")
        is_same_kind = pattern[places[one]] == pattern[places[other]]
        excepts = between and between <= lexicon.listed("clauses", "excepting")
        if is_same_kind and excepts and stances[one] != "refused":
            stances[other] = "refused"  # "any day but Tuesday"
        elif is_same_kind and not is_a_list and stances[one] == stances[other] == "refused":
            kept = min(one, other, key=lambda at: _refusal(pattern, places[at], scores[at]))
            stances[kept] = "wanted"  # the one takes the other's place
    return tuple(cast(Stance, each) for each in stances)


def _refusal(pattern: Pattern, at: int, scores: Mapping[str, float]) -> float:
    is_denied = at > 0 and pattern[at - 1] in lexicon.listed("marks", "negations")
    return scores["refused"] + is_denied


@cache
def _cues(stance: str) -> tuple[str, ...]:
    return tuple(sorted(lexicon.listed("clauses", stance)))
