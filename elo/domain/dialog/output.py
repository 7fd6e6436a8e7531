"""A turn's output: what a waiting caller and Block 3 receive."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.decision import FunnelView
from elo.domain.facts.entities import FoundBy, Level, Outcome
from elo.domain.facts.merging import normalized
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

    @classmethod
    def of(cls, tenant: Tenant, outcomes: Sequence[Outcome]) -> Self:
        entities = [_entity(tenant, outcome) for outcome in outcomes if outcome.found]
        owners: dict[Level, dict[str, list[Entity]]] = {"global": {}, "domain": {}, "vertical": {}}
        for entity in entities:
            owners[entity.level].setdefault(tenant.defined_in[entity.type], []).append(entity)
        grouped = Grouped(
            shared=owners["global"].get("global", []),
            domain=owners["domain"],
            vertical=owners["vertical"],
        )
        return cls(entities=entities, grouped=grouped)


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
    funnel: FunnelView
    reply: str | None
    options: tuple[str, ...] = ()
    """Answers that a channel may show as buttons. A label or its number, as text, picks one."""
    integrity: Integrity
    trace_id: str
    seq: int
    block2_duration_ms: int


def _entity(tenant: Tenant, outcome: Outcome) -> Entity:
    context_type = tenant.context_types[outcome.code]
    return Entity(
        type=outcome.code,
        level=context_type.level,
        value={
            field: normalized(tenant, context_type.path_of(field), found.value)
            for field, found in outcome.found.items()
        },
        words={field: found.words for field, found in outcome.found.items()},
        found_by="model" if any(each.by == "model" for each in outcome.found.values()) else "rule",
    )
