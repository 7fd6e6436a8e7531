"""How far a tenant's dialogs got in its funnel."""

from datetime import timedelta

from sqlalchemy import func, select

from elo.domain.catalog.tenant import Tenant
from elo.domain.dialog.promises import successful_stages
from elo.domain.values import Value
from elo.store.database import Transaction
from elo.store.tables import dialogs
from elo.store.views.overview import begun_within


class StageCount(Value):
    code: str
    cancels: bool
    reached: int  # at any time, each dialog once
    there_now: int
    of_previous: float | None  # the share of those that reached the stage before


class Conversion(Value):
    dialogs: int
    converted: int  # reached an ending that is no cancellation
    stages: list[StageCount]


def of(tx: Transaction, tenant: Tenant, period: timedelta | None) -> Conversion:
    """Of the customers' dialogs that were begun within the period."""
    first = tenant.funnel.stages[0].code
    reached = dialogs.c.memory["reached"].label("reached")
    query = select(reached, dialogs.c.current_stage, func.count().label("size"))
    rows = tx.execute(
        query.where(*begun_within(tenant, period)).group_by(reached, dialogs.c.current_stage)
    )
    # One that began by asking for a person has entered no stage yet, and waits at the first.
    groups = [(set(row.reached or [first]), row.current_stage or first, row.size) for row in rows]

    def through(*codes: str) -> int:
        return sum(size for entered, _, size in groups if entered.issuperset(codes))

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
                there_now=sum(size for _, present, size in groups if present == stage.code),
                of_previous=of_previous,
            )
        )
        if stage.behaviour != "terminal":
            previous = stage.code
    goals = successful_stages(tenant)
    converted = sum(size for entered, _, size in groups if entered.intersection(goals))
    return Conversion(dialogs=through(), converted=converted, stages=stages)
