"""Customers' records, and the waiting list."""

from datetime import UTC, datetime
from typing import Annotated
from uuid import UUID

from fastapi import Query

from elo.domain.incoming import Identifier, Incoming, TenantId
from elo.domain.scheduling.customers import Customer, Wait
from elo.domain.values import Value
from elo.services.appointments import desk, waiting_list
from elo.store.appointments import customers
from elo.store.appointments.diary import schedule_of
from elo.store.database import snapshot
from elo.web.access import Calling
from elo.web.routes.appointments import Limit
from elo.web.routes.dialogs import ItsTenant
from elo.web.routing import guarded_router

router = guarded_router("customers")


class Customers(Value):
    items: list[Customer]
    next: UUID | None


class CustomerView(Customer):
    dialog_ids: list[str]


class WaitView(Wait):
    dialog_id: str


class Waits(Value):
    items: list[WaitView]
    next: None = None


class Link(Incoming):
    tenant_id: TenantId | None = None
    dialog_id: Identifier


@router.get("/v1/customers")
def list_customers(
    tenant: ItsTenant,
    q: Annotated[Identifier | None, Query(description="A name, or part of a number.")] = None,
    after: Annotated[UUID | None, Query(description="The `next` of the page before.")] = None,
    limit: Limit = 200,
) -> Customers:
    """Also finds a customer by the name of somebody whom they booked for."""
    with snapshot() as tx:
        found = customers.search(tx, tenant.id, q, limit + 1, after)
    return Customers(items=found[:limit], next=found[limit - 1].id if found[limit:] else None)


@router.get("/v1/customers/{id}")
def read_customer(id: UUID, tenant: ItsTenant) -> CustomerView:
    schedule_of(tenant)
    with snapshot() as tx:
        customer, theirs = customers.find(tx, tenant.id, id), customers.dialogs_of(tx, id)
    return CustomerView(**dict(customer), dialog_ids=[row.dialog_id for row in theirs])


@router.post("/v1/customers/{id}/link")
def link(id: UUID, order: Link, caller: Calling, tenant_id: UUID | None = None) -> CustomerView:
    """Vouch that a dialog is this customer's. It then sees, moves and cancels their visits."""
    tenant = caller.tenant(order.tenant_id or tenant_id)
    desk.link(tenant, order.dialog_id, id)
    return read_customer(id, tenant)


@router.get("/v1/waiting-list")
def list_waits(tenant: ItsTenant) -> Waits:
    """In the order in which a freed time is proposed."""
    with snapshot() as tx:
        waiters = waiting_list.still_waiting(tx, tenant, datetime.now(UTC))
    return Waits(items=[WaitView(**dict(each.wait), dialog_id=each.dialog_id) for each in waiters])
