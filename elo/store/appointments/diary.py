"""The diary as PostgreSQL holds it."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from sqlalchemy import Uuid, bindparam, func, select, union_all
from sqlalchemy.dialects.postgresql import TSTZRANGE

from elo.domain.catalog.tenant import Tenant
from elo.domain.incoming import Conflict
from elo.domain.scheduling.appointments import Appointment
from elo.domain.scheduling.customers import Standing, Wait, number_in
from elo.domain.scheduling.diary import Busy, Diary
from elo.domain.scheduling.opening import Period
from elo.domain.scheduling.schedule import Schedule
from elo.store import appointments
from elo.store.appointments import customers, rehearsals, waiting
from elo.store.appointments.calendars import read_at_least_once
from elo.store.appointments.diary_tables import calendar_busy, calendars, occupancy
from elo.store.database import Transaction
from elo.store.dialogs import Dialog
from elo.store.prepared import prepared
from elo.store.views.customers import PLAYGROUND

_period, _tenant = bindparam("period", type_=TSTZRANGE), bindparam("tenant", type_=Uuid)
_BUSY = prepared(
    union_all(
        select(occupancy.c.resource, func.lower(occupancy.c.during), func.upper(occupancy.c.during))
        .where(occupancy.c.during.overlaps(_period), occupancy.c.tenant_id == _tenant)
        .where(occupancy.c.appointment.is_distinct_from(bindparam("ignoring", type_=Uuid))),
        select(
            calendars.c.resource,
            func.lower(calendar_busy.c.during),
            func.upper(calendar_busy.c.during),
        )
        .join_from(calendars, calendar_busy)
        .where(calendars.c.tenant_id == _tenant, calendar_busy.c.during.overlaps(_period))
        .where(calendar_busy.c.is_busy),
    )
)


def schedule_of(tenant: Tenant) -> Schedule:
    if not tenant.settings.schedule:
        raise Conflict("tenant_id", f"{tenant.name} has no `schedule`, and so keeps no diary")
    return tenant.settings.schedule


def number_of(tenant: Tenant, typed: str | None) -> str | None:
    """Returns the number by which a customer is matched, read as the tenant's country writes it."""
    return number_in(typed, tenant.wordings[tenant.language(None)].region)


def diary_of(tx: Transaction, dialog: Dialog, now: datetime) -> "StoredDiary":
    """Returns the diary as this dialog sees it."""
    kind = PlaygroundDiary if dialog.channel == PLAYGROUND else StoredDiary
    return kind(tx, dialog.tenant, now, dialog.id)


class StoredDiary(Diary):
    """Reads inside the given transaction, and only when asked, so making one costs nothing.

    It remembers nothing: after `Taken`, the same one gives fresh slots. `dialog` is a row's id.
    """

    def __init__(
        self, tx: Transaction, tenant: Tenant, now: datetime, dialog: int | None = None
    ) -> None:
        super().__init__(schedule_of(tenant), tenant.settings.timezone, now)
        self._tx, self._tenant, self._dialog = tx, tenant, dialog

    def appointments(self) -> list[Appointment]:
        if self._dialog is None:
            return []
        return appointments.coming(self._tx, self._tenant, self.now, self._dialog)

    def standing(self, phone: str | None = None) -> Standing:
        if (dialog := self._dialog) is None:
            return Standing()
        number = number_of(self._tenant, phone)
        held = customers.standing(self._tx, self._tenant.id, dialog, number, self.now)
        return held.model_copy(update={"waits": self._not_past(held.waits)})

    def _not_past(self, waits: Iterable[Wait]) -> tuple[Wait, ...]:
        return tuple(each for each in waits if (each.last_day or each.day) >= self.now.date())

    def unread_calendars(self) -> set[str]:
        named = {code for code, each in self.schedule.resources.items() if each.calendar}
        return named and named - read_at_least_once(self._tx, self._tenant.id)

    def busy(self, period: Period, ignoring: UUID | None = None) -> Busy:
        asked = {"period": appointments.range_of(period), "ignoring": ignoring}
        busy = defaultdict(list)
        for resource, start, end in self._tx.execute(_BUSY, asked | {"tenant": self._tenant.id}):
            busy[resource].append(Period(start, end))
        return dict(busy)


class PlaygroundDiary(StoredDiary):
    """The real diary's times, plus what this dialog did, which nobody else sees."""

    _dialog: int

    def appointments(self) -> list[Appointment]:
        return appointments.coming(self._tx, self._tenant, self.now, self._dialog, rehearsed=True)

    def standing(self, phone: str | None = None) -> Standing:
        waits = self._not_past(waiting.of_dialog(self._tx, self._dialog))
        return Standing(visits=len(self.appointments()), waits=waits)

    def busy(self, period: Period, ignoring: UUID | None = None) -> Busy:
        copied = rehearsals.held_by_originals(self._tx, self._dialog)
        busy = {
            code: [each for each in periods if (code, each) not in copied]
            for code, periods in super().busy(period).items()
        }
        for visit in self.appointments():
            for code, held in visit.held if visit.id != ignoring else ():
                busy.setdefault(code, []).append(held)
        return busy
