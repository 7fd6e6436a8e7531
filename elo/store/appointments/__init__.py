"""Appointments' rows. Whoever changes one has locked its dialog's row first."""

from datetime import datetime
from functools import cache
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Select, bindparam, delete, func, select, update
from sqlalchemy.dialects.postgresql import Range, insert

from elo.domain.catalog.tenant import Tenant
from elo.domain.scheduling.appointments import Appointment, Taken
from elo.domain.scheduling.opening import Period, on_the_clock
from elo.domain.text.translatable import Translatable
from elo.store import channel_states
from elo.store.appointments.diary_tables import appointments, customer_dialogs, occupancy
from elo.store.database import NotFound, Record, Transaction
from elo.store.prepared import prepared
from elo.store.tables import dialogs

_PLAIN = [name for name in Appointment.model_fields if name in appointments.c]
_AS_JSON = {"price", "parts"}
_ADD = prepared(insert(appointments).on_conflict_do_nothing())
_SAVE = (
    update(appointments).where(appointments.c.id == bindparam("of")).values(updated_at=func.now())
)
_OCCUPY = prepared(insert(occupancy).on_conflict_do_nothing())

OWN_DIALOG = "appointment-"  # and its id, for one that was booked outside any dialog
IS_A_CONVERSATION = (dialogs.c.last_seq > 0) | ~(
    dialogs.c.dialog_id.startswith(OWN_DIALOG) | (dialogs.c.dialog_id == channel_states.DIALOG)
)
_vouched = select(customer_dialogs.c.customer_id).where(
    customer_dialogs.c.dialog == bindparam("dialog"), customer_dialogs.c.vouched_by.is_not(None)
)
IS_SEEN_BY_DIALOG = (appointments.c.dialog == bindparam("dialog")) | (
    appointments.c.customer_id == _vouched.scalar_subquery()
)

Query = Select[*tuple[Any, ...]]


def of_tenant(tenant: Tenant) -> Query:
    """Selects the real diary."""
    return _of_tenant(tenant.id, rehearsed=False)


def _of_tenant(tenant_id: UUID | ColumnElement[UUID], rehearsed: bool) -> Query:
    """Selects the real diary, or with `rehearsed` what was booked in the playground."""
    return (
        select(appointments, dialogs.c.dialog_id)
        .outerjoin(dialogs)
        .where(appointments.c.tenant_id == tenant_id, appointments.c.is_rehearsal == rehearsed)
        .order_by(appointments.c.starts_at, appointments.c.id)
    )


def read(tx: Transaction, tenant: Tenant, query: Query, **parameters: object) -> list[Appointment]:
    zone = ZoneInfo(tenant.settings.timezone)
    return [_appointment_in(row, zone) for row in tx.execute(query, parameters)]


def _appointment_in(row: Record, zone: ZoneInfo) -> Appointment:
    return Appointment(
        **{name: getattr(row, name) for name in _PLAIN},
        dialog_id=row.dialog_id,
        start=on_the_clock(row.starts_at, zone),
        end=on_the_clock(row.ends_at, zone),
    )


def get(
    tx: Transaction, tenant: Tenant, id: UUID, *, lock: bool = False, rehearsed: bool = False
) -> Appointment | None:
    found = read(tx, tenant, _one(rehearsed, lock), tenant_id=tenant.id, id=id)
    return found[0] if found else None


@cache
def _one(rehearsed: bool, lock: bool) -> Query:
    query = _of_tenant(bindparam("tenant_id"), rehearsed).where(
        appointments.c.id == bindparam("id")
    )
    return prepared(query.with_for_update(of=appointments) if lock else query)


def find(tx: Transaction, tenant: Tenant, id: UUID, *, lock: bool = False) -> Appointment:
    if found := get(tx, tenant, id, lock=lock):
        return found
    raise NotFound("id", Translatable("there is no such appointment"))


def is_coming(now: datetime | ColumnElement[datetime]) -> ColumnElement[bool]:
    return (appointments.c.status == "booked") & (appointments.c.ends_at > now)


def coming(
    tx: Transaction, tenant: Tenant, now: datetime, dialog: int, *, rehearsed: bool = False
) -> list[Appointment]:
    """Returns the visits that the dialog made, and its customer's if somebody vouches for it."""
    return read(tx, tenant, _coming(rehearsed), tenant_id=tenant.id, now=now, dialog=dialog)


@cache
def _coming(rehearsed: bool) -> Query:
    """Most turns ask, and building the query costs more than running it."""
    query = _of_tenant(bindparam("tenant_id"), rehearsed).where(is_coming(bindparam("now")))
    return prepared(query.where(IS_SEEN_BY_DIALOG))


def add(
    tx: Transaction, tenant: Tenant, dialog: int | None, new: Appointment, **marks: object
) -> bool:
    """Returns false if its id is in use. `marks` are the columns of a rehearsal."""
    row = {"tenant_id": tenant.id, "dialog": dialog, **_columns_of(new), **marks}
    return bool(tx.execute(_ADD, row).rowcount)


def save(tx: Transaction, appointment: Appointment) -> None:
    tx.execute(_SAVE, {"of": appointment.id, **_columns_of(appointment)})


def _columns_of(appointment: Appointment) -> dict[str, Any]:
    plain = {name: getattr(appointment, name) for name in _PLAIN}
    plain |= appointment.model_dump(mode="json", include=_AS_JSON)
    return plain | {"starts_at": appointment.start, "ends_at": appointment.end}


def vacate(tx: Transaction, id: UUID) -> None:
    tx.execute(delete(occupancy).where(occupancy.c.appointment == id))


def occupy(tx: Transaction, tenant: Tenant, appointment: Appointment) -> None:
    """Raises `Taken`, after which the caller must roll back.

    Two plain inserts of one time can each wait for the other. `ON CONFLICT` makes one step back.
    """
    shared = {"appointment": appointment.id, "tenant_id": tenant.id}
    for resource, period in appointment.held:
        row = shared | {"resource": resource, "during": range_of(period)}
        if not tx.execute(_OCCUPY, row).rowcount:
            raise Taken


def range_of(period: Period) -> Range[datetime]:
    return Range(period.start, period.end, bounds="[)")
