"""The owner's overview: how far dialogs get, who handles them, and what they cost."""

from datetime import date, timedelta
from typing import Literal

from babel.dates import format_timedelta
from fastapi import Response

from elo.domain.dialog.state import DialogState, label_of
from elo.domain.facts.entities import Usage
from elo.store.database import snapshot
from elo.store.upkeep import usage
from elo.store.views import conversion, overview
from elo.web.console.language import language, locale
from elo.web.console.pages import page
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visiting

router = console_router()


@router.get("/{tenant}/funnel")
def show_funnel(
    visit: Visiting, tenant: ItsTenant, days: Literal["1", "7", "30", "all"] = "30"
) -> Response:
    period = None if days == "all" else timedelta(days=int(days))
    since = usage.today_for(tenant) - period if period else None
    with snapshot() as tx:
        counts = conversion.of(tx, tenant, period)
        figures = overview.of(tx, tenant, period)
    known = (each.path for each in figures.questions if each.path in tenant.details)
    return page(
        visit,
        "funnel",
        counts=counts,
        figures=figures,
        first_reply=_roughly(figures.first_reply),
        labels={path: label_of(tenant, DialogState(), path, language()) for path in known},
        sampled=overview.SAMPLED,
        spent=sum(usage.by_day(tenant.id, since or date.min).values(), Usage()),
        days=days,
        since=since,
    )


def _roughly(length: timedelta | None) -> str:
    if length is None:
        return "–"
    return format_timedelta(length, threshold=2, format="short", locale=locale())
