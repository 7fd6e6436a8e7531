"""Several things to do in one request: "screen and battery"."""

import re
from collections.abc import Iterator
from typing import Any

from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Found
from elo.domain.text.words import find, mentions, split
from elo.extraction.rules import lexicon, rule_of
from elo.extraction.rules.base import Findings, Reading

_PAUSE = re.compile(r"[,;.!?\n+&]")
_LONGEST_NAME = 2  # words, of a part that only names a thing
_MOST_PARTS = 8


def further_values(reading: Reading, findings: Findings) -> Findings:
    """For each field with `besides`: the values that the message joins to that field's own."""
    further = Findings()
    for field, details in reading.context_type.fields.items():
        is_listed = field in reading.context_type.properties  # a tenant may have its own schema
        if (
            is_listed
            and details.besides
            and (found := _further(reading, field, details.besides, findings))
        ):
            further[field] = found
    return further


def _further(reading: Reading, field: str, main: str, findings: Findings) -> Found | None:
    text = reading.message.text
    adds = mentions(_listed("additions"), text)
    if not adds and not mentions(_listed("joiners"), text) and not {"+", "&"} & set(text):
        return None
    allowed = reading.context_type.properties[field].get("items", {}).get("enum", ())
    read = findings.get(main)
    first = read.value if isinstance(read, Found) else reading.current(main) if adds else None
    if first not in allowed:
        return None
    kept = reading.current(field) or () if first == reading.current(main) else ()
    named = [each for each in _named(reading, main) if each.value in allowed]
    named = [each for each in named if each.value != first]
    values = list(dict.fromkeys([*kept, *(each.value for each in named)]))
    return Found(value=values, words=", ".join(each.words for each in named)) if named else None


def _named(reading: Reading, field: str) -> Iterator[Found]:
    """A mere hint counts only in a part that says little else: "... and the battery too"."""
    kind = reading.context_type
    strict = kind.built_once("without hints", lambda: _without_hints(kind))
    for part in _parts(reading.message.text)[:_MOST_PARTS]:
        small = {*_listed("small_words"), *_listed("additions")}
        is_name = sum(word.text not in small for word in split(part)) < _LONGEST_NAME
        heard_by = kind if is_name else strict
        alone = {"text": part, "context": {}, "asked": (), "last_changed": ()}
        if rule := rule_of(heard_by):
            found = rule.read(Reading(heard_by, reading.message.model_copy(update=alone))).get(
                field
            )
            if isinstance(found, Found):
                yield found


def _parts(text: str) -> list[str]:
    words = split(text)
    for place in find(_listed("joiners"), words):
        start, end = words[place.start].start, words[place[-1]].end
        text = f"{text[:start]}{',' * (end - start)}{text[end:]}"
    return [part for part in _PAUSE.split(text) if part.strip()]


def _without_hints(kind: ContextType) -> ContextType:
    rule: dict[str, Any] = dict(kind.rule or {})
    if "values" in rule:
        rule["values"] = {
            value: evidence | {"hints": ()} if isinstance(evidence, dict) else evidence
            for value, evidence in rule["values"].items()
        }
    return ContextType(**dict(kind) | {"rule": rule or None})


def _listed(key: str) -> tuple[str, ...]:
    return tuple(sorted(lexicon.listed("several", key)))
