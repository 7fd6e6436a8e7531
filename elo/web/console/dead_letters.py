"""Work that was given up on, and putting it back in line."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Response

from elo.services import redrive
from elo.store.upkeep import dead_letters
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router
from elo.web.console.visits import HOME, ItsTenant, RowId, Visit, Visiting
from elo.web.errors import HttpError

router = console_router()

PAGE = 25

Before = Annotated[int | None, Query(ge=1, lt=2**63)]


@router.get("/{tenant}/dead-letters")
def list_letters(visit: Visiting, tenant: ItsTenant, before: Before = None) -> Response:
    return _listed(visit, tenant.id, before)


@router.post("/{tenant}/dead-letters/{letter}")
def replay_letter(visit: Visiting, tenant: ItsTenant, letter: RowId) -> Response:
    redrive.redrive(letter, tenant.id)
    return see(f"{visit.base}/dead-letters")


@router.get("/dead-letters")
def list_all_letters(visit: Visiting, before: Before = None) -> Response:
    """Also those too broken to name a tenant."""
    _insist_on_administrator(visit)
    return _listed(visit, None, before)


@router.post("/dead-letters/{letter}")
def replay_any_letter(visit: Visiting, letter: RowId) -> Response:
    _insist_on_administrator(visit)
    redrive.redrive(letter)
    return see(f"{HOME}/dead-letters")


def _listed(visit: Visit, tenant_id: UUID | None, before: int | None) -> Response:
    letters = dead_letters.page(tenant_id, before=before, limit=PAGE + 1)
    return page(
        visit,
        "dead_letters",
        letters=letters[:PAGE],
        has_more=len(letters) > PAGE,
        is_first_page=before is None,
        owners={tenant.id: tenant for tenant in visit.tenants()},
    )


def _insist_on_administrator(visit: Visit) -> None:
    if not visit.caller or visit.caller.tenant_id:
        raise HttpError(403, None, "this page needs the administrator's key")
