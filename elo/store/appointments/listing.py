"""A tenant's appointments, as the business reads them."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from sqlalchemy import func, select, tuple_

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Appointment, Status
from elo.domain.scheduling.opening import Period
from elo.store.appointments import of_tenant, read
from elo.store.appointments.diary_tables import appointments
from elo.store.database import Transaction
from elo.store.tables import dialogs
from elo.store.views.customers import PLAYGROUND

_is_visit = appointments.c.dialog.is_not(None)


def visits(
    tx: Transaction,
    tenant: Tenant,
    starting_in: Period,
    *,
    limit: int,
    after: tuple[datetime, UUID] | None = None,
    dialog_id: str | None = None,
    status: Status | None = None,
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
    tx: Transaction, tenant: Tenant, now: datetime, *, only_clashing: bool = False
) -> list[Appointment]:
    query = of_tenant(tenant).where(appointments.c.status == "booked", appointments.c.ends_at > now)
    if only_clashing:
        query = query.where(_is_visit, func.cardinality(appointments.c.resources) == 0)
    return read(tx, tenant, query)


def played(tx: Transaction, tenant: Tenant, entries: Iterable[Appointment]) -> set[str]:
    """Those of their dialogs that are the playground's, for which nobody will come."""
    query = select(dialogs.c.dialog_id).filter_by(tenant_id=tenant.id, channel=PLAYGROUND)
    theirs = dialogs.c.dialog_id.in_({entry.dialog_id for entry in entries})
    return set(tx.execute(query.where(theirs)).scalars())
