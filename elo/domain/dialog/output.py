"""A turn's output: what a waiting caller and the output webhook receive."""

from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import Field

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.answers import Answer
from elo.domain.dialog.commands import Command
from elo.domain.dialog.decision import FunnelView
from elo.domain.facts.entities import Found, FoundBy, Level, Outcome, Unsure
from elo.domain.values import Json, Value


class Entity(Value):
    type: str
    level: Level
    value: Json
    words: dict[str, str]
    found_by: FoundBy


class Grouped(Value):
    shared: list[Entity] = Field(alias="global")
    domain: dict[str, list[Entity]]
    vertical: dict[str, list[Entity]]


class Extracted(Value):
    entities: list[Entity]
    grouped: Grouped
    unsure: list[Entity] = []
    """What may have been misread, and so changed nothing."""

    @classmethod
    def of(cls, tenant: Tenant, outcomes: Sequence[Outcome]) -> Self:
        entities = [_entity(tenant, each.code, each.found) for each in outcomes if each.found]
        unsure = [_entity(tenant, each.code, each.unsure) for each in outcomes if each.unsure]
        owners: dict[Level, dict[str, list[Entity]]] = {"global": {}, "domain": {}, "vertical": {}}
        for entity in entities:
            owners[entity.level].setdefault(tenant.defined_in[entity.type], []).append(entity)
        grouped = Grouped(
            shared=owners["global"].get("global", []),
            domain=owners["domain"],
            vertical=owners["vertical"],
        )
        return cls(entities=entities, grouped=grouped, unsure=unsure)


class Failure(Value):
    type: str
    reason: str


class Integrity(Value):
    is_complete: bool
    errors: list[Failure]

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Self:
        errors = [Failure(type=each.code, reason=each.error) for each in outcomes if each.error]
        return cls(is_complete=not errors, errors=errors)


class ExtractionOutput(Extracted):
    trace_id: str
    total_tasks: int
    duration_ms: int
    integrity: Integrity


class TurnOutput(Value):
    tenant_id: str
    client_id: str | None
    dialog_id: str
    channel: str | None
    external_chat_id: str | None
    text: str
    media: Json | None
    context: Json
    extracted: Extracted
    commands: tuple[Command, ...] = ()
    """What the message was taken to mean."""
    funnel: FunnelView
    reply: str | None
    options: tuple[str, ...] = ()
    """Answers that a channel may show as buttons. A label or its number, as text, picks one."""
    answers: tuple[Answer, ...] = ()
    """What came of each of the customer's own questions, with the source of what was quoted."""
    integrity: Integrity
    trace_id: str
    seq: int
    block2_duration_ms: int


def _entity(tenant: Tenant, code: str, readings: Mapping[str, Found | Unsure]) -> Entity:
    context_type = tenant.context_types[code]
    return Entity(
        type=code,
        level=context_type.level,
        value={
            field: tenant.normalized(context_type.path_of(field), found.value)
            for field, found in readings.items()
        },
        words={field: found.words for field, found in readings.items()},
        found_by="model" if any(each.by == "model" for each in readings.values()) else "rule",
    )
