"""Context types for a price list's own columns, so that `Size` is read like any other fact."""

import re
from collections.abc import Mapping, Sequence

from elo.domain.catalog.context_types import ContextTypeDefinition, FieldDetails
from elo.domain.catalog.levels import Layer
from elo.domain.catalog.wording import Wording
from elo.domain.prices.price_list import ITEMS, Fact, PriceList, spelled_out
from elo.domain.text.words import as_phrase, mentions

_MOST_ITEMS = 20
_CODE = re.compile(r"([a-zа-я]{0,3})(\d+)")
_IN_CYRILLIC = str.maketrans("rdmsl", "рдмсл")


def layer_of_facts(price_list: PriceList, wordings: Sequence[Wording]) -> Layer:
    """A list that tells animals apart also gives the tenant a field for the pet's name."""
    bookings = [each.booking for each in wordings if each.booking]
    words = [each.words for each in bookings]
    breeds = {animal: own for each in bookings for animal, own in each.breeds.items()}
    kinds = {
        path.replace(".", "_"): _kind(path, fact, breeds) for path, fact in price_list.facts.items()
    }
    animals = [word for each in words for word in each.animals]
    if any(mentions(animals, value) for fact in price_list.facts.values() for value in fact.values):
        kinds["pet_name"] = _pets_name(
            [
                *animals,
                *(word for key, own in breeds.items() if mentions(animals, key) for word in own),
            ],
            [word for each in words for word in each.before_a_pet],
        )
    if wordings and (items := price_list.item_words):
        kinds["items"] = _count_of(items, wordings)
    return Layer(context_types=kinds)


def _count_of(items: list[str], wordings: Sequence[Wording]) -> ContextTypeDefinition:
    alike = (each.booking.items for each in wordings if each.booking)
    counted = [*items, *(word for own in alike if set(own) & set(items) for word in own)]
    kinds = [word for each in wordings if each.booking for word in each.booking.before_items]
    numerals = [(str(n), n) for n in range(1, _MOST_ITEMS + 1)]
    numerals += (pair for each in wordings for pair in each.prices.counts.items())
    values = {
        str(number): [
            f"{word} {kind} $item"
            for word, own in numerals
            if own == number
            for kind in ("", *kinds)
        ]
        for number in range(1, _MOST_ITEMS + 1)
    }
    into, _, field = ITEMS.partition(".")
    return ContextTypeDefinition(
        description=f"How many are to be done, where a price is for each: {', '.join(items)}.",
        json_schema={"type": "object", "properties": {field: {"type": "integer", "minimum": 1}}},
        into=into,
        fields={field: FieldDetails(label={"en": "number", "ru": "количество"})},
        rule={"use": "vocabulary", "field": field, "values": values, "terms": {"item": counted}},
    )


def _pets_name(animals: list[str], cues: list[str]) -> ContextTypeDefinition:
    return ContextTypeDefinition(
        description="The name of the animal that the visit is for.",
        json_schema={
            "type": "object",
            "properties": {"name": {"type": "string", "maxLength": 100}},
        },
        into="pet",
        fields={"name": FieldDetails(label={"en": "pet's name", "ru": "кличка"})},
        rule={"use": "text", "field": "name", "is_name": True, "after": cues, "kinds": animals},
    )


def _kind(path: str, fact: Fact, breeds: Mapping[str, Sequence[str]]) -> ContextTypeDefinition:
    into, _, field = path.partition(".")
    values = {value: _evidence(value, fact, breeds) for value in fact.values}
    return ContextTypeDefinition(
        description=f"The {fact.label}, on which the price depends.",
        json_schema={
            "type": "object",
            "properties": {field: {"type": "string", "enum": [*values]}},
        },
        into=into,
        fields={field: FieldDetails(label=fact.label)},
        rule={"use": "vocabulary", "field": field, "values": values},
    )


def _evidence(value: str, fact: Fact, breeds: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """A value such as `S` or `2` could be anything in a sentence, and counts only as an answer."""
    phrase = as_phrase(value)
    is_telling = sum(map(str.isalpha, phrase)) > 2
    evidence: dict[str, list[str]] = {"says": [], "when_asked": []}
    evidence["says" if is_telling else "when_asked"] += filter(None, [phrase])
    evidence["says"] += breeds.get(phrase, ())
    for code in filter(None, (_CODE.fullmatch(e.lower()) for e in spelled_out(value) or [value])):
        letters, number, label = *code.groups(), as_phrase(fact.label)
        spellings = dict.fromkeys([letters, letters.translate(_IN_CYRILLIC)] if letters else ())
        evidence["says"] += (f"{each}{gap}{number}" for each in spellings for gap in ("", " "))
        evidence["says"] += [f"{label} {number}", f"{number} {label}"] if label else ()
        if int(number) > len(fact.values):  # or it would be an option's number
            evidence["when_asked"].append(number)
    return evidence
