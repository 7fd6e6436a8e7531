"""A clause as the classifier sees it: its words, with a placeholder for each value."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from elo.domain.facts.clauses import Mention, Stance
from elo.domain.text.words import split
from elo.extraction import languages
from elo.extraction.rules import lexicon

KINDS = ("when", "service", "staff", "who")

_PLACEHOLDER = re.compile(rf"\{{([-~+=><]?)({'|'.join(KINDS)})\}}")
_STANCES: dict[str, Stance] = {
    "": "wanted",
    "-": "refused",
    "~": "mentioned",
    "+": "added",
    "=": "only",
    ">": "free_after",
    "<": "done_by",
}
_MOST_WORDS = 48
_FEWEST_IN_A_PHONE = 9  # digits; a sum of money or a date may have eight
_ANY_PHONE = "2025550142"
_NEAR = 5  # words
_WEIGHT_OF_INTENT = 9
_GRAM_SIZES = (3, 4, 5)

Pattern = tuple[str, ...]


class Example(NamedTuple):
    pattern: Pattern
    intent: str
    stances: tuple[Stance, ...]  # of its placeholders, in order


def example_of(sentence: str, intent: str) -> Example:
    """Reads a sentence such as "not {-when} but {when}"."""
    marks = list(_PLACEHOLDER.finditer(sentence))
    values = [(mark.start(), mark.end(), mark[2]) for mark in marks]
    return Example(_pattern(sentence, values), intent, tuple(_STANCES[mark[1]] for mark in marks))


def pattern_of(text: str, start: int, end: int, mentions: Sequence[Mention]) -> Pattern:
    return _pattern(text[start:end], [(m.start - start, m.end - start, m.kind) for m in mentions])


def placeholders_in(pattern: Pattern) -> list[int]:
    return [at for at, word in enumerate(pattern) if word.startswith("{")]


def language_of(pattern: Pattern) -> str:
    """The shipped language in whose letters it is written, or else English."""
    spoken = (code for word in pattern if word[0] != "{" for code in languages.written_in(word))
    return next((code for code in spoken if code in languages.data("clauses")), "en")


def as_sentence(pattern: Pattern) -> str:
    """For the encoder, with an everyday value in each placeholder."""
    stand_ins = languages.data("clauses")[language_of(pattern)]["stand_ins"]
    return " ".join(stand_ins[word[1:-1]] if word[0] == "{" else word for word in pattern)


def spelling_of(pattern: Pattern) -> Iterator[str]:
    """Its words, their pairs, and the runs of letters that survive a typo or an ending."""
    edged = ("^", *pattern, "$")
    yield from map(" ".join, pairwise(edged))
    for word in pattern:
        yield f"={word}"
        for size in () if word[0] == "{" else _GRAM_SIZES:
            yield from (f"<{word}>"[at : at + size] for at in range(len(word) + 3 - size))


def surroundings_of(pattern: Pattern, at: int, intent: str) -> Iterator[str]:
    """The clause's intent, and the words around one placeholder, the nearest counted most."""
    sides = {"L": (*pattern[:at][::-1], "^"), "R": (*pattern[at + 1 :], "$")}
    yield f"{sides['L'][0]} _ {sides['R'][0]}"
    yield from [f"intent:{intent}"] * _WEIGHT_OF_INTENT
    for side, words in sides.items():
        yield f"{intent} {side}:{words[0]}"
        yield from (f"{side}:{' '.join(words[:size])}" for size in (1, 2, 3))
        yield f"{side}1:{words[0]}"
        for distance, word in enumerate(words[:_NEAR]):
            yield f"{side}~{word[:5]}"
            yield from [f"~{word[:5]}"] * (distance < 3)
            if word[0] == "{":  # what lies beyond another value speaks of that one
                break


def _pattern(text: str, values: Sequence[tuple[int, int, str]]) -> Pattern:
    swallowed, words, done = lexicon.listed("clauses", "swallowed"), list[str](), 0
    for start, end, kind in values:
        before = [word.text for word in split(text[done:start])]
        while before and before[-1] in swallowed:
            before.pop()
        words, done = [*words, *before, f"{{{kind}}}"], end
    words += (word.text for word in split(text[done:]))
    if (
        words[1:]
        and words[-1] in lexicon.listed("clauses", "endearments")
        and words[-2] not in swallowed
    ):
        words.pop()
    signs = [sign for sign in text if unicodedata.category(sign) in ("So", "Sm")]
    return tuple(([*_with_phones_alike(words)] or [*dict.fromkeys(signs)])[:_MOST_WORDS])


def _with_phones_alike(words: Sequence[str]) -> Iterator[str]:
    """A phone number's digits say nothing of what its clause is for."""
    for are_digits, group in groupby(words, str.isdigit):
        run = list(group)
        is_phone = are_digits and len("".join(run)) >= _FEWEST_IN_A_PHONE
        yield from [_ANY_PHONE] if is_phone else run
