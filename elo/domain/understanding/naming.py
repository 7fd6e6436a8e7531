"""Which services some loose words may name, in whatever order and form they stand."""

from functools import lru_cache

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
    price_list = tenant.settings.price_list
    whole: NamedBy = {}
    partly: NamedBy = {}
    for code, service in price_list.services.items() if price_list and told else ():
        for phrase in phrases_of(service):
            own = telling_words(phrase, tenant.small_price_words)
            said = [{word for word in told if is_called(tenant, word, each)} for each in own]
            if any(said):
                found = whole if all(said) else partly
                found[code] = found.get(code, frozenset()).union(*said)
    whole = {code: words | partly.get(code, frozenset()) for code, words in whole.items()}
    return _fullest(whole), _fullest(partly)


def _fullest(named: NamedBy) -> NamedBy:
    distinct = set(named.values())
    return {code: words for code, words in named.items() if not any(words < o for o in distinct)}


def is_called(tenant: Tenant, word: str, listed: str) -> bool:
    """Also by a kindred word, or as the last part of a compound: a "haircut" is a "cut"."""
    first = word.removesuffix(listed)
    is_compound = min(len(first), len(listed)) >= SHORTEST_STEM - 1 and first != word
    is_kindred = not _families(tenant, word).isdisjoint(_families(tenant, listed))
    return is_compound or is_kindred or are_alike(word, listed)


@lru_cache(maxsize=4096)
def _families(tenant: Tenant, word: str) -> frozenset[Phrases]:
    every = (family for each in tenant.wordings.values() for family in each.prices.kindred)
    return frozenset(family for family in every if mentions(family, word))


def are_alike(word: str, other: str) -> bool:
    """English adds an ending; Russian changes it."""
    if word[:SHORTEST_STEM] != other[:SHORTEST_STEM]:
        return f"{word}s" == other or word == f"{other}s"
    shorter, longer = sorted(map(len, (word, other)))
    stem = next((at for at in range(shorter) if word[at] != other[at]), shorter)
    changed, added = (0, 3) if word.isascii() else (2, 4)
    return stem >= shorter - changed and longer - stem <= added
