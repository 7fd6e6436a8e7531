"""Reads which services "how much is…?", "how long is it?" and "what do you offer?" are about."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple
from unicodedata import category

from elo.domain.catalog.quotes import Quoter
from elo.domain.catalog.recognition import phrases_of
from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.commands import PriceQuestion
from elo.domain.dialog.state import DialogState
from elo.domain.facts.paths import value_at
from elo.domain.prices.price_list import ITEMS, Price, PriceList
from elo.domain.text.words import Word, find, split
from elo.domain.understanding.naming import (
    SHORTEST_STEM,
    NamedBy,
    are_alike,
    named_wholly_and_partly,
    services_named,
)

_ASKS = ("how_much", "how_long", "what_is_offered")
_MOST_COUNTED = 10
_MOST_STRAY_WORDS = 2
_MOST_WORDS = 40


class PriceMatch(NamedTuple):
    question: PriceQuestion
    is_exact: bool  # it names a service with a price, or asks for the list, and says nothing else
    is_of_the_order: bool  # it is the dialog's own settled price, which a `faq` template can word

    def outranks(self, *, has_phrase: bool, has_passage: bool) -> bool:
        if has_phrase:
            return self.is_exact and not self.is_of_the_order
        return self.is_exact or not has_passage


def asks_a_price(tenant: Tenant, text: str) -> bool:
    words = split(text)
    return any(_places(tenant, ask, words) for ask in ("how_much", "how_long"))


def speaks_of_money(tenant: Tenant, text: str) -> bool:
    return any(_places(tenant, key, split(text)) for key in ("how_much", "price_hints", "fees"))


def speaks_of_fees(tenant: Tenant, text: str) -> bool:
    """Whether it asks what must be paid, or is paid back, and for no service by name."""
    told = {word.text for word in split(text)} - tenant.small_price_words
    return speaks_of_money(tenant, text) and not named_wholly_and_partly(tenant, told)[0]


def names_another_price(text: str, price: Price) -> bool:
    """Whether it has an amount of money that is neither end of this price."""
    words, ends = split(text), {str(int(each)) for each in (price.low, price.high) if each}
    return any(words[at].text not in ends for at in _amounts(text, words))


def price_match(
    tenant: Tenant, state: DialogState, question: str, *, is_about_prices: bool = False
) -> PriceMatch | None:
    """The state holds what the message itself said, so "for a 14?" is priced for the 14.

    `is_about_prices` says that the examples took it so, whatever its words.
    """
    price_list, words = tenant.settings.price_list, split(question)
    if not price_list or len(words) > _MOST_WORDS:
        return None
    cues = {ask: _places(tenant, ask, words) for ask in _ASKS}
    cues["how_much"] |= (comparing := _places(tenant, "comparing", words))
    amounts = _amounts(question, words)
    if is_hinted := not any(cues.values()):
        cues["how_much"] = _places(tenant, "price_hints", words) | amounts
    checks_the_price = amounts and _current(tenant, state)  # "is that $5?"
    asking = set[int]().union(*cues.values())
    if not (asking or is_about_prices):
        return None
    parts = _parts(tenant, words, asking)
    told = set[str]().union(*parts)
    named = {c: said for part in parts for c, said in services_named(tenant, part).items()}
    is_one_order = not named or len(parts) > 1
    naming = set[str]().union(*named.values())
    named = named or _as_read(tenant, state, told)
    counted = _counted(tenant, price_list, named, words)
    stray = told.difference(*named.values(), _words_of_facts(state))
    stray -= {word for word in stray if word.isdigit()} if value_at(state.context, ITEMS) else set()
    stray -= {word for word, _ in counted.values()}
    if named:  # "too dear for me, how much is a check-up?" asks in one clause
        stray &= {w.text for w in words if w.clause in {words[i].clause for i in asking}}
    foreign = stray & _foreign(tenant, words)
    is_astray = len(foreign) > _MOST_STRAY_WORDS if named else bool(stray)
    if is_astray or (is_hinted and (stray or not (naming or checks_the_price))):
        return None

    quote = Quoter(tenant, state.context, tenant.language(state.language))
    wants_price = bool(cues["how_much"] - cues["how_long"]) or not cues["how_long"]
    current = {} if cues["what_is_offered"] else _current(tenant, state)
    services = named or current
    if not (wants_price or any(quote(code).minutes for code in services)):
        return None
    is_exact = not stray and (
        any(map(quote, named)) if named else bool(cues["what_is_offered"] or current)
    )
    is_own = bool(current) and services.keys() <= current.keys()
    are_rivals = any(one & other for one, other in combinations(services.values(), 2))
    asked = PriceQuestion(
        services={code: counted[code][1] if code in counted else 1 for code in services},
        wants_price=wants_price,
        wants_length=bool(cues["how_long"]),
        is_one_order=is_one_order and not (are_rivals or comparing),
        is_near_miss=bool(naming) and not all(_is_of_the_trade(price_list, w) for w in foreign),
    )
    return PriceMatch(asked, is_exact, is_own and not quote(*services).depends_on)


def asks_another_price(tenant: Tenant, state: DialogState, question: str) -> bool:
    """With a screen chosen, "how much is a case?" does not ask what the screen costs."""
    words = split(question)
    asking = _places(tenant, "how_much", words)
    if not (asking and _current(tenant, state)) or _places(tenant, "the_order", words):
        return False
    clauses = {words[i].clause for i in asking}
    told = {w.text for i, w in enumerate(words) if i not in asking and w.clause in clauses}
    return bool(told & _foreign(tenant, words) - _words_of_facts(state))


def asks_for_something(tenant: Tenant, question: str, *, is_worded_so: bool) -> bool:
    """Unlike "can you help?", which only opens a conversation."""
    words = split(question)
    asking = {i for ask in (*_ASKS, "what_is_there") for i in _places(tenant, ask, words)}
    foreign = _foreign(tenant, words) - {words[i].text for i in asking}
    if not tenant.settings.price_list or asking:
        return bool(tenant.settings.price_list and foreign)
    return is_worded_so and bool(foreign) and not any(find(tenant.marks.polite_orders, words))


def says_more(tenant: Tenant, state: DialogState, question: str) -> bool:
    """Whether it has words beside the facts and the trade's own: "do you unlock iPhones?"."""
    known = _words_of_facts(state)
    foreign = _foreign(tenant, split(question))
    return any(not any(are_alike(word, each) for each in known) for word in foreign)


