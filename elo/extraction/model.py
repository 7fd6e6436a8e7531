"""The model extractor: asks, and keeps only what is valid and borne out by the message."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from elo import llm
from elo.domain.catalog.tenant import RequestType
from elo.domain.facts.entities import Doubt, Found, Unsure, Usage
from elo.domain.facts.paths import is_filled
from elo.extraction import grounding, prompt, requests
from elo.extraction.prompt import Inquiry
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Findings
from elo.llm.profiles import profile_of
from elo.llm.schema_size import SchemaSize
from elo.llm.strict_schema import choices_of, types_of

_TOKENS_PER_BATCHED_TYPE = 128
_NOTHING = {"null", "none", "nil", "unknown", "n/a", "undefined", "not specified", "not provided"}


def batches(inquiries: Sequence[Inquiry]) -> list[list[Inquiry]]:
    """The inquiries of each call: they share a model, and their schema is within its limits."""
    calls: list[list[Inquiry]] = []
    last: dict[str | None, tuple[list[Inquiry], SchemaSize]] = {}
    for inquiry in inquiries:
        model, size = inquiry.context_type.model, inquiry.form.size_in_batch
        call, taken = last.get(model, ([], SchemaSize()))
        if not call or not profile_of(model).schema_limits.allow(taken + size):
            call, taken = [], SchemaSize()
            calls.append(call)
        call.append(inquiry)
        last[model] = call, taken + size
    return calls


def ask(inquiries: Sequence[Inquiry], complete: llm.Complete) -> tuple[list[Any], Usage]:
    """One call, and its answer to each inquiry. They share a message and a model."""
    first, is_batch = inquiries[0], len(inquiries) > 1
    completion = complete(
        [
            {"role": "system", "content": prompt.system_message(inquiries)},
            {"role": "user", "content": first.reading.message.text},
        ],
        model=first.context_type.model,
        schema=prompt.batch_schema(inquiries) if is_batch else first.form.schema,
        name="batch" if is_batch else first.context_type.code,
        extra_tokens=_TOKENS_PER_BATCHED_TYPE * (len(inquiries) - 1),
    )
    data = completion.data or {}
    answers = [data.get(each.context_type.code) for each in inquiries] if is_batch else [data]
    return answers, completion.usage


def checked(inquiry: Inquiry, answer: Any) -> Findings:
    if not isinstance(answer, dict) or all(value is None for value in answer.values()):
        return {}
    reading, findings = inquiry.reading, Findings()
    quote = grounding.as_written(answer.get(inquiry.form.quote_key), reading.message.text)
    if isinstance(kind := inquiry.context_type, RequestType):
        value = typed(answer.get("value"), kind.properties["value"])
        return requests.vet(value, quote)
    for field, schema in inquiry.form.fields.items():
        value = typed(answer.get(field), schema)
        found = _vetted(inquiry, field, value, quote) if is_filled(value) else None
        if found is None or (found.value == inquiry.current(field) and not reading.is_asked(field)):
            continue
        if not inquiry.context_type.schema_fault(field, found.value):
            certainty = Unsure if _overwrites_alone(inquiry, field, found.value) else Found
            findings[field] = certainty(value=found.value, words=found.words, by="model")
        elif reading.is_asked(field):
            findings[field] = Doubt(reason="invalid", words=found.words)
    return findings


def _overwrites_alone(inquiry: Inquiry, field: str, value: Any) -> bool:
    """Whether a fact would be lost on the model's word, with no rule reading the same."""
    old, rule = inquiry.current(field), rule_of(inquiry.context_type)
    adds = isinstance(old, list) and isinstance(value, list) and all(each in value for each in old)
    if not is_filled(old) or old == value or adds:
        return False
    by_rule = inquiry.reading.by(rule).get(field) if rule else None
    return not (isinstance(by_rule, Found) and by_rule.value == value)


def _vetted(inquiry: Inquiry, field: str, value: Any, quote: str | None) -> Found | None:
    rule = rule_of(inquiry.context_type)
    if rule and field in rule.fills:
        return rule.vet(inquiry.reading, field, value, quote)
    return grounding.vet(inquiry.reading, field, value, quote)


def typed(value: Any, schema: Any) -> Any:
    """Undoes the liberties that models take when a schema is not enforced: "2", "None", "RED"."""
    schema = schema if isinstance(schema, dict) else {}
    types = types_of(schema)
    if "array" in types or isinstance(value, list):
        items = value if isinstance(value, list) else [value]
        return list(filter(is_filled, (typed(item, schema.get("items")) for item in items)))
    if isinstance(value, dict):
        known = schema.get("properties") or dict.fromkeys(value)
        parts = {name: typed(value.get(name), part) for name, part in known.items()}
        return {name: part for name, part in parts.items() if is_filled(part)}
    if isinstance(value, str):
        value = _read(value.strip(), schema)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if type(value) is int and set(types) - {"null"} == {"string"} else value


def _read(text: str, schema: dict[str, Any]) -> Any:
    for choice in choices_of(schema):
        if str(choice).casefold() == text.casefold():
            return choice
    if text.casefold() in _NOTHING:
        return None
    types = set(types_of(schema))
    if "string" not in types and types & {"integer", "number", "boolean"}:
        with suppress(ValueError):
            scalar = json.loads(text.lower())
            return scalar if isinstance(scalar, int | float) else None
    return text
