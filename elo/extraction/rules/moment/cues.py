"""Whether a day or a time in a message is offered for the appointment."""

from collections.abc import Sequence
from functools import cache

from elo.extraction.rules import lexicon
from elo.extraction.rules.numeric.sentence import GLUE, Sentence

_REACH = 8
_NEAR = 4
_WANTING_REACH = 10
_WITHIN_A_REFUSAL = (*GLUE, "on", "booking_cue", "date", "clock", "limit", "daypart", "me")


class MomentCues:
    def __init__(
        self, sentence: Sentence, words: Sequence[str], *, is_asked: bool, has_day: bool
    ) -> None:
        self.sentence, self.is_asked = sentence, is_asked
        self.places = sentence.marked(words) | set(sentence.places("booking_cue"))
        self.wanted = set[int]() if has_day else _wanted_days(sentence)

    def announce(self, place: int) -> bool:
        """Whether a cue is near, or a day and a time stand side by side."""
        around = (*self.sentence.before(place, _REACH), *self.sentence.after(place, _REACH))
        return self.is_paired(place) or place in self.wanted or not self.places.isdisjoint(around)

    def rule_out(self, place: int) -> bool:
        return self.sentence.is_denied(place) or self.is_refused(place) or self._is_aside(place)

    def is_paired(self, place: int) -> bool:
        token = self.sentence[place]
        other = "clock" if "date" in token else "date" if "clock" in token else ""
        return any(other in self.sentence[near] for near in (place - 1, place + 1))

    def is_refused(self, place: int) -> bool:
        """As in "I can't do Friday" and "Friday doesn't work"."""
        sentence, stops = self.sentence, ("comma", "and", "contrast", "proposing")
        sides = (
            (sentence.before(place, _NEAR, *stops), ("unable",)),
            (sentence.after(place, _NEAR, *stops), ("unable", "unfit")),
        )
        for side, refusals in sides:
            ends = (near for near in side if not sentence[near].has(*_WITHIN_A_REFUSAL))
            if sentence[next(ends, -1)].has(*refusals):
                return True
        return False

    def _is_aside(self, place: int) -> bool:
        """Whether the nearest verb tells what happened, or of something else than coming."""
        sentence = self.sentence
        for near in (*sentence.before(place, _REACH, "comma"), *sentence.after(place, 3, "comma")):
            if sentence[near].has("bygone", "opening_cue"):
                return "bygone" in sentence[near] or not (self.is_asked or near in self.wanted)
            if "aside" in sentence[near] and abs(near - place) <= 2:
                return not self.is_paired(place)
            if near in self.places or (near in self.wanted and near - 1 not in self.wanted):
                return False
        return False


def _wanted_days(sentence: Sentence) -> set[int]:
    """Each with the words that ask for it: "can you look at it today"."""
    if not (days := sentence.places("date")):
        return set()
    wanting, occasions = (sentence.marked(_marks(key)) for key in ("wanting", "occasions"))
    pleading, wanted = sentence.marked(_marks("pleading")), set[int]()
    for day in days:
        before = sentence.before(day, _WANTING_REACH, "comma", "bygone")
        nearest = next((near for near in before if near in wanting or near in occasions), None)
        is_told_of = day + 1 in occasions or "bygone" in sentence[day + 1]
        if nearest in wanting and not (is_told_of or sentence.is_denied(nearest)):
            wanted |= set(range(nearest, day + 1))
        elif nearest not in occasions and not pleading.isdisjoint(sentence.after(day, 2)):
            wanted.add(day)
    return wanted


@cache
def _marks(key: str) -> tuple[str, ...]:
    return tuple(sorted(lexicon.listed("marks", key)))
