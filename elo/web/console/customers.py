"""Customers: finding one by name or number, their visits and dialogs, and vouching for a dialog."""

from datetime import UTC, datetime
from typing import Annotated
from uuid import UUID

from fastapi import Query, Response
from pydantic import Field

from elo.domain.incoming import Incoming
from elo.domain.scheduling.orders import Line
from elo.domain.text.translatable import Translatable
from elo.services.acting import acting
from elo.services.appointments import desk, notifications
from elo.store.appointments import customers, listing
from elo.store.database import snapshot
from elo.store.dialogs import Dialog
from elo.web.console.diary import names_for_visits
from elo.web.console.facts import title_of
from elo.web.console.pages import page, see
from elo.web.console.routing import console_router
from elo.web.console.visits import ItsTenant, Visiting

router = console_router()

MOST_FOUND = 50


class Sought(Incoming):
    q: str = Field("", max_length=200, pattern="^[^\0]*$")
    id: UUID | None = None


class Vouching(Incoming):
    id: UUID
    dialog: int = Field(ge=1, lt=2**63)
    is_theirs: bool = False


class Renaming(Incoming):
    id: UUID
    name: Line


class Invitations(Incoming):
    id: UUID
    refuses: bool = False


@router.get("/{tenant}/customers")
def show_customers(
    visit: Visiting, tenant: ItsTenant, sought: Annotated[Sought, Query()]
) -> Response:
    with snapshot() as tx:
        if not sought.id:
            found = customers.search(tx, tenant.id, sought.q.strip(), MOST_FOUND + 1)
            in_order = sorted(found[:MOST_FOUND], key=lambda each: (each.name or "").casefold())
            return page(
                visit, "customers", q=sought.q, found=in_order, has_more=len(found) > MOST_FOUND
            )
        customer = customers.find(tx, tenant.id, sought.id)
        visits = listing.of_customer(tx, tenant, customer.id) if tenant.settings.schedule else []
        unreached = notifications.unreached(tx, tenant, visits)
        rows = customers.dialogs_of(tx, customer.id)
    now = datetime.now(UTC)
    coming = [each for each in visits if each.status == "booked" and each.end > now]
    return page(
        visit,
        "customer",
        **names_for_visits(tenant),
        customer=customer,
        coming=coming,
        unreached=unreached,
        earlier=[each for each in reversed(visits) if each not in coming],
        dialogs=[(row, title_of(Dialog.of(tenant, row))) for row in rows],
    )


@router.post("/{tenant}/customers/vouch")
def vouch(visit: Visiting, tenant: ItsTenant) -> Response:
    order = visit.filled(Vouching)
    what = (
        Translatable("linked the dialog to its customer")
        if order.is_theirs
        else Translatable("unlinked the dialog from its customer")
    )
    with acting(visit.act, tenant.id, what) as (_, effects):
        if order.is_theirs:
            effects.undone = [
                Translatable(
                    "Whoever writes in this dialog can then see, move and cancel all of"
                    " this customer's visits."
                )
            ]
        effects.require_agreed(visit.act)
        desk.link(tenant, order.dialog, order.id, is_vouched=order.is_theirs)
        effects.dialog = order.dialog
    return see(visit.back(f"{visit.base}/customers?id={order.id}"))


@router.post("/{tenant}/customers/name")
def rename(visit: Visiting, tenant: ItsTenant) -> Response:
    """The log gets neither name, since no erasure would take the line."""
    order = visit.filled(Renaming)
    with acting(visit.act, tenant.id, Translatable("renamed a customer")):
        desk.rename(tenant, order.id, order.name)
    return see(f"{visit.base}/customers?id={order.id}")


@router.post("/{tenant}/customers/invitations")
def set_invitations(visit: Visiting, tenant: ItsTenant) -> Response:
    order = visit.filled(Invitations)
    with acting(visit.act, tenant.id, Translatable("changed a customer's invitations")) as (tx, _):
        customers.change(
            tx, customers.find(tx, tenant.id, order.id).id, refuses_invitations=order.refuses
        )
    return see(f"{visit.base}/customers?id={order.id}")
