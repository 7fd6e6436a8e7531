"""A context type that takes its values, names and phrases from the price list."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from typing import Any

from elo.domain.catalog.context_types import ContextType
from elo.domain.prices.price_list import PriceList, Service, spelled_out
from elo.domain.text.words import split
from elo.domain.values import Json

_QUALIFIER = re.compile(r"\s*[(,].*")
_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")
_MOST_NAMESAKES = 4  # services that one word may stand for, to be asked about


def with_services(
    kind: ContextType, price_list: PriceList | None, small: Collection[str]
) -> ContextType:
    """The list's services join the values that the type has of its own."""
    field = next((name for name, details in kind.fields.items() if details.from_price_list), None)
    if not (field in kind.properties and price_list and price_list.services):
        return kind
    services, schema, fields = price_list.services, deepcopy(kind.json_schema), dict(kind.fields)
    own = kind.properties[field].get("enum", [])
    names = {code: service.names for code, service in services.items()}
    for name, details in kind.fields.items():
        if field in (name, details.besides) and name in kind.properties:
            listed = schema["properties"][name]
            listed = listed if name == field else listed.setdefault("items", {})
            listed["enum"] = [*listed.get("enum", ()), *(c for c in services if c not in own)]
            renamed = {code: _renamed(details.names.get(code, {}), names[code]) for code in names}
            fields[name] = details.model_copy(update={"names": details.names | renamed})
    holds_several = any(details.besides == field for details in kind.fields.values())
    several = "apart" if holds_several else "ask"
    told = (value for fact in price_list.facts.values() for value in fact.values)
    facts = [
        value.lower() for value in told if value.isalpha()
    ]  # "cat groomed" is no other service
    own_rule: Json = {"use": "vocabulary", "field": field, "several": several, "exact": True}
    rule = kind.rule or own_rule | {"ignore": facts}
    if rule.get("use") == "vocabulary":
        rule = rule | {"values": _values(rule.get("values", {}), services, small)}
    return ContextType(**dict(kind) | {"json_schema": schema, "fields": fields, "rule": rule})


def phrases_of(service: Service) -> list[str]:
    """ "Filling (composite)" is also a "filling", and "X-ray" an "xray"."""
    names = list(service.names.values())
    names += [each for name in names for each in spelled_out(name)]
    names += [_QUALIFIER.sub("", name) for name in names]
    names += service.words
    return [*dict.fromkeys([*names, *(_HYPHEN.sub("", name) for name in names)])]


def telling_words(phrase: str, small: Collection[str]) -> list[str]:
    return [word.text for word in split(phrase) if word.text not in small]


def _renamed(own: Mapping[str, str], listed: dict[str, str]) -> dict[str, str]:
    """A row that only repeats one of the type's names leaves it its translations."""
    is_repeated = {name.lower() for name in listed.values()} <= {n.lower() for n in own.values()}
    return dict(own) if is_repeated else listed


def _values(
    own: Mapping[str, Any], services: Mapping[str, Service], small: Collection[str]
) -> dict[str, Any]:
    """A value with phrases of its own gains only the list's other words."""
    keywords = {
        code: {
            word
            for name in service.names.values()
            for each in (name, *spelled_out(name))
            for word in telling_words(each, small)
        }
        for code, service in services.items()
    }
    uses = Counter(word for words in keywords.values() for word in words)
    values = dict(own)
    for code, service in services.items():
        written = own.get(code) or ()
        evidence = dict(written) if isinstance(written, dict) else {"says": written}
        phrases = service.words if code in own else phrases_of(service)
        says = [each for phrase in phrases for each in _patterns(phrase, small)]
        evidence["says"] = [*_listed(evidence.get("says", ())), *dict.fromkeys(says)]
        if code not in own:  # one word of a name is too little in a sentence: "my teeth hurt"
            rare = [word for word in keywords[code] if uses[word] <= _MOST_NAMESAKES]
            evidence["when_asked"] = [f"^{word}$" for word in sorted(rare) if word[0].isalpha()]
            evidence["names"] = [*service.names.values()]
        values[code] = evidence
    return values


def _patterns(phrase: str, small: Collection[str]) -> Iterator[str]:
    """An owner's words in the vocabulary's syntax, in which none of their signs may count."""
    words, telling = split(phrase), telling_words(phrase, small)
    if words:
        across_commas = words[0].clause != words[-1].clause
        yield ("-" if across_commas else " ").join(word.text for word in words)
    if len(set(telling)) == len(telling) == 2:
        yield " + ".join(telling)


def _listed(phrases: Any) -> list[Any]:
    return list(phrases) if isinstance(phrases, list | tuple) else [phrases]
