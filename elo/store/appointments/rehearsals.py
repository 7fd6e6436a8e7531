"""The playground's appointments, which hold no time and are in nobody else's diary."""

from uuid import UUID

from sqlalchemy import select

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.opening import Period
from elo.store.appointments import add
from elo.store.appointments.diary_tables import appointments, occupancy
from elo.store.database import Transaction


def add_copy(tx: Transaction, tenant: Tenant, fork: int, visit: Appointment, id: UUID) -> None:
    """Gives a fork its own copy of one of its source's visits."""
    copy = visit.model_copy(update={"id": id, "customer_id": None})
    add(tx, tenant, fork, copy, is_rehearsal=True, copy_of=visit.id)


def held_by_originals(tx: Transaction, fork: int) -> set[tuple[str, Period]]:
    """Returns the real time that is not taken as the fork sees it, since it has copies."""
    originals = select(appointments.c.copy_of).filter_by(dialog=fork)
    held = select(occupancy.c.resource, occupancy.c.during)
    rows = tx.execute(held.where(occupancy.c.appointment.in_(originals)))
    return {(code, Period(during.lower, during.upper)) for code, during in rows}