def is_only_asked_for(tenant: Tenant, text: str, read: str) -> bool:
    """Whether the words that a fault was read in only ask what there is: "is there a toilet?"."""
    words, own = split(text), {word.text for word in split(read)}
    asking = _places(tenant, "what_is_there", words)
    clauses = {words[i].clause for i in asking}
    told = [w for i, w in enumerate(words) if i not in asking and w.text in own]
    if not told or any(word.clause not in clauses for word in told):
        return False
    parts = _parts(
        tenant, words, asking | {i for i, w in enumerate(words) if w.clause not in clauses}
    )
    thing, price_list = set[str]().union(*parts), tenant.settings.price_list
    if len(thing) > _MOST_STRAY_WORDS or len(told) > 1:
        return False
    return bool(price_list and not services_named(tenant, thing))


def _counted(
    tenant: Tenant, price_list: PriceList, named: NamedBy, words: Sequence[Word]
) -> dict[str, tuple[str, int]]:
    """By service, the word that counts it and its number.

    Only the service's whole name is counted: "4 tires" may well be one "Tire service".
    """
    numbers = {str(n): n for n in range(2, _MOST_COUNTED + 1)}
    numbers |= {w: n for each in tenant.wordings.values() for w, n in each.prices.counts.items()}
    counted = {}
    for at, word in enumerate(words):
        for code in named.keys() & price_list.services if word.text in numbers else ():
            for name in map(split, price_list.services[code].names.values()):
                pairs = list(zip(words[at + 1 :], name, strict=False))
                if len(pairs) == len(name) and all(are_alike(a.text, b.text) for a, b in pairs):
                    counted[code] = word.text, numbers[word.text]
    return counted


def _is_of_the_trade(price_list: PriceList, word: str) -> bool:
    """Several services have it, as a dentist's have "teeth"."""
    texts = (" ".join(phrases_of(service)) for service in price_list.services.values())
    stems = [word] if word.isascii() else [word, word[:-1], word[:-2]]  # "зубов" has a short one
    forms = {stem for stem in stems if len(stem) >= SHORTEST_STEM - 1}
    uses = (any(w.text in forms or are_alike(word, w.text) for w in split(t)) for t in texts)
    return sum(uses) > 1


def _words_of_facts(state: DialogState) -> set[str]:
    return {word.text for source in state.sources.values() for word in split(source.words or "")}


def _places(tenant: Tenant, key: str, words: Sequence[Word]) -> set[int]:
    lists = (getattr(each.prices, key) for each in tenant.wordings.values())
    return {index for phrases in lists for place in find(phrases, words) for index in place}


def _amounts(question: str, words: Sequence[Word]) -> set[int]:
    """As in "is a trim $5?"."""
    signed = {at + 1 for at, sign in enumerate(question) if category(sign) == "Sc"}
    return {index for index, word in enumerate(words) if word.start in signed}


def _foreign(tenant: Tenant, words: Sequence[Word]) -> set[str]:
    """Words that may make another thing of a service: "ear cleaning", "a haircut for a cat".

    What the funnel asks about does not: with `dog.size`, a "dog haircut" is a haircut.
    """
    neutral = _places(tenant, "neutral_words", words)
    neutral |= {index for place in find(tenant.marks.bystanders, words) for index in place}
    own = {word.text for path in tenant.fields for word in split(path)}
    own |= {word.text for word in split(" ".join(_values_of_facts(tenant)))}
    telling = {w.text for i, w in enumerate(words) if i not in neutral} - tenant.small_price_words
    return {word for word in telling if not any(are_alike(word, each) for each in own)}


def _values_of_facts(tenant: Tenant) -> list[str]:
    if not (price_list := tenant.settings.price_list):
        return []
    told = (value for fact in price_list.facts.values() for value in fact.values)
    return [*told, *price_list.item_words]


def _parts(tenant: Tenant, words: Sequence[Word], asking: set[int]) -> list[set[str]]:
    """The words that may name a service, cut at each "and"."""
    joiners = {place.start for place in find(tenant.marks.joiners, words)}
    parts: list[set[str]] = [set()]
    for index, word in enumerate(words):
        if index in joiners:
            parts.append(set())
        elif index not in asking and word.text not in tenant.small_price_words:
            parts[-1].add(word.text)
    return [part for part in parts if part]


def _as_read(tenant: Tenant, state: DialogState, told: set[str]) -> NamedBy:
    """What the field's rule read in these words, which may be a symptom or a typo."""
    sources = [state.sources.get(path) for path in tenant.service_fields]
    read = {word.text for each in sources if each for word in split(each.words or "")}
    return _current(tenant, state) if read & told else {}


def _current(tenant: Tenant, state: DialogState) -> NamedBy:
    values = [value_at(state.context, path) for path in tenant.service_fields]
    codes = [
        c for value in values if value for c in (value if isinstance(value, list) else [value])
    ]
    return dict.fromkeys(map(str, codes), frozenset())
