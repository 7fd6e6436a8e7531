"""What the words around a place say of its part in the message."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from elo.domain.text.words import Word, split
from elo.extraction.rules import lexicon

_MOST_FILLERS = 4
_MOTION_REACH = 3
_ENQUIRY_REACH = 8
_LONGEST_PHRASE = 3


class Part(StrEnum):
    """Each is a list in a language's places/cues.yaml, which explains them."""

    FROM = "from"
    TO = "to"
    TOWARD = "toward"
    INSTEAD = "instead"
    DROPPED = "dropped"
    ASIDE = "aside"


Phrases = Mapping[str, Part]


class Cue(NamedTuple):
    part: Part | None
    start: int  # the cue's first word, or the name's if there is none before it
    moving: bool = False  # a verb of movement vouches for it
    denied: bool = False


def vocabulary(key: str) -> frozenset[str]:
    return lexicon.listed("places/cues", key)


def phrase_of(cue: str) -> str:
    """A tenant's own cue, in the form in which it is looked up."""
    words = [word.text for word in split(cue)]
    if not 0 < len(words) <= _LONGEST_PHRASE:
        raise ValueError(f"the cue `{cue}` must have one to {_LONGEST_PHRASE} words")
    return " ".join(words)


@cache
def standard_phrases(suffix: str = "") -> Phrases:
    return {phrase: part for part in Part for phrase in vocabulary(part + suffix)}


def cue_of(
    words: Sequence[Word], start: int, stop: int, phrases: Phrases, inflected: str = ""
) -> Cue:
    """`inflected` is the name's last word, if it is not in its dictionary form."""
    part, first = _before(words, start, phrases)
    if part is Part.TO and inflected.endswith(tuple(vocabulary("locative_endings"))):
        here = lexicon.stands_at(vocabulary("from_if_locative"), words, start - 1)
        part = Part.FROM if here else Part.TOWARD
    after = _after(words, stop)
    if after is Part.ASIDE or _is_company(words, start, inflected) or _is_in_enquiry(words, start):
        return Cue(Part.ASIDE, first)
    verbs = [
        index
        for index in range(max(first - _MOTION_REACH, 0), start)
        if words[index].text in vocabulary("motion") and words[index].clause == words[first].clause
    ]
    governed = (first, *verbs) if part is Part.TOWARD else (first, *verbs, start)  # `why not Rome`
    denied = Part.DROPPED in (part, after) or any(lexicon.is_denied(words, at) for at in governed)
    return Cue(part or after, first, moving=bool(part and verbs), denied=denied)


def ends_phrase(words: Sequence[Word], stop: int) -> bool:
    """Whether the name could be the whole of a noun phrase, going by the word after it."""
    if stop == len(words) or words[stop].clause != words[stop - 1].clause:
        return True
    following = words[stop].text
    is_date = following[0].isdigit() or following in lexicon.listed("places/names", "everyday")
    return is_date or following in vocabulary("boundaries")


def _before(words: Sequence[Word], start: int, phrases: Phrases) -> tuple[Part | None, int]:
    for last in range(start - 1, max(start - 2 - _MOST_FILLERS, -1), -1):
        # The dot of an abbreviation, as in `из г. Казань`, ends no clause.
        if words[last].clause != words[last + 1].clause and len(words[last].text) > 1:
            break
        if length := lexicon.stands_at(phrases, words, last):
            first = last + 1 - length
            return phrases[" ".join(word.text for word in words[first : last + 1])], first
        if words[last].text not in vocabulary("fillers"):
            break
    return None, start


def _after(words: Sequence[Word], stop: int) -> Part | None:
    clause = words[stop - 1].clause
    following = [
        word.text for word in words[stop : stop + _LONGEST_PHRASE] if word.clause == clause
    ]
    for length in range(len(following), 0, -1):
        if part := standard_phrases("_after").get(" ".join(following[:length])):
            return part
    return None


def _is_company(words: Sequence[Word], start: int, inflected: str) -> bool:
    """`с Владимиром` is with a man; `с Владимира` is from a city."""
    is_instrumental = inflected.endswith(tuple(vocabulary("instrumental_endings")))
    return is_instrumental and bool(lexicon.stands_at(vocabulary("with"), words, start - 1))


def _is_in_enquiry(words: Sequence[Word], start: int) -> bool:
    """`What time does it get to Oslo?` asks about a place and chooses none."""
    return any(
        lexicon.stands_at(vocabulary("enquiries"), words, index)
        for index in range(max(start - _ENQUIRY_REACH, 0), start)
        if words[index].clause == words[start].clause
    )
