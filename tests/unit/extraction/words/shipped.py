"""Runs one shipped context type, or one written in a test, over one message."""

from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from elo.configuration.yaml_files import Tree
from elo.domain.catalog.context_types import ContextType
from elo.domain.facts.entities import Found, Message
from elo.domain.facts.paths import with_value
from elo.extraction.rules import rule_of
from elo.extraction.rules.base import Reading

CONFIG = Path(__file__).parents[4] / "config"
FILES = [
    "global/context_types.yaml",
    "domains/auto.yaml",
    "domains/contact.yaml",
    "domains/electronics.yaml",
    "verticals/car_service/context_types.yaml",
    "verticals/repair/context_types.yaml",
]


@cache
def shipped():
    types = {}
    for name in FILES:
        tree = Tree(CONFIG)
        tree.mount(CONFIG / name, ("file",))
        for code, definition in tree.values["file"]["context_types"].items():
            types[code] = ContextType(code=code, level="domain", **definition)
    return types


def custom(rule, **properties):
    schema = {"type": "object", "properties": properties}
    return ContextType(code="job", level="vertical", description="A job.", schema=schema, rule=rule)


def reading(kind, text, asked=False, known=None, just_changed=False, region="US"):
    """`asked` is True for all of the type's fields, or the paths of the open question."""
    kind = shipped()[kind] if isinstance(kind, str) else kind
    context = {}
    for field, value in (known or {}).items():
        context = with_value(context, kind.path_of(field), value)
    paths = tuple(map(kind.path_of, kind.properties))
    message = Message(
        text=text,
        sent_at=datetime(2026, 3, 2, 12, tzinfo=UTC),
        language="en",
        region=region,
        asked=paths if asked is True else asked or (),
        context=context,
        last_changed=paths if just_changed else (),
    )
    return Reading(kind, message)


def read(kind, text, **setting):
    """Values and doubts by field."""
    seen = reading(kind, text, **setting)
    findings = rule_of(seen.context_type).read(seen)
    return {field: got.value if isinstance(got, Found) else got for field, got in findings.items()}


def value(kind, text, **setting):
    return next(iter(read(kind, text, **setting).values()), None)


def vet(kind, text, field, offered, quote=None, **setting):
    seen = reading(kind, text, **setting)
    found = rule_of(seen.context_type).vet(seen, field, offered, quote)
    return found.value if found else None


def cases(table):
    """`{expected: "one | two"}` as (text, expected) pairs."""
    return [
        (text.strip(), expected)
        for expected, texts in table.items()
        for line in texts.splitlines()
        for text in line.split("|")
        if text.strip()
    ]
