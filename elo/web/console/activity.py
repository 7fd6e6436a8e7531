"""Who did what, across a tenant's dialogs and its diary."""

from fastapi import Response

from elo.store import acts, dialogs
from elo.store.database import snapshot
from elo.web.console.dead_letters import Before
from elo.web.console.facts import title_of
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visiting

router = console_router()

PAGE = 50


@router.get("/{tenant}/activity")
def list_acts(visit: Visiting, tenant: ItsTenant, before: Before = None) -> Response:
    with snapshot() as tx:
        done = acts.latest(tx, PAGE + 1, before=before, tenant_id=tenant.id)
        rows = {act.dialog for act in done if act.dialog}
        titles = {row: title_of(dialogs.find(tx, tenant, row)) for row in rows}
    has_more = len(done) > PAGE
    return page(
        visit, "activity", acts=done[:PAGE], titles=titles, has_more=has_more, before=before
    )


@router.get("/{tenant}")
def open_tenant(visit: Visiting, tenant: ItsTenant) -> Response:
    """The last of all routes, since it takes any name."""
    return see(f"{visit.base}/inbox")
