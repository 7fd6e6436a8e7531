"""The chart of how far dialogs get."""

from datetime import timedelta
from typing import Literal

from fastapi import Response

from elo.store.database import snapshot
from elo.store.views import conversion
from elo.web.console import playground
from elo.web.console.pages import page
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visiting

router = console_router()


@router.get("/{tenant}/funnel")
def show_funnel(
    visit: Visiting, tenant: ItsTenant, days: Literal["1", "7", "30", "all"] = "30"
) -> Response:
    period = None if days == "all" else timedelta(days=int(days))
    with snapshot() as tx:
        counts = conversion.of(tx, tenant, period, but=playground.CHANNEL)
    return page(visit, "funnel", counts=counts, days=days)
