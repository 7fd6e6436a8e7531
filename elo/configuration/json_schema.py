"""A JSON Schema for editors, which fits any one file of a configuration."""

from pydantic.json_schema import models_json_schema

from elo.domain.catalog.levels import Global, Vertical
from elo.domain.catalog.tenant_settings import TenantSettings
from elo.domain.values import Json, Value
from elo.extraction.rules import RULES

_SECTIONS = (Global, Vertical, TenantSettings)


def json_schema() -> Json:
    """Builds the schema. No top-level key is required: a level may span several files."""
    models: list[type[Value]] = [*_SECTIONS, *RULES.values()]
    _, schema = models_json_schema([(model, "validation") for model in models])
    definitions = schema["$defs"]
    for name, rule in RULES.items():
        definitions[rule.__name__].setdefault("properties", {})["use"] = {"const": name}
    rules = {"anyOf": [{"$ref": f"#/$defs/{rule.__name__}"} for rule in RULES.values()]}
    for holder in ("ContextTypeDefinition", "Override"):
        definitions[holder]["properties"]["rule"] = rules
    keys: Json = {}
    for section in _SECTIONS:
        keys |= definitions.pop(section.__name__)["properties"]
    keys["wording"] = {"type": "object"}  # whole at the global level, and partial in a tenant
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "elo configuration",
        "type": "object",
        "properties": keys,
        "additionalProperties": False,
        "$defs": definitions,
    }
