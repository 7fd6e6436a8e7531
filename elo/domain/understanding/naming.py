"""Which services some loose words may name, in whatever order and form they stand."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from elo.domain.catalog.recognition import phrases_of, telling_words
from elo.domain.catalog.tenant import Tenant
from elo.domain.text.phrases import Phrases
from elo.domain.text.words import mentions

SHORTEST_STEM = 4

NamedBy = dict[str, frozenset[str]]
"""Services, each with the words that name it."""


def services_named(tenant: Tenant, told: set[str]) -> NamedBy:
    """Those of which a whole phrase is said, or else those of which most is."""
    whole, partly = named_wholly_and_partly(tenant, told)
    return whole or partly


def named_wholly_and_partly(tenant: Tenant, told: set[str]) -> tuple[NamedBy, NamedBy]:
    """Beside a word that the list lacks, "men's" names nothing: "a men's manicure"."""
    whole: NamedBy = {}
    partly: NamedBy = {}
    calling = {word: _words_called(tenant, word) for word in told}
    touched = {name for own in calling.values() for word in own for name in _names(tenant)[word]}
    for _, code, own in sorted(touched):
        said = [{word for word in told if each in calling[word]} for each in own]
        found = whole if all(said) else partly
        found[code] = found.get(code, frozenset()).union(*said)
    whole = {code: words | partly.get(code, frozenset()) for code, words in whole.items()}
    if not all(calling.values()):
        audiences = [word for each in tenant.wordings.values() for word in each.prices.audiences]
        telling = {word for word in told if not mentions(audiences, word)}
        partly = {code: words for code, words in partly.items() if words & telling}
    return _fullest(whole), _fullest(partly)


def is_word_of(tenant: Tenant, code: str, word: str) -> bool:
    names = _names(tenant)
    return any(name.code == code for each in _words_called(tenant, word) for name in names[each])


class _Name(NamedTuple):
    place: int  # of its service in the list
    code: str
    words: tuple[str, ...]


@lru_cache(maxsize=256)
def _names(tenant: Tenant) -> dict[str, list[_Name]]:
    """The phrases of the price list, under each of their telling words."""
    price_list, names = tenant.settings.price_list, defaultdict(list)
    particles = (word for each in tenant.wordings.values() for word in each.prices.particles)
    small = tenant.small_price_words.union(particles)
    for place, (code, service) in enumerate(price_list.services.items() if price_list else ()):
        for phrase in phrases_of(service):
            name = _Name(place, code, tuple(telling_words(phrase, small)))
            for word in name.words:
                names[word].append(name)
    return dict(names)


@lru_cache(maxsize=4096)
def _words_called(tenant: Tenant, word: str) -> frozenset[str]:
    return frozenset(listed for listed in _names(tenant) if is_called(tenant, word, listed))


def _fullest(named: NamedBy) -> NamedBy:
    distinct = set(named.values())
    return {code: words for code, words in named.items() if not any(words < o for o in distinct)}


def is_called(tenant: Tenant, word: str, listed: str) -> bool:
    """Also by a kindred word, by its verb, or as the end of a compound: a "haircut" is a "cut"."""
    first = word.removesuffix(listed)
    is_compound = min(len(first), len(listed)) >= SHORTEST_STEM - 1 and first != word
    is_kindred = not _families(tenant, word).isdisjoint(_families(tenant, listed))
    is_its_verb = word[0] == listed[0] and mentions(_verbs(tenant, listed), word)
    return is_compound or is_kindred or is_its_verb or are_alike(word, listed)


@lru_cache(maxsize=4096)
def _verbs(tenant: Tenant, noun: str) -> Phrases:
    every = (each.prices for each in tenant.wordings.values())
    return tuple(
        verb
        for each in every
        for endings in (each.verbs, each.verbs_with_object)
        for verb in verbs_of(noun, endings)
    )


def verbs_of(noun: str, endings: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """The verbs that go with a noun, by its ending."""
    for ending, others in endings.items():
        if noun.endswith(ending) and len(stem := noun.removesuffix(ending)) >= SHORTEST_STEM - 1:
            yield from (stem + each for each in others)


@lru_cache(maxsize=4096)
def _families(tenant: Tenant, word: str) -> frozenset[Phrases]:
    every = (family for each in tenant.wordings.values() for family in each.prices.kindred)
    return frozenset(family for family in every if mentions(family, word))


def are_alike(word: str, other: str) -> bool:
    """English adds an ending; Russian changes it."""
    if word[:SHORTEST_STEM] != other[:SHORTEST_STEM]:
        short, long = sorted((word, other), key=len)
        root = short[: SHORTEST_STEM - 1] if len(short) == len(long) == SHORTEST_STEM else short
        is_declined = not short.isascii() and len(root) > 2 and root in (long[:-1], long[:-2])
        return is_declined or long == f"{short}s"
    shorter, longer = sorted(map(len, (word, other)))
    stem = next((at for at in range(shorter) if word[at] != other[at]), shorter)
    changed, added = (0, 3) if word.isascii() else (2, 4)
    return stem >= shorter - changed and longer - stem <= added
