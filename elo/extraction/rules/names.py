"""How much a word looks like a person's name, and how a name is written."""

import re
from enum import IntEnum
from functools import lru_cache

from elo.domain.text.words import fold
from elo.extraction import languages
from elo.extraction.rules import lexicon

_REPEATED = re.compile(r"(.)\1\1|^(..)\2\2")
_POSSESSIVE = re.compile(r"['’`]s$", re.IGNORECASE)
_LETTERS = re.compile(r"[^\W\d_]+")
_INITIALS = re.compile("[a-z]j")
_LONGEST_WORD = 24


class Look(IntEnum):
    """How much a word looks like a name."""

    NEVER = 0
    ORDINARY = 1  # worried
    STRANGE = 2  # in no dictionary: a rare name, or a typo
    BOTH = 3  # Mark, Вера
    NAME = 4


@lru_cache(maxsize=4096)
def look_of(typed: str, excluded: frozenset[str]) -> Look:
    word = fold(typed.rstrip("*"))
    if not word.isalpha() or not 1 < len(word) <= _LONGEST_WORD:
        return Look.NEVER
    if word in excluded or _POSSESSIVE.search(typed):
        return Look.NEVER
    if word in _marks("unmistakable"):
        return Look.NAME
    if word in _marks("seasonal"):
        return Look.BOTH
    if word in _marks("names") or lexicon.is_name(word):
        return Look.BOTH if _is_ordinary(word) else Look.NAME
    if lexicon.is_known(word) and not _is_far_fetched(word):
        return Look.NEVER if lexicon.lemma(word) in excluded else Look.ORDINARY
    if word in languages.word_list("family_names") or _INITIALS.fullmatch(word):
        return Look.STRANGE
    return Look.NEVER if _is_unsayable(word) or _is_typo(word, excluded) else Look.STRANGE


def _marks(kind: str) -> frozenset[str]:
    return lexicon.listed("person", kind)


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


def capitalised(name: str) -> str:
    """Mixed case is the owner's own: McDonald, van Dijk."""
    first, *rest = name.split()
    parts = [_capital(first)] + [p if p in _marks("particles") else _capital(p) for p in rest]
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
    return is_genitive and word.endswith(tuple(_marks("pet_endings")))
