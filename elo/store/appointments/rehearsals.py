"""The playground's appointments, which hold no time and are in nobody else's diary."""

from datetime import datetime
from uuid import UUID, uuid4

from sqlalchemy import select

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.opening import Period
from elo.store.appointments import add, of_tenant, read
from elo.store.appointments.diary_tables import appointments, occupancy
from elo.store.database import Transaction


def copy_into_fork(
    tx: Transaction, tenant: Tenant, source: int, fork: int, made_by: datetime
) -> dict[UUID, UUID]:
    """Gives a fork the visits that its source had booked by then. Returns each copy's id."""
    theirs = (appointments.c.dialog == source, appointments.c.created_at < made_by)
    copies = {}
    for rehearsed in (False, True):
        for visit in read(tx, tenant, of_tenant(tenant, rehearsed=rehearsed).where(*theirs)):
            copy = visit.model_copy(update={"id": uuid4(), "customer_id": None})
            add(tx, tenant, fork, copy, is_rehearsal=True, copy_of=visit.id)
            copies[visit.id] = copy.id
    return copies


def held_by_originals(tx: Transaction, fork: int) -> set[tuple[str, Period]]:
    """Returns the real time that is not taken as the fork sees it, since it has copies."""
    originals = select(appointments.c.copy_of).filter_by(dialog=fork)
    held = select(occupancy.c.resource, occupancy.c.during)
    rows = tx.execute(held.where(occupancy.c.appointment.in_(originals)))
    return {(code, Period(during.lower, during.upper)) for code, during in rows}
