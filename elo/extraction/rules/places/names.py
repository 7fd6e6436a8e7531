"""Finds the names of cities, regions and countries among words, however inflected or mistyped."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from rapidfuzz.distance import OSA

from elo import gazetteer
from elo.domain.caching import built_once
from elo.domain.text.words import Word, fold
from elo.extraction import languages
from elo.extraction.rules import lexicon
from elo.gazetteer import City

_LARGE = 500_000
_LONGEST_NAME = 7
_LONGEST_MISTYPED_NAME = 3
_LONGEST_WORD = 30
_LONGEST_ABBREVIATION = 3
_WORD = re.compile(r"[^\W_]+")
_GAP = re.compile(r" {1,2}| ?[-–—&(] ?|\) ")
_DOUBLED = re.compile(r"([^\W\d])(?=\1)")
_ACCENT = re.compile("[\u0300-\u036f]+")
_PLAIN_LATIN = str.maketrans("ıłø", "ilo")


class Area(NamedTuple):
    """A country, or one of its regions."""

    country: str
    region: str = ""

    def holds(self, city: City) -> bool:
        return city.country == self.country and self.region in ("", city.region)


class Name(NamedTuple):
    """A run of words, and all that it may stand for."""

    start: int
    stop: int
    key: str
    cities: tuple[City, ...]
    areas: tuple[Area, ...]
    mistyped: bool = False


def is_prominent(city: City) -> bool:
    """Whether a stranger can be expected to know it."""
    return bool(city.rank) or city.population >= _LARGE or is_capital(city)


def is_capital(city: City) -> bool:
    country = gazetteer.country(city.country)
    return country is not None and country.capital == city.name


def is_everyday(word: str) -> bool:
    """Whether a folded word has a meaning besides being a name."""
    if word in lexicon.listed("places/names", "everyday"):
        return True
    if readings := lexicon.grammemes(word):
        return any(not tags & {"Geox", "Name", "Surn", "Patr"} for tags in readings)
    return lexicon.is_known(word)


def is_personal(word: str) -> bool:
    if readings := lexicon.grammemes(word):
        return any(tags & {"Name", "Surn"} for tags in readings)
    return word in languages.word_list("given_names") or word in languages.word_list("family_names")


def is_strange(word: str) -> bool:
    """Whether a folded word is in no dictionary, so may be a typo or a place that we lack."""
    return word.isalpha() and not lexicon.is_known(word) and not is_everyday(word)


def key_of(name: str) -> str:
    return " ".join(map(_plain, _WORD.findall(fold(name))))


def cities_named(name: str) -> tuple[City, ...]:
    return _index().cities.get(key_of(name), ())


def areas_coded(word: str) -> tuple[Area, ...]:
    """`ca` is California or Canada."""
    code = word.upper()
    regions = [Area(*area) for area in gazetteer.region_names() if area[1] == code]
    return (*regions, Area(code)) if gazetteer.country(code) else tuple(regions)


def is_listed(name: str) -> bool:
    return key_of(name) in _index().areas or bool(cities_named(name))


def is_code(key: str) -> bool:
    return key in _index().codes


def name_at(text: str, words: Sequence[Word], start: int) -> Name | None:
    """The longest name that begins at a word."""
    index, found, stems = _index(), None, [""]
    for stop in range(start + 1, _reach(text, words, start, _LONGEST_NAME) + 1):
        keys = [stem + form for stem in stems for form in _forms(words[stop - 1].text)]
        if known := [key for key in keys if key in index.cities or key in index.areas]:
            found = _name(start, stop, max(known, key=lambda key: _standing(key, keys[0])))
        if not (stems := [f"{key} " for key in keys if key in index.beginnings]):
            break
    return found


def mistyped_name_at(text: str, words: Sequence[Word], start: int) -> Name | None:
    """The longest well-known name that the words from here on are a slip or two away from."""
    for stop in range(_reach(text, words, start, _LONGEST_MISTYPED_NAME), start, -1):
        typed = tuple(word.text for word in words[start:stop])
        if any(map(is_strange, typed)) and (key := _meant(typed)):
            return _name(start, stop, key)._replace(mistyped=True)
    return None


def nearest(word: str, meanings: Mapping[str, str]) -> list[str]:
    """What a typo may mean, ties included: `austrlia` is as near Austria as Australia."""
    match = lexicon.closest(word, meanings.keys())
    if match is None:
        return []
    slips = OSA.distance(word, match)
    return [meanings[other] for other in meanings if OSA.distance(word, other) == slips]


@lru_cache(maxsize=4096)
def _meant(typed: tuple[str, ...]) -> str | None:
    head = "".join(map(_plain, typed[:-1]))
    for ending in _forms(typed[-1]):
        joined = head + ending
        spellings = _index().well_known.get(joined[:1], {})
        keys = nearest(joined, spellings)
        meanings = {(name.cities[:1], name.areas) for name in (_name(0, 0, key) for key in keys)}
        if len(meanings) == 1 and len(typed) <= len(keys[0].split()):
            return keys[0]
    return None


def _name(start: int, stop: int, key: str) -> Name:
    return Name(start, stop, key, _index().cities.get(key, ()), _index().areas.get(key, ()))


def _standing(key: str, as_typed: str) -> tuple[bool, bool]:
    """`из Милана` is Milan, even if some village is called Milana."""
    name = _name(0, 0, key)
    return bool(name.areas) or any(map(is_prominent, name.cities)), key == as_typed


def _reach(text: str, words: Sequence[Word], start: int, longest: int) -> int:
    """Where a name must have ended: it spans spaces, hyphens and the dot of `St.`, no more."""
    stop = start + 1
    while stop < min(len(words), start + longest):
        before, gap = words[stop - 1], text[words[stop - 1].end : words[stop].start]
        abbreviated = gap in (".", ". ") and len(before.text) <= _LONGEST_ABBREVIATION
        if not abbreviated and not _GAP.fullmatch(gap):
            break
        stop += 1
    return stop


def _plain(word: str) -> str:
    """Levels what people spell either way: Malmö and Malmo, Таллинн and Таллин."""
    if word.isascii():
        return _spellings().get(word, word)
    if lookalikes := _of_its_language(word, "lookalikes"):
        return _DOUBLED.sub("", word.translate(str.maketrans(lookalikes)))
    return _ACCENT.sub("", unicodedata.normalize("NFD", word)).translate(_PLAIN_LATIN)


@lru_cache(maxsize=4096)
def _forms(word: str) -> tuple[str, ...]:
    """The word, then the dictionary forms that it may be a case of."""
    plain = _plain(word[:_LONGEST_WORD])
    endings = _of_its_language(plain, "endings")
    if not endings or len(plain) <= 2:
        return (plain,)
    guesses = [
        plain.removesuffix(ending) + other.strip("-")
        for ending, others in endings.items()
        if ending == "-" or plain.endswith(ending)
        for other in others
    ]
    return tuple(dict.fromkeys([plain, *guesses, *sorted(map(_plain, lexicon.lemmas(word)))]))


def _of_its_language(word: str, section: str) -> dict[str, Any]:
    files = languages.data("places/names")
    tables = (files.get(code, {}).get(section) for code in languages.written_in(word))
    return next(filter(None, tables), {})


@cache
def _spellings() -> dict[str, str]:
    return dict(_entries("spellings"))


def _entries(section: str) -> Iterator[tuple[str, Any]]:
    for language in languages.data("places/names").values():
        yield from language.get(section, {}).items()


class _Index:
    def __init__(self) -> None:
        self.cities: dict[str, tuple[City, ...]] = {}
        self.areas: dict[str, tuple[Area, ...]] = {}
        self.codes = {code for _, codes in _entries("codes") for code in codes}
        self._add_cities()
        for name, area in _area_names():
            if area not in (known := self.areas.get(key := key_of(name), ())):
                self.areas[key] = (*known, area)
        keys = [*self.cities, *self.areas]
        self.beginnings = {key[: gap.start()] for key in keys for gap in re.finditer(" ", key)}
        # By first letter, which people seldom mistype; then without spaces, which they often do.
        self.well_known: dict[str, dict[str, str]] = defaultdict(dict)
        for key in keys:
            if key in self.areas or any(map(is_prominent, self.cities[key])):
                self.well_known[key[0]][key.replace(" ", "")] = key

    def _add_cities(self) -> None:
        for city in gazetteer.cities():
            for name in city.names:
                key = key_of(name.partition(",")[0])
                self.cities[key] = (*self.cities.get(key, ()), city)
        for target, nicknames in (*_entries("nicknames"), *_entries("codes")):
            if (meant := gazetteer.find(*target.split("/"))) is None:
                raise LookupError(f"places/names.yaml names {target}, which the gazetteer lacks")
            for key in map(key_of, nicknames):
                others = (city for city in self.cities.get(key, ()) if city is not meant)
                self.cities[key] = (meant, *others)


def _area_names() -> Iterator[tuple[str, Area]]:
    for country in gazetteer.countries():
        yield from ((country.name_in(code), Area(country.code)) for code in languages.codes())
    for code, names in _entries("countries"):
        yield from ((name, Area(code)) for name in names)
    for (code, region), names in gazetteer.region_names().items():
        yield from ((name, Area(code, region)) for name in names.values())


@built_once
def _index() -> _Index:
    return _Index()
