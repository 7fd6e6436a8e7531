"""The phrases of a vocabulary, and where they stand in a message.

wont|cant charge    words in this order; `|` gives a word's alternatives
crack*              any ending
$broken             any entry of a named term
screen + $broken    both parts near each other in one clause, in any order
^ bye $             the start and the end of a clause
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from elo.domain.text.words import Word, fold, split
from elo.extraction import languages
from elo.extraction.rules import lexicon

Tag = TypeVar("Tag")
Slot = frozenset[tuple[str, ...]]  # alternatives, each of one or more words

_WORD = re.compile(r"[^\W_]+\*?")
_SHORTEST_STEM = 3
_SWAPS_ONLY = 4  # in a word this short, the only safe typo is "trun"
_MOST_WORDS_BETWEEN_PARTS = 4
_MOST_PADDING = 2


class _Part(NamedTuple):
    slots: tuple[Slot, ...]
    opens_clause: bool
    ends_clause: bool


class Match(NamedTuple, Generic[Tag]):
    tag: Tag
    parts: tuple[range, ...]  # of words, in the message's order; none for a sign such as "?"
    words: str

    @property
    def start(self) -> int:
        return self.parts[0].start if self.parts else 0

    @property
    def stop(self) -> int:
        return self.parts[-1].stop if self.parts else 0


@lru_cache(maxsize=256)
def words_of(text: str) -> tuple[Word, ...]:
    """The message's words, with a negation that was typed onto its verb set apart."""
    words: list[Word] = []
    for word in split(text):
        glued = "" if lexicon.is_known(word.text) else lexicon.glued_to(word.text)
        rest, middle = word.text.removeprefix(glued), word.start + len(glued)
        if glued and any(map(lexicon.is_known, _forms(rest))):
            words.append(word._replace(text=glued, end=middle))
            word = word._replace(text=rest, start=middle)
        words.append(word)
    return tuple(words)


@lru_cache(maxsize=4096)
def _forms(word: str) -> frozenset[str]:
    """What a typed word may stand for: its lemmas, its stems, itself unstretched."""
    if word in languages.word_list("given_names"):
        return frozenset({word})
    forms = set(lexicon.lemmas(word))
    if not lexicon.is_known(word):
        forms |= lexicon.lemmas(lexicon.respelled(word))
        forms |= lexicon.unstretched(word)
        forms |= {word.removesuffix(each) for each in lexicon.listed("language", "case_endings")}
        if len(word) == _SWAPS_ONLY:
            forms.add(word[0] + word[2] + word[1] + word[3])
    for ending, restored in _endings():
        stem = word.removesuffix(ending)
        if stem != word and len(stem + restored) >= _SHORTEST_STEM:
            doubled = len(ending) > 1 and stem[-2:] == stem[-1] * 2
            forms |= {stem + restored, stem[:-1] if doubled else word}
    return frozenset(forms)


@cache
def _endings() -> list[tuple[str, str]]:
    tables = languages.trait("endings").values()
    return [(ending, other) for table in tables for ending in table for other in table[ending]]


_NO_KEYS = frozenset[str]()  # most words have none, and each index remembers them


