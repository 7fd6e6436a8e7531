"""The diary: free slots, appointments, and the business's changes to them."""

import re
from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import islice
from typing import Annotated, Literal, Self
from uuid import UUID
from zoneinfo import ZoneInfo

from fastapi import Query
from pydantic import PlainSerializer

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Identifier, Incoming, Refused, TenantId
from elo.domain.prices.price_list import AgreedPrice
from elo.domain.scheduling.appointments import Appointment, Mark, Slot, Status, Trouble
from elo.domain.scheduling.opening import Period, whole_days
from elo.domain.scheduling.orders import (
    FIRST_DAY,
    LAST_DAY,
    Apology,
    Block,
    Booking,
    Name,
    Particulars,
    Rebooking,
)
from elo.domain.scheduling.pricing import priced_visit, service_of
from elo.domain.values import Json, Value
from elo.services.appointments import blocks, desk
from elo.store import appointments
from elo.store.appointments import listing
from elo.store.appointments.diary import StoredDiary, schedule_of
from elo.store.database import snapshot
from elo.web.access import Calling
from elo.web.routes.dialogs import ItsTenant
from elo.web.routing import guarded_router

router = guarded_router("appointments")

From = Annotated[date | None, Query(alias="from", ge=FIRST_DAY, le=LAST_DAY)]
To = Annotated[date | None, Query(ge=FIRST_DAY, le=LAST_DAY)]
Limit = Annotated[int, Query(ge=1, le=1000)]
After = Annotated[str | None, Query(description="The `next` of the page before.", max_length=60)]
_Local = Annotated[datetime, PlainSerializer(datetime.isoformat, str)]  # +00:00, and never Z


class SlotView(Value):
    service: str
    start: _Local
    end: _Local
    resources: tuple[str, ...]
    price: AgreedPrice | None

    @classmethod
    def of(cls, slot: Slot) -> Self:
        return cls(**{name: getattr(slot, name) for name in cls.model_fields})


class AppointmentView(SlotView):
    id: UUID
    dialog_id: str | None
    status: Status
    name: str | None
    phone: str | None
    staff: str | None
    notes: tuple[str, ...]
    is_confirmed: bool
    facts: Json
    customer_id: UUID | None
    email: str | None
    for_whom: str | None
    reason: str | None
    needs_attention: Trouble | None


class Slots(Value):
    items: list[SlotView]
    next: str | None


class Appointments(Value):
    items: list[AppointmentView]
    next: str | None


class _OfTenant(Incoming):
    tenant_id: TenantId | None = None


class NewAppointment(Booking, _OfTenant): ...


class NewBlock(Block, _OfTenant): ...


class NewTime(Rebooking, _OfTenant): ...


class NewParticulars(Particulars, _OfTenant): ...


class NewApology(Apology, _OfTenant): ...


class Cancellation(_OfTenant):
    notify: bool = True


class Outcome(_OfTenant):
    status: Literal["booked", "done", "no_show"]


@router.get("/v1/slots")
def list_slots(
    tenant: ItsTenant,
    first: From = None,
    to: To = None,
    service: Name | None = None,
    staff: Name | None = None,
    moving: UUID | None = None,
    after: After = None,
    limit: Limit = 200,
) -> Slots:
    """The times that a customer would be offered. With `moving`, for that appointment."""
    schedule, window = schedule_of(tenant), _window(tenant, first, to)
    prices = tenant.settings.price_list
    wanted = priced_visit(schedule, prices, schedule.parts_of(schedule.ordered(service).code), {})
    staff = staff and schedule.resource(staff, "staff").code
    start = max(window.start, _place_in(after)[0] + timedelta.resolution) if after else window.start
    with snapshot() as tx:
        if moving:
            wanted = service_of(schedule, prices, appointments.find(tx, tenant, moving))
        diary = StoredDiary(tx, tenant, datetime.now(UTC))
        free = diary.free_slots(wanted, start, window.end, staff=staff, ignoring=moving)
        found = list(islice(free, limit + 1))
    return Slots(items=list(map(SlotView.of, found[:limit])), next=_next(found, limit))


