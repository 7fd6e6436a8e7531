"""Context types for a price list's own columns, so that `Size` is read like any other fact."""

from elo.domain.catalog.context_types import ContextTypeDefinition, FieldDetails
from elo.domain.catalog.levels import Layer
from elo.domain.prices.price_list import Fact, PriceList
from elo.domain.text.words import split


def layer_of_facts(price_list: PriceList) -> Layer:
    kinds = {path.replace(".", "_"): _kind(path, fact) for path, fact in price_list.facts.items()}
    return Layer(context_types=kinds)


def _kind(path: str, fact: Fact) -> ContextTypeDefinition:
    into, _, field = path.partition(".")
    values = {value: _evidence(value) for value in fact.values}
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


def _evidence(value: str) -> dict[str, list[str]]:
    """A value such as `S` or `2` could be anything in a sentence, and counts only as an answer."""
    phrase = " ".join(word.text for word in split(value))
    is_telling = sum(map(str.isalpha, phrase)) > 2
    return {"says" if is_telling else "when_asked": [phrase] if phrase else []}
