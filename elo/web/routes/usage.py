"""What a tenant's model calls have cost."""

from datetime import date, timedelta
from typing import Annotated

from fastapi import Query

from elo.domain.catalog.tenant_settings import DailyCap
from elo.domain.facts.entities import Usage
from elo.domain.values import Value
from elo.store.upkeep import usage
from elo.web.routes.dialogs import ItsTenant
from elo.web.routing import guarded_router

router = guarded_router("usage")


class UsageView(Value):
    total: Usage
    days: dict[date, Usage]
    daily_cap: DailyCap | None
    is_capped: bool


@router.get("/v1/usage")
def read_usage(tenant: ItsTenant, days: Annotated[int, Query(ge=1, le=3660)] = 30) -> UsageView:
    """Model calls, tokens and cost over the last `days`, today included, on the tenant's clock."""
    today, cap = usage.today_for(tenant), tenant.settings.daily_cap
    spent = usage.by_day(tenant.id, today - timedelta(days=days - 1))
    return UsageView(
        total=sum(spent.values(), Usage()),
        days=spent,
        daily_cap=cap,
        is_capped=bool(cap and cap.is_reached_by(spent.get(today, Usage()))),
    )
