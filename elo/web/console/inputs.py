"""Form inputs for a field, made from its JSON Schema, and its value read back from them."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from elo.domain.catalog.tenant import Tenant
from elo.domain.facts.paths import is_filled
from elo.domain.incoming import Incoming, Refused
from elo.domain.text.templates import in_language
from elo.domain.values import Json
from elo.web.console.language import _, language


class Input(NamedTuple):
    name: str
    label: str | None  # for one part of an object
    type: str
    value: str
    choices: dict[str, str]  # with their names; for a list, what it may hold


class Correction(Incoming, extra="allow"):
    path: str

    def changes(self, tenant: Tenant) -> Json:
        """What does not fit its type is left as text, for the readers."""
        if self.path not in tenant.fields:
            raise Refused("path", _("there is no field %(path)s", path=self.path))
        schema, typed = _schema_of(tenant, self.path), self.model_extra or {}
        if parts := _parts_of(tenant, self.path):
            written = {part: typed.get(_name_of(place), "") for place, part in enumerate(parts)}
            value: Any = {part: _read(parts[part], text) for part, text in written.items() if text}
        else:
            value = _read(schema, typed.get("value", ""))
        if not is_filled(value):
            raise Refused("value", _("this needs a value"))
        return {self.path: value}


def inputs_for(tenant: Tenant, path: str, value: Any, shown: str) -> list[Input]:
    schema = _schema_of(tenant, path)
    if not (parts := _parts_of(tenant, path)):
        whole = _input("value", None, schema, shown if "properties" in schema else value)
        names, spoken = tenant.details[path].names, language()
        named = {each: in_language(names[each], spoken) for each in whole.choices if each in names}
        return [whole._replace(choices=whole.choices | named)]
    held = value if isinstance(value, Mapping) else {}
    return [
        _input(_name_of(place), part, parts[part], held.get(part))
        for place, part in enumerate(parts)
    ]


def _schema_of(tenant: Tenant, path: str) -> Json:
    context_type, field = tenant.fields[path]
    return context_type.properties[field]


def _parts_of(tenant: Tenant, path: str) -> Json:
    """An object that a rule reads is written as a customer would: "$6,000"."""
    return {} if tenant.fields[path][0].rule else _schema_of(tenant, path).get("properties", {})


def _name_of(place: int) -> str:
    return f"part{place}"


def _input(name: str, label: str | None, schema: Json, value: Any) -> Input:
    kinds = _kinds_of(schema)
    listed = schema.get("items", schema).get("enum", [True, False] if "boolean" in kinds else [])
    codes = (_written(each) for each in listed if each is not None)
    choices = {code: {"true": _("yes"), "false": _("no")}.get(code, code) for code in codes}
    if choices and "array" not in kinds:
        kind = "select"
    elif kinds & {"integer", "number"} and "string" not in kinds:
        kind = "number"
    else:
        kind = "date" if schema.get("format") == "date" else "text"
    return Input(name, label, kind, _written(value), choices)


def _written(value: Any) -> str:
    if isinstance(value, list) and not any(isinstance(item, dict | list) for item in value):
        return ", ".join(map(_written, value))
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def _read(schema: Json, text: str) -> Any:
    text, kinds = text.strip(), _kinds_of(schema)
    if "enum" in schema:
        return next((each for each in schema["enum"] if _written(each) == text), text)
    if "array" in kinds and not text.startswith("["):
        return [_read(schema.get("items", {}), item) for item in text.split(",") if item.strip()]
    if "string" in kinds or ("properties" in schema and not text.startswith("{")):
        return text
    try:
        value = json.loads(text)
        Incoming.model_validate({"value": value})  # JSON can spell what cannot be stored
    except (ValueError, RecursionError):
        return text
    return value


def _kinds_of(schema: Json) -> set[str]:
    kinds = schema.get("type", [])
    return {kinds} if isinstance(kinds, str) else set(kinds)
