"""Every run of words in a message that may be a place, with the evidence for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from elo.domain.text.words import Word, fold, split
from elo.extraction import languages
from elo.extraction.rules import lexicon
from elo.extraction.rules.places import names
from elo.extraction.rules.places.cues import Cue, Phrases, cue_of, ends_phrase, vocabulary
from elo.extraction.rules.places.names import Area, Name
from elo.extraction.rules.places.namesakes import contenders
from elo.gazetteer import City

_SIZEABLE = 100_000
_HUGE = 600_000
_SHORTEST_PLAIN_NAME = 3
_SHORTEST_OBSCURE_NAME = 4


class Kind(Enum):
    """How far the words alone show that a city is meant."""

    CERTAIN = auto()  # Lisbon; Mobile, Alabama
    PERSONAL = auto()  # well known, but a person's name or a rare word too: Florence
    EVERYDAY = auto()  # well known, but a word too: Nice
    OBSCURE = auto()  # Kalamazoo; and any mistyped name
    DOUBTFUL = auto()  # obscure, and a word or a person's name too: Mobile
    UNLIKELY = auto()  # the same, and small: Of, March
    AREA = auto()  # a country or a region
    UNKNOWN = auto()  # Narnia; Paris, Peru


SURE = frozenset({Kind.CERTAIN, Kind.PERSONAL})


@dataclass(frozen=True)
class Mention:
    start: int
    stop: int
    kind: Kind
    cue: Cue
    cities: Sequence[City] = ()  # those that it may fairly mean
    area: Area | None = None
    mistyped: bool = False


def mentions_in(text: str, phrases: Phrases) -> Iterator[Mention]:
    words, position = split(text), 0
    while position < len(words):
        mention = _mention_at(text, words, position, phrases)
        position = mention.stop if mention else position + 1
        if mention:
            yield mention


def _mention_at(text: str, words: Sequence[Word], start: int, phrases: Phrases) -> Mention | None:
    name = _name_at(text, words, start)
    if name is None:
        if not _may_be_a_name(words[start].text):
            return None
        return Mention(start, start + 1, Kind.UNKNOWN, cue_of(words, start, start + 1, phrases))
    mention = _qualified(text, words, name) or _unqualified(text, words, name)
    last = words[name.stop - 1].text
    inflected = last if names.key_of(last) != name.key.rpartition(" ")[2] else ""
    return replace(mention, cue=cue_of(words, start, mention.stop, phrases, inflected))


def _name_at(text: str, words: Sequence[Word], start: int) -> Name | None:
    exact = names.name_at(text, words, start)
    mistyped = names.mistyped_name_at(text, words, start)
    if mistyped and (exact is None or mistyped.stop > exact.stop):
        is_person = words[start].text in languages.word_list("given_names")
        return exact if is_person and mistyped.stop == start + 1 else mistyped
    return exact


def _may_be_a_name(word: str) -> bool:
    is_listed = any("Geox" in tags for tags in lexicon.grammemes(word))
    is_unheard_of = len(word) >= _SHORTEST_OBSCURE_NAME and names.is_strange(word)
    return (
        (is_unheard_of or is_listed) and not names.is_everyday(word) and not lexicon.is_name(word)
    )


def _unqualified(text: str, words: Sequence[Word], name: Name) -> Mention:
    cities, no_cue = contenders(name.cities), Cue(None, name.start)
    if name.areas and not any(_stands_for(city, name.areas[0]) for city in cities):
        return Mention(name.start, name.stop, Kind.AREA, no_cue, area=name.areas[0])
    kind = _kind(text, words[name.start : name.stop], name, cities[0])
    return Mention(name.start, name.stop, kind, no_cue, cities, mistyped=name.mistyped)


def _stands_for(city: City, area: Area) -> bool:
    """Singapore and New York are cities first; Florida and Mexico are not, whatever towns exist."""
    return names.is_prominent(city) and (city.country == area.country or bool(city.rank))


def _kind(text: str, typed: Sequence[Word], name: Name, city: City) -> Kind:
    first, is_one_word = typed[0], len(typed) == 1
    everyday = all(names.is_everyday(word.text) for word in typed)
    personal = is_one_word and names.is_personal(first.text)
    if name.mistyped:
        return Kind.OBSCURE
    if names.is_code(name.key) and (everyday or personal):
        return Kind.OBSCURE if text[first.start : first.end].isupper() else Kind.UNLIKELY
    if is_one_word and first.text in lexicon.listed("places/names", "everyday"):
        return Kind.UNLIKELY
    if city.rank or names.is_capital(city):
        if is_one_word and (everyday or len(name.key) < _SHORTEST_PLAIN_NAME):
            return Kind.PERSONAL if _outweighs_the_word(city, first.text) else Kind.EVERYDAY
        return Kind.PERSONAL if personal else Kind.CERTAIN
    if everyday or personal or len(name.key) < _SHORTEST_OBSCURE_NAME:
        sizeable = city.population >= _SIZEABLE or not is_one_word or not everyday
        return Kind.DOUBTFUL if sizeable else Kind.UNLIKELY
    return Kind.CERTAIN if names.is_prominent(city) else Kind.OBSCURE


def _outweighs_the_word(city: City, word: str) -> bool:
    """Phoenix is seldom a bird, and Вена is seldom a vein."""
    return city.population >= _HUGE and word in map(fold, city.names)


def _qualified(text: str, words: Sequence[Word], name: Name) -> Mention | None:
    """`Paris, Texas`, `portland OR`, `Cambridge in England`, `London, Ontario, Canada`."""
    cities, stop = name.cities, name.stop
    while cities and (qualifier := _qualifier_at(text, words, stop)):
        inside = tuple(city for city in cities if any(a.holds(city) for a in qualifier.areas))
        if not inside:
            if stop == name.stop and _contradicts(text, words, name, qualifier):
                return Mention(name.start, qualifier.stop, Kind.UNKNOWN, Cue(None, name.start))
            break
        cities, stop = inside, qualifier.stop
    if stop == name.stop:
        return None
    return Mention(name.start, stop, Kind.CERTAIN, Cue(None, name.start), contenders(cities))


def _qualifier_at(text: str, words: Sequence[Word], start: int) -> Name | None:
    if start == len(words) or text[words[start - 1].end : words[start].start].strip(" ,(/"):
        return None
    if start + 1 < len(words) and words[start].text in vocabulary("within") | vocabulary(
        "region_words"
    ):
        linked = names.name_at(text, words, start + 1)
        if linked and linked.areas:
            return linked
    name = names.name_at(text, words, start) or names.mistyped_name_at(text, words, start)
    if name and name.areas:
        return name
    before, word = words[start - 1 : start + 1]
    in_capitals = text[word.start : word.end].isupper() and text[before.end - 1].islower()
    is_last = start + 1 == len(words) or words[start + 1].clause != word.clause
    is_word = word.text in vocabulary("boundaries") | vocabulary("padding")
    if (
        in_capitals
        or not is_word
        or (is_last and word.text not in lexicon.listed("places/names", "everyday"))
    ):
        return Name(start, start + 1, word.text, (), names.areas_coded(word.text))
    return None


def _contradicts(text: str, words: Sequence[Word], name: Name, qualifier: Name) -> bool:
    """Whether the customer names a town that we lack, as in `Naples, Maine`."""
    is_spelled_out = len(qualifier.key) > _SHORTEST_PLAIN_NAME and not qualifier.mistyped
    return (
        bool(qualifier.areas)
        and is_spelled_out
        and not name.areas
        and qualifier.start == name.stop
        and not any(map(names.is_prominent, qualifier.cities))
        and ends_phrase(words, qualifier.stop)
        and not names.is_everyday(words[name.start].text)
    )
