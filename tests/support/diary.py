"""A tenant's stored diary, used as a turn uses it."""

from contextlib import contextmanager
from datetime import UTC, datetime

from elo.domain.scheduling.appointments import Book, Move
from elo.services.appointments import changes
from elo.store import dialogs
from elo.store.appointments.diary import StoredDiary
from elo.store.database import transaction
from tests.support.store import sql

FRIDAY = datetime(2030, 3, 1, 12, tzinfo=UTC)


class Shop:
    def __init__(self, tenant, now=FRIDAY):
        self.tenant, self.now, self.schedule = tenant, now, tenant.settings.schedule

    @contextmanager
    def turn(self, dialog_id="olga"):
        """The diary, and a function that applies changes."""
        with transaction() as tx:
            dialog = dialogs.find_or_begin(tx, self.tenant, dialog_id)
            yield (
                StoredDiary(tx, self.tenant, self.now, dialog.id),
                lambda *asked: changes.apply(tx, dialog, asked, self.now),
            )

    def apply(self, change, dialog_id="olga"):
        with self.turn(dialog_id) as (_, apply):
            return apply(change)[0]

    def at(self, start, service=None, **options):
        with self.turn() as (diary, _):
            start = datetime.fromisoformat(start)
            return diary.slot_at(self.schedule.service(service), start, **options)

    def book(self, start, service=None, dialog_id="olga", **details):
        slot = self.at(start, service, staff=details.get("staff"))
        return self.apply(Book(slot=slot, **details), dialog_id)

    def move(self, appointment, start):
        slot = self.at(start, appointment.service, ignoring=appointment.id)
        return self.apply(Move(id=appointment.id, slot=slot), appointment.dialog_id)

    def free(self, day, service=None):
        with self.turn() as (diary, _):
            window = diary.day(datetime.fromisoformat(day).date())
            slots = diary.free_slots(self.schedule.service(service), *window)
            return [f"{slot.start:%H:%M}" for slot in slots]

    def events(self):
        return sql(
            "SELECT coalesce(json_agg(e ORDER BY e.id), '[]') FROM elo_events e"
            " JOIN elo_t_dialogs d ON d.id = e.dialog WHERE d.tenant_id = :tenant",
            tenant=self.tenant.id,
        )
