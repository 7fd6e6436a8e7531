"""A tenant's appointments, as the business reads them."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import func, select, tuple_

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Appointment, Status
from elo.domain.scheduling.opening import Period
from elo.store.appointments import is_coming, of_tenant, read
from elo.store.appointments.diary_tables import appointments, calendar_busy, calendars, occupancy
from elo.store.database import Transaction
from elo.store.tables import dialogs

_is_visit = appointments.c.dialog.is_not(None)
_needs_attention = appointments.c.needs_attention.is_not(None)


def visits(
    tx: Transaction,
    tenant: Tenant,
    starting_in: Period,
    *,
    limit: int,
    after: tuple[datetime, UUID] | None = None,
    dialog_id: str | None = None,
    status: Status | None = None,
    customer_id: UUID | None = None,
    needs_attention: bool | None = None,
) -> list[Appointment]:
    """Without blocked time. The next page is `after` the last one's start and id."""
    starts_at = appointments.c.starts_at
    query = of_tenant(tenant).where(
        _is_visit, starts_at >= starting_in.start, starts_at < starting_in.end
    )
    if after:
        query = query.where(tuple_(starts_at, appointments.c.id) > after)
    if dialog_id:
        query = query.where(dialogs.c.tenant_id == tenant.id, dialogs.c.dialog_id == dialog_id)
    if status:
        query = query.where(appointments.c.status == status)
    if customer_id:
        query = query.where(appointments.c.customer_id == customer_id)
    if needs_attention is not None:
        query = query.where(_needs_attention if needs_attention else ~_needs_attention)
    return read(tx, tenant, query.limit(limit))


def during(
    tx: Transaction,
    tenant: Tenant,
    period: Period,
    resource: str | None = None,
    limit: int | None = None,
) -> list[Appointment]:
    """Everything that overlaps the period, blocked time too."""
    overlaps = (appointments.c.starts_at < period.end) & (appointments.c.ends_at > period.start)
    query = of_tenant(tenant).where(overlaps).limit(limit)
    if resource:
        query = query.where(appointments.c.resources.contains([resource]))
    return read(tx, tenant, query)


def still_booked(
    tx: Transaction, tenant: Tenant, now: datetime, changed_within: timedelta | None = None
) -> list[Appointment]:
    query = of_tenant(tenant).where(is_coming(now))
    if changed_within:
        query = query.where(appointments.c.updated_at > func.now() - changed_within)
    return read(tx, tenant, query)


def needing_attention(tx: Transaction, tenant: Tenant) -> list[Appointment]:
    """Each stays on this list until it is moved, kept, marked or cancelled."""
    return read(tx, tenant, of_tenant(tenant).where(_needs_attention))


def under_own_events(
    tx: Transaction, tenant: Tenant, now: datetime, resource: str | None = None
) -> list[Appointment]:
    """Returns the coming visits during which a resource's own calendar says that it is busy."""
    busy, held = calendar_busy.c.during, occupancy.c
    is_its = (held.tenant_id == calendars.c.tenant_id) & (held.resource == calendars.c.resource)
    overlapped = (
        select(held.appointment)
        .select_from(calendars.join(calendar_busy))
        .join(occupancy, is_its & held.during.overlaps(busy))
        .where(calendars.c.tenant_id == tenant.id, calendar_busy.c.is_busy)
        .where(held.appointment == appointments.c.id, func.lower(busy) < appointments.c.ends_at)
    )
    if resource:
        overlapped = overlapped.where(calendars.c.resource == resource)
    query = of_tenant(tenant).where(_is_visit, is_coming(now), overlapped.exists())
    return read(tx, tenant, query)


def incomplete(tx: Transaction, tenant: Tenant, period: Period) -> list[Appointment]:
    """Returns what lacks some of its time in the period: gapped blocks, then displaced visits."""
    overlaps = (appointments.c.starts_at < period.end) & is_coming(period.start)
    has_gaps = appointments.c.dialog.is_(None) & (func.jsonb_array_length(appointments.c.parts) > 0)
    is_displaced = _needs_attention & (func.cardinality(appointments.c.resources) == 0)
    return [
        entry
        for lacks in (has_gaps, is_displaced)
        for entry in read(tx, tenant, of_tenant(tenant).where(overlaps, lacks))
    ]


def of_customer(tx: Transaction, tenant: Tenant, customer_id: UUID) -> list[Appointment]:
    return read(tx, tenant, of_tenant(tenant).where(appointments.c.customer_id == customer_id))


def of_dialog(tx: Transaction, tenant: Tenant, dialog: int) -> list[Appointment]:
    """Returns all that the dialog has booked, also what is past or cancelled."""
    return read(tx, tenant, of_tenant(tenant).where(appointments.c.dialog == dialog))
