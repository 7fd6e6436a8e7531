"""Work that was given up on, and putting it back in line."""

from typing import Annotated
from uuid import UUID

from fastapi import Query, Response
from pydantic import Field

from elo.domain.incoming import Conflict, Incoming
from elo.domain.text.translatable import Translatable
from elo.services import redrive
from elo.services.acting import acting
from elo.store import dialogs
from elo.store.database import NotFound, snapshot
from elo.store.upkeep import dead_letters
from elo.store.upkeep.dead_letters import Letter
from elo.web.console.facts import title_of
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, RowId, Visit, Visiting

router = console_router()

PAGE = 25
AT_ONCE = 1000
_TELLING = ("reply", "text", "event", "step", "type", "document")

Before = Annotated[int | None, Query(ge=1, lt=2**63)]


class Newest(Incoming):
    id: int = Field(0, ge=0, lt=2**62)


@router.get("/{tenant}/dead-letters")
def list_letters(visit: Visiting, tenant: ItsTenant, before: Before = None) -> Response:
    return _listed(visit, tenant.id, before)


@router.post("/{tenant}/dead-letters/{letter}")
def replay_letter(visit: Visiting, tenant: ItsTenant, letter: RowId) -> Response:
    return _redrive(visit, letter, tenant.id)


@router.post("/{tenant}/dead-letters")
def redrive_letters(visit: Visiting, tenant: ItsTenant) -> Response:
    return _redrive_all(visit, tenant.id)


@router.get("/dead-letters")
def list_all_letters(visit: Visiting, before: Before = None) -> Response:
    """Also those too broken to name a tenant."""
    visit.require_administrator()
    return _listed(visit, None, before)


@router.post("/dead-letters/{letter}")
def replay_any_letter(visit: Visiting, letter: RowId) -> Response:
    visit.require_administrator()
    return _redrive(visit, letter, None)


@router.post("/dead-letters")
def redrive_all_letters(visit: Visiting) -> Response:
    visit.require_administrator()
    return _redrive_all(visit, None)


def _redrive(visit: Visit, number: int, tenant_id: UUID | None) -> Response:
    with acting(visit.act, tenant_id, Translatable("redrove a dead letter")) as (_, effects):
        effects.dialog = dead_letters.find(number, tenant_id).dialog
        redrive.redrive(number, tenant_id)
    return see(visit.back(f"{visit.base}/dead-letters"))


def _redrive_all(visit: Visit, tenant_id: UUID | None) -> Response:
    """Oldest first, and none that came after the page was drawn."""
    letters = dead_letters.page(tenant_id, before=visit.filled(Newest).id + 1, limit=AT_ONCE)
    with acting(visit.act, tenant_id, Translatable("redrove the dead letters")) as (_, effects):
        effects.undone = [
            Translatable(
                "Dead letters to redrive: %(count)s. Customers may be written to.",
                count=len(letters),
            )
        ]
        effects.require_agreed(visit.act)
    refusals = []
    for letter in reversed(letters):
        try:
            redrive.redrive(letter.id, tenant_id)
        except (Conflict, NotFound) as refusal:
            refusals.append({"number": letter.id, "cause": refusal.args[0]})
    if refusals:
        raise Conflict(
            "letters",
            Translatable(
                "%(count)s could not be redriven, such as letter %(number)s: %(cause)s",
                count=len(refusals),
                **refusals[0],
            ),
        )
    return see(f"{visit.base}/dead-letters")


def _gist(letter: Letter) -> str | None:
    """What tells it from its neighbours: the words that it holds, or the work that it is."""
    found = [letter.payload]
    for part in found:
        if isinstance(part, dict):
            if text := next(
                (part[key] for key in _TELLING if isinstance(part.get(key), str)), None
            ):
                return str(text)
            found += part.values()
    return None


def _listed(visit: Visit, tenant_id: UUID | None, before: int | None) -> Response:
    letters = dead_letters.page(tenant_id, before=before, limit=PAGE + 1)
    owners = {tenant.id: tenant for tenant in visit.tenants()}
    with snapshot() as tx:
        whose = {each.dialog: owners.get(each.tenant_id) for each in letters if each.tenant_id}
        titles = {
            row: title_of(dialogs.find(tx, owner, row))
            for row, owner in whose.items()
            if row and owner
        }
    return page(
        visit,
        "dead_letters",
        letters=letters[:PAGE],
        gist=_gist,
        has_more=len(letters) > PAGE,
        is_first_page=before is None,
        owners=owners,
        titles=titles,
    )
