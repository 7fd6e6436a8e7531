"""A diary held in memory, for conversations that are played without a database."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from elo.domain.scheduling.appointments import (
    Amendment,
    Appointment,
    Book,
    Change,
    Move,
    Taken,
    booked,
    changed,
)
from elo.domain.scheduling.customers import Standing, StopWaiting, Wait
from elo.domain.scheduling.diary import Busy, Diary
from elo.domain.scheduling.opening import Period
from elo.domain.scheduling.schedule import Schedule


class MemoryDiary(Diary):
    """Make one for each turn, with that turn's `now`, and hand each the same `entries`."""

    def __init__(
        self,
        schedule: Schedule,
        timezone: str,
        now: datetime,
        dialog_id: str = "dialog",
        entries: dict[UUID, Appointment] | None = None,
        waits: dict[UUID, Wait] | None = None,
        vouched: str | None = None,
    ) -> None:
        super().__init__(schedule, timezone, now)
        self.dialog_id = dialog_id
        self.entries = {} if entries is None else entries
        self.waits = {} if waits is None else waits  # this dialog's
        self.vouched = vouched  # the number that its channel vouches for

    def appointments(self) -> list[Appointment]:
        return [each for each in self._coming() if self._may_see(each)]

    def standing(self, phone: str | None = None) -> Standing:
        unseen = {each.phone for each in self._coming() if not self._may_see(each)}
        return Standing(
            visits=len(self.appointments()),
            is_number_in_use=bool(phone) and phone in unseen,
            waits=tuple(self.waits.values()),
        )

    def busy(self, period: Period, ignoring: UUID | None = None) -> Busy:
        return _busy(self.entries.values(), period, ignoring)

    def apply(self, changes: Iterable[Change]) -> list[Appointment]:
        """All of them, or none and `Taken`, as the database would."""
        entries, waits, results = dict(self.entries), dict(self.waits), []
        for change in changes:
            if isinstance(change, Wait):
                waits = {id: w for id, w in waits.items() if w.day != change.day}
                waits[change.id] = change
            elif isinstance(change, StopWaiting):
                waits = {id: w for id, w in waits.items() if change.id not in (None, id)}
            elif isinstance(change, Book | Amendment):
                results.append(after := self._write(entries, change))
                if isinstance(change, Book | Move):
                    waits = {
                        id: w
                        for id, w in waits.items()
                        if not w.is_met_by(after.service, after.start)
                    }
        self.entries.update(entries)
        self.waits.clear()
        self.waits.update(waits)
        return results

    def _write(self, entries: dict[UUID, Appointment], change: Book | Amendment) -> Appointment:
        if isinstance(change, Book):
            after = entries.get(change.id) or booked(change, self.dialog_id)
        else:
            after = changed(entries[change.id], change)
        if any(code in _busy(entries.values(), period, after.id) for code, period in after.held):
            raise Taken
        entries[after.id] = after
        return after

    def _coming(self) -> list[Appointment]:
        booked = (each for each in self.entries.values() if each.status == "booked")
        return sorted((each for each in booked if each.end > self.now), key=lambda e: e.start)

    def _may_see(self, visit: Appointment) -> bool:
        is_vouched = self.vouched is not None and visit.phone == self.vouched
        return is_vouched or visit.dialog_id == self.dialog_id


def _busy(entries: Iterable[Appointment], period: Period, ignoring: UUID | None) -> Busy:
    busy = defaultdict(list)
    for each in entries:
        if each.id != ignoring and each.occupied.overlaps(period):
            for code, held in each.held:
                if held.overlaps(period):
                    busy[code].append(held)
    return dict(busy)
