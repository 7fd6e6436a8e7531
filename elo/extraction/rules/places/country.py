"""The `country` rule: a country named, or told by its adjective."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from pydantic import Field

from elo import gazetteer
from elo.domain.facts.entities import Doubt, Found
from elo.domain.text.words import Word, find, fold, split
from elo.extraction import languages
from elo.extraction.rules import lexicon
from elo.extraction.rules.base import Findings, Reading, Rule
from elo.extraction.rules.places import names
from elo.extraction.rules.places.namesakes import MOST_OPTIONS

_CUE_REACH = 4


class _Named(NamedTuple):
    start: int
    stop: int
    code: str


class CountryRule(Rule):
    """A country, stored as its ISO alpha-2 code."""

    in_asides = "doubt"

    field: str = Field("value", description="The field to fill.")
    cues: tuple[str, ...] = Field(
        (),
        description="Words, such as `passport*`, beside which a country counts unasked. "
        "A final `*` stands for any ending.",
    )

    @property
    def fills(self) -> tuple[str, ...]:
        return (self.field,)

    def read(self, reading: Reading) -> Findings:
        text = reading.message.text
        words, named = split(text), list(_countries_in(text))
        corrects = lexicon.has_correction(text)
        meant = self._cued(named, words)
        if reading.is_asked(self.field) or (
            corrects and (meant or reading.just_changed(self.field))
        ):
            meant = meant if meant and not corrects else _undirected(named, words)
        meant = [country for country in meant if not _is_denied(country, words)]
        if not meant:
            return {}
        meant = _after_corrections(meant, text)
        quoted = lexicon.quoted(text, words[meant[0].start : meant[-1].stop])
        codes = list(dict.fromkeys(country.code for country in meant))[:MOST_OPTIONS]
        options = tuple(_name_of(code, reading) for code in codes)
        if len(codes) == 1:
            return {self.field: Found(value=codes[0], words=quoted, name=options[0])}
        return {self.field: Doubt(reason="ambiguous", words=quoted, options=options)}

    def vet(self, reading: Reading, field: str, value: Any, quote: str | None) -> Found | None:
        text = reading.message.text
        words, named = split(text), list(_countries_in(text))
        if not (reading.is_asked(field) or reading.just_changed(field) or self.may_hold(reading)):
            return None
        for country in self._cued(named, words) or _undirected(named, words):
            if country.code == str(value).strip().upper() and not _is_denied(country, words):
                quoted = lexicon.quoted(text, words[country.start : country.stop])
                name = _name_of(country.code, reading)
                return Found(value=country.code, words=quoted, by="model", name=name)
        return None

    def may_hold(self, reading: Reading) -> bool:
        text = reading.message.text
        return any(find(self.cues, split(text))) and any(_countries_in(text))

    def _cued(self, named: Sequence[_Named], words: Sequence[Word]) -> list[_Named]:
        """Those beside a cue, with only links or other countries between: `US and UK passports`."""
        cues = {index for place in find(self.cues, words) for index in place}
        inside = {index for country in named for index in range(country.start, country.stop)}

        def reaches_cue(edge: int, step: int, links: frozenset[str]) -> bool:
            for index in range(edge + step, edge + step * (_CUE_REACH + 1), step):
                if not 0 <= index < len(words) or _is_parted(words, min(index, index - step)):
                    return False
                if index in cues or (index not in inside and words[index].text not in links):
                    return index in cues
            return False

        return [
            country
            for country in named
            if reaches_cue(country.stop - 1, 1, _listed("links_before_cue"))
            or reaches_cue(country.start, -1, _listed("links_after_cue"))
        ]


def _name_of(code: str, reading: Reading) -> str:
    country = gazetteer.country(code)
    return country.name_in(reading.message.language) if country else code


def _is_parted(words: Sequence[Word], index: int) -> bool:
    """Whether a clause ends after the word. The dots of `U.S.` end none."""
    return words[index].clause != words[index + 1].clause and len(words[index].text) > 1


def _listed(key: str) -> frozenset[str]:
    return lexicon.listed("places/nationalities", key)


def _countries_in(text: str) -> Iterator[_Named]:
    words, position = split(text), 0
    while position < len(words):
        readings = filter(None, (_adjective_at(words, position), _name_at(text, words, position)))
        named = max(readings, key=lambda reading: reading.stop, default=None)
        position = named.stop if named else position + 1
        if named:
            yield named


def _name_at(text: str, words: Sequence[Word], start: int) -> _Named | None:
    name = names.name_at(text, words, start) or names.mistyped_name_at(text, words, start)
    if name is None or not name.areas:
        return None
    area = name.areas[0]
    is_object = (
        name.key in _listed("pronouns")
        and start > 0
        and words[start - 1].text in _listed("before_pronoun")
    )
    is_object = is_object and not text[words[start].start : words[start].end].isupper()
    return (
        None
        if is_object or (area.region and area.country != "GB")
        else _Named(start, name.stop, area.country)
    )


def _adjective_at(words: Sequence[Word], start: int) -> _Named | None:
    adjectives, word = _adjectives(), words[start].text
    pair = " ".join(word.text for word in words[start : start + 2])
    if " " in pair and pair in adjectives:
        return _Named(start, start + 2, adjectives[pair])
    forms = [word, word.removesuffix("s"), *sorted(lexicon.lemmas(word))]
    codes = [adjectives[form] for form in forms if form in adjectives][:1]
    if not codes and names.is_strange(word) and not names.is_listed(word):
        codes = names.nearest(word, adjectives)
    return _Named(start, start + 1, codes[0]) if len(set(codes)) == 1 else None


@cache
def _adjectives() -> dict[str, str]:
    return {
        fold(adjective): code
        for language in languages.data("places/nationalities").values()
        for code, adjectives in language["adjectives"].items()
        for adjective in adjectives.split("/")
    }


def _undirected(named: Sequence[_Named], words: Sequence[Word]) -> list[_Named]:
    """Leaves out where one is going: `German, flying to Spain`."""
    return [c for c in named if not lexicon.stands_at(_listed("directions"), words, c.start - 1)]


def _is_denied(country: _Named, words: Sequence[Word]) -> bool:
    """Also over a link or a cue: `not a citizen of Canada`, `не гражданин России`."""
    first = country.start
    while first > max(country.start - 2, 0) and words[first - 1].text in _listed("denied_through"):
        first -= 1
    return lexicon.is_denied(words, first)


def _after_corrections(named: list[_Named], text: str) -> list[_Named]:
    words = split(text)
    for index in range(len(named) - 1, 0, -1):
        between = text[words[named[index - 1].stop - 1].end : words[named[index].start].start]
        if lexicon.has_correction(between):
            return named[index:]
    return named