class Phrases(Generic[Tag]):
    """Tagged phrases, indexed by first word so that a search is linear in the message."""

    def __init__(
        self, tagged: Iterable[tuple[str, Tag]], terms: Mapping[str, Sequence[str]]
    ) -> None:
        self._terms = terms
        self._spellings: dict[str, str] = {}  # as written in a phrase -> the key it is found by
        self._signs: list[tuple[str, Tag]] = []
        self._parts: dict[str, set[_Part]] = defaultdict(set)
        self._phrases: dict[_Part, list[tuple[list[_Part], Tag]]] = defaultdict(list)
        for phrase, tag in tagged:
            self._add(phrase, tag)
        self._whole_words = {word for word in self._spellings if not word.endswith("*")}
        self._stems = tuple(word[:-1] for word in self._spellings if word.endswith("*"))
        self._keys_of = lru_cache(maxsize=1024)(self._keys)

    def find(self, text: str, *, is_answer: bool = False) -> list[Match[Tag]]:
        """In an answer, `^` and `$` reach across small words: "it's the porcelain one"."""
        words = words_of(text)
        places = self._places(
            words, lexicon.listed("wording", "fillers") if is_answer else _NO_KEYS
        )
        matches = [Match(tag, (), sign) for sign, tag in self._signs if sign in text]
        for part, by_start in places.items():
            for others, tag in self._phrases.get(part, ()):
                for place in by_start.values() if all(p in places for p in others) else ():
                    near = [_nearest(place, places[other], words) for other in others]
                    if all(near):
                        parts = tuple(sorted([place, *near], key=lambda found: found.start))
                        quote = lexicon.quoted(text, words[parts[0].start : parts[-1].stop])
                        matches.append(Match(tag, parts, quote))
        return sorted(matches, key=lambda match: (match.start, -match.stop))

    def has_word(self, word: str) -> bool:
        return bool(self._keys_of(word))

    def _add(self, phrase: str, tag: Tag) -> None:
        if not phrase.strip():
            raise ValueError("a phrase is empty")
        if not _WORD.search(phrase):
            self._signs.append((phrase.strip(), tag))
            return
        first, *others = parts = [self._part(part) for part in phrase.split(" + ")]
        self._phrases[first].append((others, tag))
        for part in parts:
            for alternative in part.slots[0]:
                self._parts[alternative[0]].add(part)

    def _part(self, text: str) -> _Part:
        text = text.strip()
        slots = tuple(filter(None, map(self._slot, text.strip("^").rstrip("$").split())))
        if not slots:
            raise ValueError("`+` needs words on both sides")
        return _Part(slots, text.startswith("^"), text.endswith("$"))

    def _slot(self, text: str) -> Slot:
        entries: list[str] = []
        for choice in text.split("|"):
            is_term = choice.startswith("$") and choice[1:2].isalpha()
            if is_term and choice[1:] not in self._terms:
                raise ValueError(f"`{choice}` is not among `terms`")
            entries += self._terms[choice[1:]] if is_term else [choice]
        spelled = (_WORD.findall(fold(entry)) for entry in entries)
        return frozenset(tuple(map(self._key, words)) for words in spelled if words)

    def _key(self, word: str) -> str:
        key = lexicon.headword(word)
        self._spellings[word] = self._spellings[key] = key
        return key

    def _keys(self, word: str) -> frozenset[str]:
        forms = _forms(word)
        if _may_be_a_typo(word) and forms.isdisjoint(self._whole_words):
            forms |= _forms(lexicon.closest(word, self._whole_words) or word)
        if word.startswith(self._stems):
            forms |= {f"{stem}*" for stem in self._stems if word.startswith(stem)}
        known = self._spellings.keys() & forms
        return frozenset(self._spellings[form] for form in known) if known else _NO_KEYS

    def _places(self, words: Sequence[Word], idle: frozenset[str]) -> dict[_Part, dict[int, range]]:
        keys = [self._keys_of(word.text) for word in words]
        if not any(keys):
            return {}
        for index in _surnames(words):
            keys[index] = frozenset()
        places: dict[_Part, dict[int, range]] = defaultdict(dict)
        for start, own in enumerate(keys):
            for part in {part for key in own for part in self._parts.get(key, ())}:
                stop = max(_stops(part.slots, start, words, keys), default=0)
                if stop and _is_anchored(part, range(start, stop), words, idle):
                    places[part][start] = range(start, stop)
        return places


@lru_cache(maxsize=4096)
def _may_be_a_typo(word: str) -> bool:
    is_someones_name = lexicon.is_name(word) or word in languages.word_list("family_names")
    return not (is_someones_name or lexicon.is_known(word))


def _surnames(words: Sequence[Word]) -> Iterator[int]:
    """The second word of "Ann Waters", which speaks of no water."""
    for index in range(1, len(words)):
        given, family = words[index - 1 : index + 1]
        if given.clause == family.clause and family.text in languages.word_list("family_names"):
            yield from [index] if given.text in languages.word_list("given_names") else []


def _stops(
    slots: Sequence[Slot], start: int, words: Sequence[Word], keys: Sequence[frozenset[str]]
) -> Iterator[int]:
    """Where the slots can end if they begin at `start`. Padding may stand between two slots."""
    clause = words[start].clause
    for alternative in slots[0]:
        stop = start + len(alternative)
        if alternative[0] not in keys[start] or stop > len(words):
            continue
        if not all(key in keys[start + offset] for offset, key in enumerate(alternative)):
            continue
        if len(slots) == 1:
            yield stop
            continue
        for following in range(stop, min(stop + _MOST_PADDING + 1, len(words))):
            if words[following].clause == clause:
                yield from _stops(slots[1:], following, words, keys)
            if words[following].text not in lexicon.listed("vocabulary", "padding"):
                break


def _is_anchored(part: _Part, place: range, words: Sequence[Word], idle: frozenset[str]) -> bool:
    clause = words[place.start].clause
    before = [
        word.text for word in words[max(place.start - 3, 0) : place.start] if word.clause == clause
    ]
    after = {w.text for w in words[place.stop : place.stop + 3] if w.clause == clause} - idle
    opens = lexicon.listed("vocabulary", "openers") >= set(before) - idle
    return (opens or not part.opens_clause) and not (after and part.ends_clause)


def _nearest(place: range, others: Mapping[int, range], words: Sequence[Word]) -> range:
    """The closest of `others` in the same clause with no "but" between; empty if there is none."""
    contrasts = lexicon.listed("vocabulary", "breaks")
    sides = {1: place.stop, -1: place.start - 1}
    for _ in range(_MOST_WORDS_BETWEEN_PARTS + 1):
        for step, index in list(sides.items()):
            inside = 0 <= index < len(words) and words[index].clause == words[place.start].clause
            if not inside or words[index].text in contrasts:
                del sides[step]
            elif index in others and place.start not in others[index]:
                return others[index]
            else:
                sides[step] += step
    return range(0)
