"""The words that make another thing of a service: "ear cleaning", "чистка лица"."""

from collections.abc import Iterator, Sequence
from functools import cache

from elo.domain.text.words import Word
from elo.extraction.rules import lexicon

_NEVER = (
    ("vocabulary", "plain"),
    ("vocabulary", "padding"),
    ("prices", "small_words"),
    ("prices", "neutral_words"),
    ("person", "chatter"),
    ("person", "relatives"),
    ("wording", "corrections"),
    ("wording", "fillers"),
    ("several", "small_words"),
    ("several", "additions"),
)


def qualifiers(words: Sequence[Word], place: range) -> Iterator[str]:
    """With a morphology, a noun in the genitive after it. Without, a word before it."""
    clause = words[place.start].clause
    for word in words[place.stop : place.stop + 1]:
        readings = lexicon.grammemes(word.text)
        is_noun = readings and "NOUN" in readings[0]
        is_of_a_thing = is_noun and any(tags >= {"gent", "inan"} for tags in readings)
        if is_of_a_thing and word.clause == clause and _may_qualify(word.text):
            yield word.text
    for word in words[max(place.start - 1, 0) : place.start]:
        is_word = lexicon.is_known(word.text) and not lexicon.grammemes(word.text)
        if is_word and word.clause == clause and _may_qualify(word.text):
            yield word.text


def _may_qualify(word: str) -> bool:
    plain, stems = _plain()
    endings = tuple(lexicon.listed("person", "never_endings"))
    return not (
        word in plain
        or word.startswith(stems)
        or word.endswith(endings)
        or lexicon.is_an_animal(word)
    )


@cache
def _plain() -> tuple[frozenset[str], tuple[str, ...]]:
    words = frozenset[str]().union(*(lexicon.listed(*each) for each in _NEVER))
    return words, tuple(word[:-1] for word in words if word.endswith("*"))
