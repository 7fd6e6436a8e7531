"""The diary without what was booked after some moment. Later moves and cancellations show."""

from collections import defaultdict
from datetime import datetime
from uuid import UUID

from sqlalchemy import select

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.diary import Busy
from elo.domain.scheduling.opening import Period
from elo.store.appointments import of_tenant, range_of, read
from elo.store.appointments.diary_tables import appointments, occupancy
from elo.store.database import Transaction


def coming(
    tx: Transaction, tenant: Tenant, dialog: int, now: datetime, made_by: datetime
) -> list[Appointment]:
    query = of_tenant(tenant).where(
        appointments.c.dialog == dialog,
        appointments.c.status != "cancelled",
        appointments.c.ends_at > now,
        appointments.c.created_at < made_by,
    )
    return [each.model_copy(update={"status": "booked"}) for each in read(tx, tenant, query)]


def busy(
    tx: Transaction, tenant: Tenant, period: Period, ignoring: UUID | None, made_by: datetime
) -> Busy:
    query = (
        select(occupancy.c.resource, occupancy.c.during)
        .join(appointments)
        .where(occupancy.c.tenant_id == tenant.id, occupancy.c.during.overlaps(range_of(period)))
        .where(appointments.c.created_at < made_by, appointments.c.id.is_distinct_from(ignoring))
    )
    found = defaultdict(list)
    for resource, during in tx.execute(query):
        found[resource].append(Period(during.lower, during.upper))
    return dict(found)