@router.get("/v1/appointments")
def list_appointments(
    tenant: ItsTenant,
    first: From = None,
    to: To = None,
    dialog_id: Identifier | None = None,
    status: Status | None = None,
    customer_id: UUID | None = None,
    needs_attention: bool | None = None,
    after: After = None,
    limit: Limit = 1000,
) -> Appointments:
    """Those that start on these days, both included, in order. By default from today on."""
    window, place = _window(tenant, first, to), _place_in(after) if after else None
    with snapshot() as tx:
        found = listing.visits(
            tx,
            tenant,
            window,
            limit=limit + 1,
            after=place,
            dialog_id=dialog_id,
            status=status,
            customer_id=customer_id,
            needs_attention=needs_attention,
        )
    return Appointments(
        items=list(map(AppointmentView.of, found[:limit])), next=_next(found, limit)
    )


@router.get("/v1/appointments/{id}")
def read_appointment(id: UUID, tenant: ItsTenant) -> AppointmentView:
    schedule_of(tenant)
    with snapshot() as tx:
        return AppointmentView.of(appointments.find(tx, tenant, id))


@router.post("/v1/appointments")
def book(order: NewAppointment, caller: Calling, tenant_id: UUID | None = None) -> AppointmentView:
    """409 if the time is not free. A repeat with the same `idempotency_key` books nothing more."""
    return AppointmentView.of(desk.book(caller.tenant(order.tenant_id or tenant_id), order))


@router.post("/v1/appointments/{id}/move")
def move(
    id: UUID, order: NewTime, caller: Calling, tenant_id: UUID | None = None
) -> AppointmentView:
    """It keeps its id, and on a 409 its old time."""
    return AppointmentView.of(desk.move(caller.tenant(order.tenant_id or tenant_id), id, order))


@router.post("/v1/appointments/{id}/cancel")
def cancel(
    id: UUID, caller: Calling, order: Cancellation | None = None, tenant_id: UUID | None = None
) -> AppointmentView:
    """Also frees blocked time."""
    order = order or Cancellation()
    tenant = caller.tenant(order.tenant_id or tenant_id)
    return AppointmentView.of(desk.cancel(tenant, id, notify=order.notify))


@router.post("/v1/appointments/{id}/mark")
def mark(
    id: UUID, order: Outcome, caller: Calling, tenant_id: UUID | None = None
) -> AppointmentView:
    """How the visit went. `booked` takes a mark back."""
    tenant = caller.tenant(order.tenant_id or tenant_id)
    return AppointmentView.of(desk.mark(tenant, Mark(id=id, status=order.status)))


@router.post("/v1/appointments/{id}/edit")
def edit(
    id: UUID, order: NewParticulars, caller: Calling, tenant_id: UUID | None = None
) -> AppointmentView:
    """Change the details that are given. The customer is not told."""
    return AppointmentView.of(desk.edit(caller.tenant(order.tenant_id or tenant_id), id, order))


@router.post("/v1/appointments/{id}/keep")
def keep(id: UUID, tenant: ItsTenant) -> AppointmentView:
    """Let a visit that needs attention stand as it is. 409 if nobody is free for it."""
    return AppointmentView.of(desk.keep(tenant, id))


@router.post("/v1/apologies")
def apologize(order: NewApology, caller: Calling, tenant_id: UUID | None = None) -> Appointments:
    """Write to the customers whose visits need attention, each once. Gives those who were told."""
    told = desk.apologize(caller.tenant(order.tenant_id or tenant_id), order)
    return Appointments(items=list(map(AppointmentView.of, told)), next=None)


@router.post("/v1/blocks")
def block(order: NewBlock, caller: Calling, tenant_id: UUID | None = None) -> AppointmentView:
    """Keep a time from being booked, for these resources or for all."""
    return AppointmentView.of(blocks.block(caller.tenant(order.tenant_id or tenant_id), order))


def _window(tenant: Tenant, first: date | None, last: date | None) -> Period:
    if first and last and last < first:
        raise Refused("to", "must not be before `from`")
    first = first or tenant.local(datetime.now(UTC)).date()
    return whole_days(first, last or LAST_DAY, ZoneInfo(tenant.settings.timezone))


def _next(found: Sequence[Slot], limit: int) -> str | None:
    if len(found) <= limit:
        return None
    last = found[limit - 1]
    id = last.id if isinstance(last, Appointment) else UUID(int=0)
    return f"{int(last.start.timestamp())}.{id.hex}"


def _place_in(after: str) -> tuple[datetime, UUID]:
    if not (match := re.fullmatch(r"([0-9]{1,10})\.([0-9a-f]{32})", after)):
        raise Refused("after", "must be the `next` of an earlier page")
    return datetime.fromtimestamp(int(match[1]), UTC), UUID(match[2])
