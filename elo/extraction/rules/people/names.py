"""How much a word looks like a person's name, and how a name is written."""

import re
import unicodedata
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache

from rapidfuzz.distance import Prefix

from elo.domain.text.words import fold
from elo.extraction import languages
from elo.extraction.rules import lexicon

_REPEATED = re.compile(r"(.)\1\1|^(..)\2\2")
_POSSESSIVE = re.compile(r"['’`]s$", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d_]+")
_INITIALS = re.compile("[a-z]j")
_LONGEST_WORD = 24
_AGREED = {"masc", "femn", "gent", "datv", "accs", "ablt", "loct"}  # between a name's words


class Look(IntEnum):
    """How much a word looks like a name."""

    NEVER = 0
    ORDINARY = 1  # worried
    STRANGE = 2  # in no dictionary: a rare name, or a typo
    BOTH = 3  # Mark, Вера
    NAME = 4


@lru_cache(maxsize=4096)
def look_of(typed: str, excluded: frozenset[str], is_inner: bool) -> Look:
    """`is_inner` says that the word is inside a clause, where a capital is no accident."""
    word = fold(typed.rstrip("*"))
    if not word.isalpha() or not 1 < len(word) <= _LONGEST_WORD:
        return Look.NEVER
    if word in excluded or _bare(word) in marks("foreign") or _POSSESSIVE.search(typed):
        return Look.NEVER
    if word in marks("unmistakable"):
        return Look.NAME
    if word in marks("seasonal"):
        return Look.BOTH
    if word in marks("names") or lexicon.is_name(word):
        return Look.BOTH if _is_ordinary(word) else Look.NAME
    if lexicon.is_known(word) and not _is_far_fetched(word):
        return Look.NEVER if lexicon.lemma(word) in excluded else Look.ORDINARY
    if word in languages.word_list("family_names") or _INITIALS.fullmatch(word):
        return Look.STRANGE
    is_typo = not (is_inner and typed.istitle()) and _is_typo(word, excluded)
    return Look.NEVER if _is_unsayable(word) or is_typo else Look.STRANGE


def marks(kind: str) -> frozenset[str]:
    return lexicon.listed("person", kind)


def _bare(word: str) -> str:
    """Without its accents."""
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def _is_ordinary(word: str) -> bool:
    readings = lexicon.grammemes(word)
    if not readings:
        return lexicon.is_known(word)
    return not readings[0] & {"Name", "Surn", "Patr"}


def _is_unsayable(word: str) -> bool:
    has_no_vowel = not word.strip("".join(languages.trait("consonants").values()))
    is_mashed = any(keys in word for keys in lexicon.listed("language", "mashing"))
    return has_no_vowel or is_mashed or bool(_REPEATED.search(word))


def _is_typo(word: str, excluded: frozenset[str]) -> bool:
    respelled, glued = lexicon.respelled(word), lexicon.glued_to(word)
    is_verb = (respelled != word and lexicon.is_known(respelled)) or (
        bool(glued) and len(word) > 6 and lexicon.is_known(word.removeprefix(glued))
    )
    meant_word = lexicon.closest(word, excluded)
    is_stretched = lexicon.unstretched(word) & excluded
    return is_verb or bool(is_stretched) or (meant_word is not None and len(meant_word) > 5)


def uninflected(words: Sequence[str], case: str | None) -> list[str] | None:
    """A name that stands in `case`, or in any, as its owner writes it: "Ивана" is "Иван"."""
    given = _given_names()
    firsts = [each for each in lexicon.nominatives(fold(words[0]), case) if "Name" in each[1]]
    if not firsts:
        return None
    first, tags = max(firsts, key=lambda each: each[0] in given)
    if case and first not in given and lexicon.is_name(fold(words[0])):
        return None
    forms, agreed = [first], tags & _AGREED
    for word in map(fold, words[1:]):
        fitting = (form for form, own in lexicon.nominatives(word, None) if own >= agreed)
        forms.append(next(fitting, word))
    return list(map(_as_typed, words, forms))


@cache
def _given_names() -> frozenset[str]:
    return languages.word_list("given_names") | marks("names")


def _as_typed(typed: str, form: str) -> str:
    """The form, with the customer's own letters as far as they go: folding drops a diaeresis."""
    shared = Prefix.similarity(fold(typed), form)
    return typed[:shared] + (form[shared:].upper() if typed.isupper() else form[shared:])


def capitalised(name: str) -> str:
    """Mixed case is the owner's own: McDonald, van Dijk."""
    first, *rest = name.split()
    parts = [_capital(first)] + [p if p in marks("particles") else _capital(p) for p in rest]
    return " ".join(parts)


def _capital(part: str) -> str:
    if _INITIALS.fullmatch(part.lower()):
        return part.upper()
    if part.islower() or part.isupper():
        return _LETTERS.sub(lambda letters: letters[0].capitalize(), part)
    return part[0].upper() + part[1:]


def _is_far_fetched(word: str) -> bool:
    """In the dictionary only as a genitive plural with no ending, as "Толик" is."""
    readings = lexicon.grammemes(word)
    is_genitive = bool(readings) and all(tags >= {"gent", "plur", "femn"} for tags in readings)
    return is_genitive and word.endswith(tuple(marks("pet_endings")))
