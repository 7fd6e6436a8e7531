"""`use: text`: a free answer, such as a pet's name or the reason for a visit."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import Field

from elo.domain.facts.entities import Found
from elo.domain.text.words import Word, find, fold, split
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.options import Spellings
from elo.extraction.rules.people.names import Look, capitalised, look_of, marks

_LONGEST_NAME = 3  # words
_POSSESSIVE = re.compile("['’]s$")
_OWNER = re.compile(f"([A-Z][a-z]+){_POSSESSIVE.pattern}")


class Text(Rule):
    field: str = Field("value", description="The field to fill.")
    is_name: bool = Field(False, description="Take only the name out of the answer, with capitals.")
    after: Spellings = Field(
        (), description='Words that a name follows even when it is not asked: "book Bella".'
    )

    kinds: Spellings = Field(
        (),
        description='Words that a name stands beside, in any case: "Rolo the dog", "dog is rolo".',
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, reading: Reading) -> Findings:
        text, is_asked = reading.message.text.strip(), reading.is_asked(self.field)
        if not self.is_name:
            is_an_answer = is_asked and text and not text.endswith("?")
            return {self.field: Found(value=text, words=text)} if is_an_answer else {}
        for name, start, end in self.names(reading):
            return {self.field: Found(value=name, words=reading.message.text[start:end])}
        return {}

    def names(self, reading: Reading) -> Iterator[tuple[str, int, int]]:
        """Yields each name that is not denied, with its start and its end."""
        text, is_asked = reading.message.text, reading.is_asked(self.field)
        words = split(text)
        places = [range(at, at + 1) for at in sorted(set(self._introduced(text, words, is_asked)))]
        places = places or ([answer] if is_asked and (answer := _answer(text, words)) else [])
        listed = [each for place in places for each in (place, *_joined_to(text, words, place))]
        for place in dict.fromkeys(listed if self.is_name else ()):
            start, end = words[place.start].start, words[place[-1]].end
            if not lexicon.is_denied(words, place.start):
                yield capitalised(_POSSESSIVE.sub("", text[start:end])), start, end

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        is_said = isinstance(value, str) and value.casefold() in reading.message.text.casefold()
        return Found(value=value, words=quote or value, by="model") if is_said else None

    def _introduced(self, text: str, words: Sequence[Word], is_asked: bool) -> Iterator[int]:
        """After "called" any word is a name, and beside a cue a word that looks it."""
        ringing = {place.stop for place in find(sorted(marks("ringing")), words)}
        calling = find(sorted(marks("calling")), words)
        for place in (each for each in calling if each.stop not in ringing):
            yield from (
                at for at in _next_to(text, words, place.stop) if _may_be_a_name(text, words[at])
            )
        for at, word in enumerate(words) if self.kinds else ():  # "Milo's stitches"
            owner = _OWNER.fullmatch(text, word.start, word.end)
            owns_a_pet = any(place.start == 0 for place in find(self.kinds, words[at + 1 :]))
            is_a_name = owner and (
                lexicon.is_name(fold(owner[1])) or not lexicon.is_known(fold(owner[1]))
            )
            yield from [at] if is_a_name and not owns_a_pet else []
        links, articles = marks("pet_links"), marks("pet_articles")
        for place in find(self.after, words):
            near = _next_to(text, words, place.stop)
            yield from (at for at in near if _looks_a_name(text, words, at, is_expected=False))
        for place in find(self.kinds, words):
            is_linked = any(word.text in links for word in words[place.stop : place.stop + 1])
            near = _next_to(text, words, place.stop + is_linked)
            before = place.start - 1
            while before >= 0 and words[before].text in articles:
                before -= 1
            if 0 <= before < place.start - 1:  # "Rolo the dog"
                near.append(before)
            for at in near:
                if _looks_a_name(text, words, at, is_asked or lexicon.is_name(words[at].text)):
                    yield at


def _next_to(text: str, words: Sequence[Word], at: int) -> list[int]:
    """The word at that place, unless a sentence ends before it."""
    is_near = 0 < at < len(words) and not set(text[words[at - 1].end : words[at].start]) & set(
        ".!?"
    )
    return [at] * is_near


def _may_be_a_name(text: str, word: Word) -> bool:
    return look_of(text[word.start : word.end], marks("chatter"), True) > Look.NEVER


def _looks_a_name(text: str, words: Sequence[Word], at: int, is_expected: bool) -> bool:
    """It has a capital that no sentence gave it; or it is no common word, where one is expected."""
    word = words[at]
    is_uncommon = lexicon.is_name(word.text) or not lexicon.is_known(word.text)
    if text[word.start : word.end].istitle():
        return _may_be_a_name(text, word) and bool(
            is_uncommon or is_expected or _next_to(text, words, at)
        )
    return is_expected and is_uncommon and _may_be_a_name(text, word)


def _joined_to(text: str, words: Sequence[Word], name: range) -> list[range]:
    """The further names of "Tom, Jerry and Spike", which are written as the first is."""
    further, at = [], name.stop
    has_capital = text[words[name.start].start].isupper()
    while at < len(words):
        gap = text[words[at - 1].end : words[at].start].strip()
        is_word = words[at].text in lexicon.listed("several", "joiners")
        at += is_word
        if at == len(words) or not (is_word or gap in (",", "&", "+")):
            break
        is_last = at + 1 == len(words) or words[at + 1].clause != words[at].clause
        is_alike = text[words[at].start].isupper() == has_capital and (has_capital or is_last)
        if not (is_alike and _may_be_a_name(text, words[at])):
            break
        further.append(range(at, at + 1))
        if gap != "," or is_word:
            return further
        at += 1
    return []


def _answer(text: str, words: Sequence[Word]) -> range:
    """The first clause up to any "and", without the small words: "it's Mr Tibbles, thanks"."""
    idle = (marks("chatter") | marks("lead_ins") | marks("before_a_pet")) - marks("asides")
    telling = [
        at
        for at, word in enumerate(words)
        if word.text not in idle and word.text not in ("is", "i", "just", "actually")
    ]
    if not telling:
        return range(0)
    first = stop = telling[0]
    while stop in telling and words[stop].clause == words[first].clause:
        stop += 1
        if "&" in text[words[stop - 1].end :].lstrip()[:1]:
            break
    is_joined = any(
        word.text in lexicon.listed("several", "joiners") for word in words[stop : stop + 1]
    )
    goes_on = any(at > stop and words[at].clause == words[first].clause for at in telling)
    is_a_question = text[words[stop - 1].end :].lstrip()[:1] == "?"
    is_a_name = stop - first <= _LONGEST_NAME and all(w.text.isalpha() for w in words[first:stop])
    is_a_phrase = all(lexicon.is_known(w.text) for w in words[first:stop]) and stop - first > 1
    is_a_name &= not (is_a_phrase and text[words[stop - 1].start].islower())
    is_whole = is_joined or not goes_on or "&" in text
    return range(first, stop) if is_a_name and is_whole and not is_a_question else range(0)
