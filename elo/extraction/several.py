"""Several things to do in one request: "screen and battery"."""

import re
from functools import cache
from typing import Any

from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Found
from elo.domain.text.words import find, mentions, split
from elo.extraction.rules import lexicon, rule_of
from elo.extraction.rules.base import Findings, Reading

_PAUSE = re.compile(r"[,;.!?\n+&]")
_MOST_PARTS = 8


def further_values(reading: Reading, findings: Findings) -> Findings:
    """For each field with `besides`: the values that the message joins to that field's own."""
    further = Findings()
    for field, details in reading.context_type.fields.items():
        is_listed = field in reading.context_type.properties  # a tenant may have its own schema
        if is_listed and details.besides:
            further |= _more(reading, field, details.besides, findings.get(details.besides))
    return further


def _more(reading: Reading, field: str, main: str, read: object) -> Findings:
    text = reading.message.text
    adds = lexicon.adds(_listed("additions"), text)
    if not adds and not mentions(_listed("joiners"), text) and not {"+", "&"} & set(text):
        return {}
    allowed = reading.context_type.properties[field].get("items", {}).get("enum", ())
    first = read.value if isinstance(read, Found) else reading.current(main) if adds else None
    if first not in allowed:
        return {}
    kept = reading.current(field) or () if first == reading.current(main) else ()
    named = [each for part in _parts(text) if (each := _named(reading, main, part))]
    named = [each for each in named if each.value in allowed and each.value != first]
    values = list(dict.fromkeys([*kept, *(each.value for each in named)]))
    words = ", ".join(each.words for each in named)
    return {field: Found(value=values, words=words)} if named else {}


def _named(reading: Reading, field: str, part: str) -> Found | None:
    """A mere hint counts only in a part that says little else: "... and the battery too"."""
    kind = reading.context_type
    if not _is_a_name(part) or mentions(_listed("bringing"), reading.message.text):
        kind = kind.built_once("without hints", lambda: _without_hints(reading.context_type))
    alone = {"text": part, "context": {}, "asked": (), "last_changed": ()}
    rule, message = rule_of(kind), reading.message.model_copy(update=alone)
    found = rule.read(Reading(kind, message)).get(field) if rule else None
    return found if isinstance(found, Found) else None


def _is_a_name(part: str) -> bool:
    small = {*_listed("small_words"), *_listed("additions")}
    return sum(word.text not in small for word in split(part)) <= 1


def _parts(text: str) -> list[str]:
    words = split(text)
    for place in find((*_listed("joiners"), *_listed("pauses")), words):
        start, end = words[place.start].start, words[place[-1]].end
        text = f"{text[:start]}{',' * (end - start)}{text[end:]}"
    return [part for part in _PAUSE.split(text) if part.strip()][:_MOST_PARTS]


def _without_hints(kind: ContextType) -> ContextType:
    rule: dict[str, Any] = dict(kind.rule or {})
    if "values" in rule:
        rule["values"] = {
            value: evidence | {"hints": ()} if isinstance(evidence, dict) else evidence
            for value, evidence in rule["values"].items()
        }
    return ContextType(**dict(kind) | {"rule": rule or None})


@cache
def _listed(key: str) -> tuple[str, ...]:
    return tuple(sorted(lexicon.listed("several", key)))
