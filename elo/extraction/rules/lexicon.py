"""What all rules know about language: word lists, lemmas, typos, negation and correction."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from pymorphy3 import MorphAnalyzer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from elo.domain.caching import built_once
from elo.domain.text.words import Word, fold, mentions, split
from elo.extraction import languages

_STRETCHED = re.compile(r"(.)\1+")
_LONGEST_WORD = 40
_SHORTEST_TYPO = 5
_SHORTEST_DOUBLE_TYPO = 9
_NEGATION_REACH = 4


@cache
def listed(name: str, key: str) -> frozenset[str]:
    """One list of a data file, all languages together, folded."""
    sections = languages.data(name).values()
    return frozenset(fold(entry) for section in sections for entry in section.get(key, ()))


@cache
def mapped(name: str, key: str) -> dict[str, str]:
    """One mapping of a data file, all languages together, with its keys folded."""
    sections = languages.data(name).values()
    return {fold(word): value for each in sections for word, value in each.get(key, {}).items()}


@built_once
def _morphology(dictionary: str) -> Any:
    return MorphAnalyzer(lang=dictionary)


@lru_cache(maxsize=4096)
def _analyses(word: str) -> tuple[tuple[str, frozenset[str]], ...]:
    return tuple(
        (fold(parse.normal_form), frozenset(map(str, parse.tag.grammemes)))
        for parse in _parses(word)
    )


def _parses(word: str) -> Iterator[Any]:
    """Dictionary forms only: guessing at an unknown word is slow and often wrong."""
    for code, dictionary in languages.trait("morphology").items():
        letters = languages.trait("letters")[code]
        is_own = len(word) <= _LONGEST_WORD and re.fullmatch(f"[{letters}]+", word)
        if is_own and _morphology(dictionary).word_is_known(word):
            yield from _morphology(dictionary).parse(word)


def nominatives(word: str, case: str | None) -> Iterator[tuple[str, frozenset[str]]]:
    """For each reading of a singular word in `case`, or in any other: its nominative, and tags."""
    for parse in _parses(word):
        tags = frozenset(map(str, parse.tag.grammemes))
        is_in_case = case in tags if case else "nomn" not in tags
        if is_in_case and "sing" in tags and (plain := parse.inflect({"nomn"})):
            yield fold(plain.word), tags


def lemma(word: str) -> str:
    """The likeliest dictionary form of a folded word; with no morphology, the word."""
    analyses = _analyses(word)
    return analyses[0][0] if analyses else word


def headword(word: str) -> str:
    """Like `lemma`, but a word that is a dictionary form in any reading stays as it is."""
    return word if any(form == word for form, _ in _analyses(word)) else lemma(word)


def respelled(word: str) -> str:
    """The word as it is written, for one typed as it sounds."""
    for respellings in languages.trait("respellings").values():
        for sound, written in respellings.items():
            word = re.sub(sound, written, word)
    return word


def glued_to(word: str) -> str:
    """The negation that may have been typed onto the front of a word, or nothing."""
    return next((first for first in listed("language", "glued") if word.startswith(first)), "")


def lemmas(word: str) -> frozenset[str]:
    """A folded word and every dictionary form that it may have."""
    return frozenset({word, *(form for form, _ in _analyses(word))})


def grammemes(word: str) -> tuple[frozenset[str], ...]:
    """OpenCorpora's tags for each reading of a folded word, likeliest first."""
    return tuple(tags for _, tags in _analyses(word))


@lru_cache(maxsize=4096)
def is_known(word: str) -> bool:
    """Whether a folded word is in any language's dictionary or list of common words."""
    return bool(_analyses(word)) or word in languages.word_list("words")


def is_name(word: str) -> bool:
    """Whether a folded word, as it stands, can be a given name, or a name in a morphology."""
    return word in languages.word_list("given_names") or any(
        tags & {"Name", "Surn", "Patr"} and tags >= {"nomn", "sing"} for tags in grammemes(word)
    )


def is_an_animal(word: str) -> bool:
    return mentions(_animals(), word)


@cache
def _animals() -> tuple[str, ...]:
    every = languages.data("booking").values()
    return tuple(word for each in every for word in each.get("words", {}).get("animals", ()))


def unstretched(word: str) -> set[str]:
    """What "hiii" or "goood" may be."""
    return {_STRETCHED.sub(r"\1", word), _STRETCHED.sub(r"\1\1", word)}


def closest(word: str, candidates: Collection[str]) -> str | None:
    """The candidate that a folded word is, or is a typo of. A real word is never a typo."""
    if word in candidates:
        return word
    if len(word) < _SHORTEST_TYPO or not word.isalpha() or is_known(word):
        return None
    slips = 2 if len(word) >= _SHORTEST_DOUBLE_TYPO else 1
    best = process.extractOne(word, candidates, scorer=OSA.distance, score_cutoff=slips)
    return best[0] if best else None


def stands_at(phrases: Collection[str], words: Sequence[Word], index: int) -> int:
    """The length of the longest folded phrase, of up to three words, that ends at `index`."""
    longest, phrase = 0, ""
    for back in range(min(3, index + 1)):
        phrase = f"{words[index - back].text} {phrase}" if back else words[index].text
        if phrase in phrases:
            longest = back + 1
    return longest


def says(phrases: Collection[str], text: str) -> bool:
    """Whether any folded phrase of up to three words stands in the text."""
    words = split(text)
    return any(stands_at(phrases, words, index) for index in range(len(words)))


@lru_cache(maxsize=256)
def has_correction(text: str) -> bool:
    """Whether the customer takes something back: "no wait", "make that", "ой", "14*"."""
    starred = text.strip().startswith("*") or text.strip().endswith("*")
    return starred or says(listed("marks", "corrections"), text)


def adds(phrases: Collection[str], text: str) -> bool:
    """Whether one of the phrases adds something. The "too" of "too dear" does not."""
    words, only_last = split(text), listed("several", "additions_at_the_end")
    return any(
        stands_at(phrases, words, index)
        and (word.text not in only_last or not _qualifies(words, index))
        for index, word in enumerate(words)
    )


def _qualifies(words: Sequence[Word], index: int) -> bool:
    following = [
        each for each in words[index + 1 : index + 2] if each.clause == words[index].clause
    ]
    small = listed("several", "small_words") | listed("several", "pauses")
    return any(each.text not in small for each in following)


def corrects(words: Sequence[Word]) -> bool:
    """Stricter than `has_correction`: the "not" of "not working" takes nothing back."""
    marks = listed("marks", "corrections") - listed("marks", "negations")
    return any(
        stands_at(marks, words, index) or word.text in listed("marks", "interjections")
        for index, word in enumerate(words)
    )


def is_denied(words: Sequence[Word], index: int) -> bool:
    """Whether "not", "не" or the like governs the word: "not to Rome", but not "no, Rome"."""
    for before in range(index - 1, max(index - 1 - _NEGATION_REACH, -1), -1):
        word = words[before]
        if word.clause != words[index].clause:
            return False
        if stands_at(listed("marks", "negations"), words, before):
            # "no the 14" is a correction whose comma was not typed.
            return word.text not in listed("marks", "interjections")
        if word.text not in listed("marks", "fillers"):
            return False
    return False


def quoted(text: str, words: Sequence[Word]) -> str:
    """The customer's own spelling of a run of words."""
    return text[words[0].start : words[-1].end]
