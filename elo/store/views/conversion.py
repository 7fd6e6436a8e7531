"""How far a tenant's dialogs got in its funnel."""

from datetime import timedelta

from sqlalchemy import func, select

from elo.domain.catalog.tenant import Tenant
from elo.domain.values import Value
from elo.store.appointments import IS_A_CONVERSATION
from elo.store.database import Transaction
from elo.store.tables import dialogs


class StageCount(Value):
    code: str
    cancels: bool
    reached: int  # at any time, each dialog once
    there_now: int
    of_previous: float | None  # the share of those that reached the stage before


class Conversion(Value):
    dialogs: int
    stages: list[StageCount]


def of(tx: Transaction, tenant: Tenant, period: timedelta | None, *, but: str) -> Conversion:
    """Of the dialogs begun within the period, on every channel `but` one."""
    reached = dialogs.c.memory["reached"].label("reached")
    query = (
        select(reached, dialogs.c.current_stage, func.count().label("size"))
        .where(dialogs.c.tenant_id == tenant.id, dialogs.c.channel.is_distinct_from(but))
        .where(IS_A_CONVERSATION)
        .group_by(reached, dialogs.c.current_stage)
    )
    if period:
        query = query.where(dialogs.c.created_at > func.now() - period)
    groups = tx.execute(query).all()

    def through(*codes: str) -> int:
        return sum(group.size for group in groups if set(codes) <= set(group.reached or ()))

    stages: list[StageCount] = []
    previous = None
    for stage in tenant.funnel.stages:
        of_previous = None
        if previous and not stage.cancels and through(previous):
            of_previous = through(previous, stage.code) / through(previous)
        stages.append(
            StageCount(
                code=stage.code,
                cancels=stage.cancels,
                reached=through(stage.code),
                there_now=sum(group.size for group in groups if group.current_stage == stage.code),
                of_previous=of_previous,
            )
        )
        if stage.behaviour != "terminal":
            previous = stage.code
    return Conversion(dialogs=through(), stages=stages)
