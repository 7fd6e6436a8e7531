"""Text cut into tokens, each tagged with all that it may mean."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from elo.domain.text.words import fold
from elo.extraction import languages
from elo.extraction.rules.lexicon import closest, is_name, lemmas

Tags = Mapping[str, Any]

_FILES = ("numbers", "calendar", "money", "party")
_OFTEN_MISTYPED = {"month", "weekday", "days_ahead", "unit", "currency", "scale", "people"}
# Tags that only hint at what is spoken of; a word with no other is still any word.
_CONTEXT = {"weight", "season", "bygone", "opening_cue", "booking_cue", "aside"}
_CONTEXT |= {"zone", "zone_base", "zone_word", "subject", "homonym"}
_CONTEXT |= {"they", "each", "joins", "comes", "along", "stays", "intends"}
_CONTEXT |= {"too_much", "unaffordable", "above", "degree", "ceiling"}
_NEVER_CONTRACTED = {"weekday", "homonym", "bygone"}
_REFINING = {"single", "homonym", "unit_first", "scale_first"}
_ABBREVIATED = {"month", "weekday", "scale", "scale_letter", "members"}
_MARKS = {",": "comma", "/": "slash", "&": "and", "~": "dash", "→": "dash"}
_MARKS |= dict.fromkeys("-–—−", "dash") | dict.fromkeys(".!?;\n", "stop")
_APOSTROPHE = re.compile("['’`]")
_DAY_THEN_NUMBER = re.compile(r"\d\d? [1-9]\d\d")
_PIECE = re.compile(
    r"""
      (?P<code>\+\d[\d ()-]{7,18}\d
        | (?:[178][ -]?)?\(?\d{3}\)?[ .-]?\d{3}[ .-]?\d\d[ -]?\d\d(?!\d)
        | \d{3}-\d\d-\d{2,4} | \d{13,} | 24/7 | (?<![^\W_])[A-Za-z]\d\d(?![\d.,]))
    | (?P<figures>\d{4}(?P<a>[-/.])\d\d?(?P=a)\d\d?(?!\d)
        | \d\d?(?P<b>[-/.])\d\d?(?P=b)(?:\d{4}|\d\d)(?![\d:])
        | \d\d?\ ?(?P<d>[-/.\\])\ ?\d\d?\ ?(?P=d)\ ?\d{4}(?!\d) | \d\d?/\d\d?(?!\d)
        | 20\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?!\d))
    | (?P<short_year>(?<!\d)['’]\d\d(?!\d))
    | (?P<colon>\d\d?[:;]\d\d(?::\d\d)?(?!\d))
    | (?P<digits>(?:[1-9]\d{0,2}(?P<c>[ ,.'’\u00a0\u202f\u2009])\d{3}(?:(?P=c)\d{3}){0,3}(?!\d)
        | \d\d?(?:,\d\d){1,2},\d{3}(?!\d) | \d+)
        (?:[.,]\d\d?(?!\d))?)
    | (?P<word>[^\W\d_]+(?:['’`][^\W\d_]+)?)
    | (?P<mark>[^\s"'’«»()*]|\n)
    """,
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Token:
    text: str  # folded; empty once several tokens are joined
    start: int
    end: int
    tags: Tags

    def __contains__(self, tag: str) -> bool:
        return tag in self.tags

    def __getitem__(self, tag: str) -> Any:
        return self.tags[tag]

    def has(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)


EDGE = Token("", -1, -1, {"edge": True, "stop": True})


def at(tokens: Sequence[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else EDGE


@dataclass
class _Phrases:
    """A trie of phrases, word by word."""

    tags: dict[str, Any] = field(default_factory=dict)
    then: dict[str, "_Phrases"] = field(default_factory=dict)

    def add(self, phrase: str, tag: str, meaning: Any) -> None:
        node = self
        for piece in _PIECE.finditer(phrase):
            node = node.then.setdefault(fold(piece[0]), _Phrases())
        node.tags[tag] = meaning

    def longest(self, pieces: Sequence[Token], index: int) -> tuple[int, Tags]:
        """Where the longest phrase that starts at `index` ends, and its tags."""
        best: tuple[int, Tags] = (index, self.tags)
        text = at(pieces, index).text
        for key in _spellings(text) if self.then else ():
            if key not in self.then:
                continue
            end, tags = self.then[key].longest(pieces, index + 1)
            if tags and end > best[0]:
                best = (end, tags)
            elif tags and end == best[0] and not _is_listed(text):
                best = (end, {**tags, **best[1]})
        return best


def _entries(section: Mapping[str, Any]) -> Iterator[tuple[str, str, Any]]:
    for tag, listed in section.items():
        meanings = listed.items() if isinstance(listed, dict) else [(True, listed)]
        for meaning, phrases in meanings:
            yield from ((phrase, tag, meaning) for phrase in phrases)


@cache
def _phrases() -> _Phrases:
    root = _Phrases()
    for name in _FILES:
        for section in languages.data(f"grammar/{name}").values():
            for entry in _entries(section):
                root.add(*entry)
    # A form that is listed only to refine a word keeps the tags of its dictionary form.
    for word, node in root.then.items():
        if node.tags.keys() <= _REFINING and node.tags:
            for form in lemmas(word) & root.then.keys():
                node.tags = root.then[form].tags | node.tags
    return root


@cache
def _typo_targets() -> tuple[str, ...]:
    words = _phrases().then.items()
    return tuple(
        word for word, node in words if len(word) > 4 and node.tags.keys() & _OFTEN_MISTYPED
    )


def _is_listed(word: str) -> bool:
    return word in _phrases().then and bool(_phrases().then[word].tags)


@lru_cache(maxsize=4096)
def _spellings(word: str) -> tuple[str, ...]:
    """The word as typed, then its dictionary forms or what it is a typo of."""
    others = lemmas(word) | {word if is_name(word) else closest(word, _typo_targets()) or word}
    return (word, *sorted(others - {word}))


def _pieces(text: str) -> list[Token]:
    pieces: list[Token] = []
    for piece in _PIECE.finditer(text):
        start, end = piece.span()
        inside_word = text[start - 1 : start].isalpha() and text[end : end + 1].isalpha()
        if piece[0] in "-." and inside_word and not _names(pieces, -1, "weekday", "month"):
            continue
        if _DAY_THEN_NUMBER.fullmatch(piece[0]) and _awaits_day(pieces):  # "May 5 900 euros"
            pieces.append(Token(piece[0][:-4], start, end - 4, {"digits": True}))
            pieces.append(Token(piece[0][-3:], end - 3, end, {"digits": True}))
        else:
            kind = _MARKS.get(piece[0], str(piece.lastgroup))
            pieces.append(Token(fold(piece[0]), start, end, {kind: True}))
    return pieces


def _names(pieces: Sequence[Token], back: int, *tags: str) -> bool:
    node = _phrases().then.get(at(pieces, len(pieces) + back).text)
    return bool(node and node.tags.keys() & tags)


def _awaits_day(pieces: Sequence[Token]) -> bool:
    in_range = "dash" in at(pieces, len(pieces) - 1)
    return _names(pieces, -3 if in_range else -1, "month")


def _is_abbreviation(token: Token) -> bool:
    short = len(token.text) <= 4 and token.has(*_ABBREVIATED)
    return short or "meridiem" in token


def _contracted(tags: Tags) -> Tags:
    """Folding drops the apostrophe, yet "we'd" is no Wednesday, and "Friday's" no plural."""
    if "weekdays" in tags:
        return {"weekday": tags["weekdays"]}
    return {tag: tags[tag] for tag in tags.keys() - _NEVER_CONTRACTED} or {"filler": True}


def scan(text: str) -> list[Token]:
    pieces = _pieces(text)
    tokens: list[Token] = []
    index = 0
    while index < len(pieces):
        first = pieces[index]
        end, tags = _phrases().longest(pieces, index)
        if tags and _APOSTROPHE.search(text, first.start, first.end):
            tags = _contracted(tags)
        if tags:
            tags = {**tags, "word": True} if tags.keys() <= _CONTEXT else tags
            words = " ".join(piece.text for piece in pieces[index:end])
            tokens.append(Token(words, first.start, pieces[end - 1].end, tags))
        elif not (first.text == "." and _is_abbreviation(at(tokens, len(tokens) - 1))):
            tokens.append(first)
        index = max(end, index + 1)
    return tokens


def joined(tokens: Sequence[Token], tags: Tags) -> Token:
    text = tokens[0].text if len(tokens) == 1 else ""
    return Token(text, tokens[0].start, tokens[-1].end, tags)
