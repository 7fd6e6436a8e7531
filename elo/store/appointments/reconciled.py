"""Which schedule each tenant's rows were last brought into line with."""

from collections.abc import Collection, Sequence
from datetime import datetime
from uuid import UUID

from sqlalchemy import ColumnElement, delete, exists, func, select
from sqlalchemy.dialects.postgresql import insert

from elo.domain.values import Json
from elo.store.appointments.diary_tables import appointments, diaries
from elo.store.database import Record, Transaction
from elo.store.tables import dialogs, turns
from elo.store.views.customers import PLAYGROUND

_ALL = select(diaries)


def all_noted(tx: Transaction) -> dict[UUID, Json]:
    return {row.tenant_id: row.settled_for for row in tx.execute(_ALL)}


def lock(tx: Transaction, tenant_id: UUID) -> Json | None:
    noted = select(diaries.c.settled_for).filter_by(tenant_id=tenant_id)
    return tx.execute(noted.with_for_update()).scalar()


def note(tx: Transaction, tenant_id: UUID, settled_for: Json | None) -> None:
    """None for a tenant that keeps a diary no longer."""
    if not settled_for:
        tx.execute(delete(diaries).where(diaries.c.tenant_id == tenant_id))
        return
    values = {"settled_for": settled_for}
    noting = insert(diaries).values(tenant_id=tenant_id, **values)
    tx.execute(noting.on_conflict_do_update(index_elements=["tenant_id"], set_=values))


def _may_be_owed(tenant_id: UUID, now: datetime) -> tuple[ColumnElement[bool], ...]:
    has_one = exists().where(appointments.c.dialog == dialogs.c.id, appointments.c.ends_at > now)
    return (
        dialogs.c.tenant_id == tenant_id,
        dialogs.c.channel.is_distinct_from(PLAYGROUND),
        ~has_one,
    )


def standing_at(
    tx: Transaction, tenant_id: UUID, stages: Collection[str], now: datetime
) -> Sequence[Record]:
    """Returns the `dialog`, `context` and moment `at` of those at these stages with no visit."""
    found = select(
        dialogs.c.id.label("dialog"), dialogs.c.context, dialogs.c.updated_at.label("at")
    )
    return tx.execute(
        found.where(*_may_be_owed(tenant_id, now), dialogs.c.current_stage.in_(stages))
    ).all()


def moved_on_from(
    tx: Transaction, tenant_id: UUID, stages: Collection[str], now: datetime
) -> Sequence[Record]:
    """Returns the same of each turn after which its dialog left these stages.

    Each also has the `next_stage` and the `next_context`.
    """
    stage, context = (
        turns.c.output["funnel"]["current_stage"].as_string(),
        turns.c.output["context"],
    )
    next_stage, next_context = (
        func.lead(each, type_=each.type).over(partition_by=turns.c.dialog, order_by=turns.c.seq)
        for each in (stage, context)
    )
    pairs = (
        select(turns.c.dialog, context.label("context"), turns.c.accepted_at.label("at"))
        .add_columns(
            stage.label("stage"), next_stage.label("next_stage"), next_context.label("next_context")
        )
        .join(dialogs)
        .where(*_may_be_owed(tenant_id, now), turns.c.status == "done")
        .subquery()
    )
    return tx.execute(
        select(pairs).where(pairs.c.stage.in_(stages), pairs.c.next_stage.not_in(stages))
    ).all()
