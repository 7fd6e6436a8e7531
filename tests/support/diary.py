"""A tenant's stored diary, used as a turn uses it."""

from contextlib import contextmanager
from datetime import UTC, datetime

from elo.domain.scheduling.appointments import Book, Move
from elo.services.appointments import changes, customers
from elo.store import appointments, dialogs
from elo.store.appointments.diary import diary_of
from elo.store.database import transaction
from tests.support.store import sql

FRIDAY = datetime(2030, 3, 1, 12, tzinfo=UTC)
AHEAD = datetime(2130, 3, 1, 12, tzinfo=UTC)  # for tests of the desk, which reads the real clock


class Shop:
    def __init__(self, tenant, now=FRIDAY):
        self.tenant, self.now, self.schedule = tenant, now, tenant.settings.schedule

    @contextmanager
    def turn(self, dialog_id="olga"):
        """The diary, and a function that applies changes."""
        with transaction() as tx:
            dialog = dialogs.find_or_begin(tx, self.tenant, dialog_id)
            yield (
                diary_of(tx, dialog, self.now),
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

    def begin(self, dialog_id, channel="web", vouched=None):
        """Makes it a conversation, as a first message would."""
        with transaction() as tx:
            id = dialogs.find_or_begin(tx, self.tenant, dialog_id).id
        sql("UPDATE elo_t_dialogs SET last_seq = 1, channel = :c WHERE id = :id", c=channel, id=id)
        with transaction() as tx:
            customers.vouch(tx, dialogs.find(tx, self.tenant, id), vouched)

    def read(self, appointment):
        with transaction() as tx:
            return appointments.find(tx, self.tenant, appointment.id)

    def seen_by(self, dialog_id, phone=None):
        with self.turn(dialog_id) as (diary, _):
            return [each.id for each in diary.appointments()], diary.standing(phone)

    def told(self, event):
        """The name on each such event, in order."""
        return [each["data"]["name"] for each in self.events() if each["event"] == event]

    def events(self):
        return sql(
            "SELECT coalesce(json_agg(e ORDER BY e.id), '[]') FROM elo_events e"
            " JOIN elo_t_dialogs d ON d.id = e.dialog WHERE d.tenant_id = :tenant",
            tenant=self.tenant.id,
        )
